// Keeps a whole copy of each build. The build puts the line that declares BUILD before this text.
// It never calls skipWaiting: an older copy is dropped only when no tab is left that could still need its files.
/** @typedef {Event & { request: Request, waitUntil(job: Promise<unknown>): void, respondWith(answer: Promise<Response>): void }} WorkerEvent */
/** @typedef {{ BUILD: { id: string, files: string[] }, registration: { scope: string }, clients: { claim(): Promise<void> }, addEventListener(type: string, listener: (event: WorkerEvent) => void): void }} WorkerScope */

const worker = /** @type {WorkerScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Several copies of the game may share one host. */
const PREFIX = `circussy-one ${scope} `;
const OWN_CACHE = PREFIX + worker.BUILD.id;
const PATIENCE_MILLISECONDS = 4000;

/** @returns {Promise<string[]>} The oldest first. */
async function listCopies() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/**
 * @param {string} address
 * @returns {Promise<Response | undefined>} From the newest copy that has it.
 */
async function findKept(address) {
  for (const cacheName of (await listCopies()).toReversed()) {
    const kept = await caches.match(address, { cacheName });
    if (kept) return kept;
  }
  return undefined;
}

/** @returns {Promise<Response | undefined>} */
async function findKeptPage() {
  // Kept under its file's name, because some hosts refuse the address of a folder.
  const kept = await findKept(`${scope}index.html`);
  // Others redirect that name to the folder, and a navigation accepts a redirected answer only as a copy.
  return kept && new Response(kept.body, kept);
}

/**
 * The server comes first, so that whoever opens the game gets the latest build.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answerPage(request) {
  const fresh = fetch(request);
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  const answer = await Promise.race([fresh.catch(() => undefined), tooLate]);
  return answer instanceof Response && answer.status < 500 ? answer : ((await findKeptPage()) ?? fresh);
}

worker.addEventListener('install', (event) => {
  const requests = worker.BUILD.files.map((file) => new Request(scope + file, { cache: 'no-cache' }));
  event.waitUntil(caches.open(OWN_CACHE).then((cache) => cache.addAll(requests)));
});

worker.addEventListener('activate', (event) => {
  const dropOlder = listCopies().then((names) =>
    Promise.all(names.slice(0, names.indexOf(OWN_CACHE)).map((name) => caches.delete(name))),
  );
  event.waitUntil(dropOlder.then(() => worker.clients.claim()));
});

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const isPage = /^(index\.html)?([?#]|$)/.test(request.url.slice(scope.length));
  event.respondWith(isPage ? answerPage(request) : findKept(request.url).then((kept) => kept ?? fetch(request)));
});
