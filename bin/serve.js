// Plain JavaScript, because an installed copy of the game has no compiler with it.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { Command, InvalidArgumentError } from 'commander';
import sirv from 'sirv';

export const SITE_FOLDER = fileURLToPath(new URL('../dist', import.meta.url));
const LOOPBACK = '127.0.0.1';
/** Fixed, because a browser keeps a player's saves under the port that served them. */
const DEFAULT_PORT = 4173;

/** @typedef {{ url: string, close: () => Promise<void> }} Site */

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
 * Serves the built game on loopback. Port 0 takes any free one; `subfolder` has a slash at each end.
 * @param {{ port?: number, subfolder?: string, folder?: string }} [options]
 * @returns {Promise<Site>}
 */
export async function serveSite({ port = 0, subfolder = '/', folder = SITE_FOLDER } = {}) {
  // `dev` looks each file up when it is asked for, so a rebuild needs no restart.
  const serveFile = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    if (request.url?.startsWith(subfolder)) {
      request.url = request.url.slice(subfolder.length - 1);
      answerSafely(serveFile, request, response);
    } else {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(port, LOOPBACK), 'listening');
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return {
    url: `http://${LOOPBACK}:${address.port}${subfolder}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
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
    .parse();
  const { port } = command.opts();
  /** @returns {Promise<Site>} */
  const listen = () =>
    serveSite({ port }).catch((/** @type {NodeJS.ErrnoException} */ error) => {
      const cause = error.code === 'EADDRINUSE' ? 'is already in use' : `cannot be opened (${error.code})`;
      return command.error(`error: port ${port} ${cause}. ${adviseOnPort(port)}`);
    });
  // A busy port is reported before the wait for a build, yet nothing is served until the build is whole.
  await (await listen()).close();
  await prepare();
  const { url } = await listen();
  console.log(`Circussy One is playing at ${url}`);
  console.error('Press Ctrl+C to stop.');
}
