// Puts a relay on an HTTP server.
import { WebSocketServer } from 'ws';
import { Relay } from './relay.js';
import { LIMITS } from './wire.js';

/** A browser answers a WebSocket ping even while its page is hidden or frozen. */
const HEARTBEAT_MILLISECONDS = 15_000;
/** A client that was dropped has this long to read why. */
const CLOSING_MILLISECONDS = 1000;

/**
 * Takes the server's WebSocket requests for `path?room=CODE`. Returns the function that stops it.
 * @param {import('node:events').EventEmitter} server
 * @param {string} path
 * @param {{ sharesServer?: boolean }} [options] With `sharesServer`, other paths are left to other listeners.
 * @returns {() => void}
 */
export function attachRelay(server, path, { sharesServer = false } = {}) {
  const relay = new Relay(() => performance.now());
  const sockets = new WebSocketServer({ noServer: true, maxPayload: LIMITS.messageBytes, autoPong: false });
  /** @type {WeakSet<import('ws').WebSocket>} */
  const unanswered = new WeakSet();
  /** @type {NodeJS.Timeout | undefined} */
  let timer;

  /** @returns {void} */
  function pace() {
    const wait = relay.advance();
    timer = sockets.clients.size > 0 ? setTimeout(pace, Math.ceil(wait)) : undefined;
  }

  /**
   * @param {import('ws').WebSocket} socket
   * @param {string} code
   * @param {string} address
   * @returns {void}
   */
  function serve(socket, code, address) {
    /** @type {import('./relay.js').Socket} */
    const link = {
      send: (data) => (socket.bufferedAmount > LIMITS.unsentBytes ? socket.terminate() : socket.send(data)),
      close(closeCode, reason) {
        socket.close(closeCode, reason);
        setTimeout(() => socket.terminate(), CLOSING_MILLISECONDS).unref();
      },
    };
    const connection = relay.accept(link, code, address);
    socket.on('message', (/** @type {Buffer} */ data, isBinary) =>
      connection.receive(isBinary ? data : data.toString()),
    );
    // No client of ours pings or pongs unasked, and neither would count against the rate.
    socket.on('ping', () => connection.drop('malformed'));
    socket.on('pong', () => unanswered.delete(socket) || connection.drop('malformed'));
    socket.on('error', () => connection.drop('malformed'));
    socket.on('close', () => connection.end());
    timer ??= setTimeout(pace);
  }

  server.on('upgrade', (request, socket, head) => {
    const [asked, query] = String(request.url).split('?');
    if (asked !== path && !sharesServer) socket.destroy();
    if (asked !== path) return;
    const code = new URLSearchParams(query).get('room') ?? '';
    sockets.handleUpgrade(request, socket, head, (opened) => serve(opened, code, request.socket.remoteAddress ?? ''));
  });

  const heartbeat = setInterval(() => {
    for (const socket of sockets.clients) {
      if (unanswered.has(socket)) socket.terminate();
      else socket.ping();
      unanswered.add(socket);
    }
  }, HEARTBEAT_MILLISECONDS).unref();

  return () => {
    clearInterval(heartbeat);
    clearTimeout(timer);
    for (const socket of sockets.clients) socket.terminate();
    sockets.close();
  };
}
