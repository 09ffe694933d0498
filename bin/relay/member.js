import { createHash } from 'node:crypto';

/**
 * @typedef {object} Link The way to one client.
 * @property {(data: string | Uint8Array) => void} send
 * @property {(reason: import('./wire.js').CloseReason) => void} drop Also takes the client out of its room.
 */

/** One client in a room. */
export class Member {
  isReady = false;
  /** @type {import('./wire.js').Status} */
  status = 'loading';
  /** @type {'none' | 'fetching' | 'holding'} How it stands with the room's run. Only one that holds it can give it. */
  sync = 'none';
  /** Its copy of the run has come to the end. */
  isOver = false;
  /** @type {Set<number>} In any run. An input for an earlier seat may still be on its way, and is no offence. */
  seatsHeld = new Set();

  /**
   * @param {Link} link
   * @param {Extract<import('./wire.js').ClientMessage, { type: 'hello' }>} hello
   */
  constructor(link, { key, build, profile, copy }) {
    this.link = link;
    /** Everybody sees the id, and only its owner knows the key. So a new relay can tell whose seat is whose. */
    this.id = createHash('sha256').update(key).digest('base64url').slice(0, 22);
    this.build = build;
    this.profile = profile;
    /** What it can go on from, should nobody hold the run. */
    this.copy = copy;
  }

  /**
   * @param {import('./wire.js').RelayMessage} message
   * @returns {void}
   */
  tell(message) {
    this.link.send(JSON.stringify(message));
  }
}
