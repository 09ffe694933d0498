import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { expect, it, onTestFinished } from 'vitest';
import { PROJECT_FOLDER, serveSite } from '../../tools/lib/site';
import { writeServiceWorker } from '../../tools/vite/offline';

const PAGE = '<title>The page</title>';
const readJson = (path) => JSON.parse(readFileSync(join(PROJECT_FOLDER, path), 'utf8'));

function makeSite() {
  const folder = mkdtempSync(join(tmpdir(), 'circussy-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'index.html'), PAGE);
  mkdirSync(join(folder, 'assets'));
  writeFileSync(join(folder, 'assets', 'empty.js'), '');
  return folder;
}

it('the server outlives any range, odd addresses and a file that cannot be read', async () => {
  const folder = makeSite();
  const site = await serveSite({ folder });
  onTestFinished(() => site.close());
  for (const range of ['bytes=5-2', 'bytes=-3', 'bytes=0-0,4-5', 'bytes=99-', 'pages=1']) {
    const answer = await fetch(site.url, { headers: { range } });
    expect([answer.status, await answer.text()], range).toEqual([200, PAGE]);
  }
  for (const path of ['%00', '%E0%A4%A', 'assets/', 'index.html/more', 'x'.repeat(5000)]) {
    expect((await fetch(site.url + path)).status, path).toBe(404);
  }
  if (process.platform !== 'win32') {
    // A socket is listed like a file, and not even root can open it as one.
    const socket = createServer().listen(join(folder, 'unreadable.js'));
    await once(socket, 'listening');
    await expect(fetch(`${site.url}unreadable.js`)).rejects.toThrow('fetch failed');
    await once(socket.close(), 'close');
  }
  expect(await (await fetch(site.url)).text()).toBe(PAGE);
});

it.each([
  ['refuses the address of a folder', (path) => (path === '' ? { status: 403 } : {})],
  ['redirects index.html to the folder', (path) => ({ redirected: path === 'index.html' })],
])('the game starts offline from a host that %s', async (_name, quirkOf) => {
  const folder = makeSite();
  writeServiceWorker(folder);
  const scope = 'https://host.invalid/game/';
  const kept = new Map();
  const cache = {
    async addAll(requests) {
      for (const { url } of requests) {
        const path = url.slice(scope.length);
        const { status = 200, redirected = false } = quirkOf(path);
        if (status !== 200) throw new TypeError(`${url} gave ${status}`);
        kept.set(url, { text: readFileSync(join(folder, path), 'utf8'), redirected });
      }
    },
  };
  const names = [];
  const caches = {
    open: async (name) => names.push(name) && cache,
    keys: async () => names,
    match: async (url) =>
      kept.has(url)
        ? Object.defineProperty(new Response(kept.get(url).text), 'redirected', { value: kept.get(url).redirected })
        : undefined,
  };
  const listeners = {};
  const self = { registration: { scope }, addEventListener: (type, listener) => (listeners[type] = listener) };
  const globals = {
    self,
    caches,
    Request,
    Response,
    setTimeout() {},
    fetch: () => Promise.reject(new Error('offline')),
  };
  runInNewContext(readFileSync(join(folder, 'service-worker.js'), 'utf8'), globals);

  await new Promise((waitUntil) => listeners.install({ waitUntil }));
  const startUrl = new URL(readJson('public/manifest.webmanifest').start_url, scope).href;
  expect(startUrl).toBe(`${scope}index.html`);
  for (const url of [startUrl, `${scope}?seed=1`]) {
    const answer = await new Promise((respondWith) => listeners.fetch({ request: new Request(url), respondWith }));
    expect([await answer.text(), answer.redirected]).toEqual([PAGE, false]);
  }
});

it('every locked package accepts every Node that the project does', () => {
  const rankOf = (version) =>
    [...version.split('.'), 0, 0].slice(0, 3).reduce((rank, part) => rank * 1000 + Number(part), 0);
  const accepts = (range, version) =>
    range.split('||').some((term) => {
      if (term === '*') return true;
      const [, operator, least] = /^\s*(\^|>=|)\s*(\d+(?:\.\d+)*)(?:\.\*)?\s*$/.exec(term);
      return rankOf(version) >= rankOf(least) && (operator === '>=' || parseInt(version) === parseInt(least));
    });
  const nodes = Array.from({ length: 12 * 30 }, (_, i) => `${18 + Math.floor(i / 30)}.${i % 30}.0`);
  const promised = nodes.filter((node) => accepts(readJson('package.json').engines.node, node));
  expect(promised).toContain('20.19.0');
  for (const [path, { engines }] of Object.entries(readJson('package-lock.json').packages)) {
    if (engines?.node)
      expect(
        promised.filter((node) => !accepts(engines.node, node)),
        path,
      ).toEqual([]);
  }
});

it('howler, whose private members are used, is pinned to the locked version', () => {
  const { version } = readJson('package-lock.json').packages['node_modules/howler'];
  expect(readJson('package.json').devDependencies.howler).toBe(version);
});
