// Plain JavaScript, because an installed copy of the game has no compiler with it.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { isIP } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { Command, InvalidArgumentError } from 'commander';
import sirv from 'sirv';
import { attachRelay } from './relay/sockets.js';

export const SITE_FOLDER = fileURLToPath(new URL('../dist', import.meta.url));
const LOOPBACK = '127.0.0.1';
const EVERY_ADDRESS = ['0.0.0.0', '::'];
/** Fixed, because a browser keeps a player's saves under the port that served them. */
const DEFAULT_PORT = 4173;

/** @typedef {{ url: string, sharedUrls: string[], close: () => Promise<void> }} Site */

/**
 * Whatever goes wrong ends this answer alone. sirv would let it end the process.
 * @param {import('sirv').RequestHandler} serveFile
 * @param {import('node:http').IncomingMessage} request
 * @param {import('node:http').ServerResponse} response
 * @returns {void}
 */
function answerSafely(serveFile, request, response) {
  // sirv misreads ranges. HTTP lets a server send the whole file instead, and the game asks for no parts.
  delete request.headers.range;
  response.on('pipe', (file) => {
    file.on('error', () => response.destroy());
    response.on('close', () => file.destroy());
  });
  try {
    serveFile(request, response);
  } catch {
    response.destroy();
  }
}

/**
 * Answers for `relay.json`, the site's setting, in place of the file: this server is its own relay.
 * @param {import('node:http').ServerResponse} response
 * @param {string} [sharedUrl] For the invitations of a page that was opened on loopback.
 * @returns {void}
 */
export function answerRelaySetting(response, sharedUrl) {
  response.writeHead(200, { 'content-type': 'application/json', 'cache-control': 'no-store' });
  response.end(JSON.stringify({ relay: 'relay', site: sharedUrl }));
}

/**
 * Where others can reach a server that listens on `host`.
 * @param {string} host
 * @param {ReturnType<typeof networkInterfaces>} [interfaces]
 * @returns {string[]}
 */
export function listSharedAddresses(host, interfaces) {
  if (!EVERY_ADDRESS.includes(host)) return host === LOOPBACK ? [] : [host];
  return Object.values(interfaces ?? networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}

/**
 * Serves the built game and its relay, by default on loopback. Port 0 takes any free one; `subfolder` has a slash at each end.
 * @param {{ port?: number, host?: string, subfolder?: string, folder?: string }} [options]
 * @returns {Promise<Site>}
 */
export async function serveSite({ port = 0, host = LOOPBACK, subfolder = '/', folder = SITE_FOLDER } = {}) {
  // `dev` looks each file up when it is asked for, so a rebuild needs no restart.
  const serveFile = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    if (request.url === `${subfolder}relay.json`) {
      answerRelaySetting(response, sharedUrls[0]);
    } else if (request.url?.startsWith(subfolder)) {
      request.url = request.url.slice(subfolder.length - 1);
      answerSafely(serveFile, request, response);
    } else {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(port, host), 'listening');
  const stopRelay = attachRelay(server, `${subfolder}relay`);
  const opened = /** @type {import('node:net').AddressInfo} */ (server.address());
  /** @type {(address: string) => string} */
  const urlOf = (address) => `http://${isIP(address) === 6 ? `[${address}]` : address}:${opened.port}${subfolder}`;
  const sharedUrls = listSharedAddresses(host).map(urlOf);
  return {
    url: urlOf(EVERY_ADDRESS.includes(host) ? LOOPBACK : host),
    sharedUrls,
    async close() {
      stopRelay();
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

/**
 * @param {string} text
 * @returns {string}
 */
function parseHost(text) {
  if (text === 'localhost') return LOOPBACK;
  if (isIP(text)) return text;
  throw new InvalidArgumentError(
    'It must be an IP address of this computer, with no port. Leave it out for all of them.',
  );
}

/**
 * @param {string} text
 * @returns {number}
 */
export function parsePort(text) {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('It must be a whole number from 0 to 65535.');
}

/**
 * @param {number} port One that could not be opened.
 * @returns {string}
 */
export function adviseOnPort(port) {
  return `Free it, or choose another with --port. Saves made on port ${port} stay with it: Export and Import move them.`;
}

/**
 * The whole of a command that serves the game until it is stopped.
 * @param {{ name: string, description: string, prepare: () => void | Promise<void> }} options
 * @returns {Promise<void>}
 */
export async function runServeCommand({ name, description, prepare }) {
  const command = new Command(name)
    .description(description)
    .showSuggestionAfterError(false)
    .option('--port <n>', 'the port to listen on; 0 takes any free one', parsePort, DEFAULT_PORT)
    .option('--host [address]', 'let other computers in, on every address or on this one', parseHost)
    .parse();
  const { port, host: asked = LOOPBACK } = command.opts();
  const host = asked === true ? EVERY_ADDRESS[0] : asked;
  /** @returns {Promise<Site>} */
  const listen = () =>
    serveSite({ port, host }).catch((/** @type {NodeJS.ErrnoException} */ error) => {
      if (error.code === 'EADDRNOTAVAIL') return command.error(`error: ${host} is not an address of this computer.`);
      const cause = error.code === 'EADDRINUSE' ? 'is already in use' : `cannot be opened (${error.code})`;
      return command.error(`error: port ${port} ${cause}. ${adviseOnPort(port)}`);
    });
  // A busy port is reported before the wait for a build, yet nothing is served until the build is whole.
  await (await listen()).close();
  await prepare();
  const { url, sharedUrls } = await listen();
  console.log(`Circussy One is playing at ${url}`);
  for (const shared of sharedUrls) console.log(`Others can join at ${shared}`);
  if (asked === true && sharedUrls.length === 0) console.error('warning: this computer is on no network.');
  console.error('Press Ctrl+C to stop.');
}
