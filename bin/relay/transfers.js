// Passes a snapshot or the host's packs from one client to another, a few pieces at a time. Nothing is stored.
import { Refusal } from './messages.js';
import { LIMITS, unpackPiece } from './wire.js';

const SILENCE_MILLISECONDS = 8000;
const LONGEST_MILLISECONDS = 90_000;
const MINUTE_MILLISECONDS = 60_000;

/** @typedef {import('./member.js').Member} Member */
/** @typedef {{ cargo: import('./wire.js').Cargo, from: Member, to: Member, sent: number, received: number, startedAt: number, movedAt: number, isSent: boolean }} Transfer */

export class Transfers {
  /** @type {Map<number, Transfer>} */
  #open = new Map();
  #nextId = 1;
  /** @type {{ account: string, at: number }[]} Those of the last minute. */
  #recent = [];

  /** @param {(transfer: Transfer, hasArrived: boolean) => void} onEnd */
  constructor(onEnd) {
    this.onEnd = onEnd;
  }

  /**
   * @param {string} account
   * @returns {number}
   */
  countRecent(account) {
    return this.#recent.filter((transfer) => transfer.account === account).length;
  }

  /**
   * False while the receiver has had too many: each costs the sender a moment of its frame.
   * @param {Pick<Transfer, 'cargo' | 'from' | 'to'>} request
   * @param {number} turn The first that the receiver will be sent. The sender has all before it.
   * @param {number} now
   * @returns {boolean}
   */
  start({ cargo, from, to }, turn, now) {
    // A seat's id outlasts its connection. Packs go to anybody, so they share one account.
    const account = cargo === 'run' ? to.id : cargo;
    this.#recent = this.#recent.filter(({ at }) => now - at < MINUTE_MILLISECONDS);
    if (this.countRecent(account) >= LIMITS.transfersPerMinute) return false;
    this.#recent.push({ account, at: now });
    this.cancel((other) => other.to === to && other.cargo === cargo);
    const transfer = this.#nextId++;
    this.#open.set(transfer, { cargo, from, to, sent: 0, received: 0, startedAt: now, movedAt: now, isSent: false });
    to.tell({ type: 'expect', cargo, transfer, turn });
    from.tell({ type: 'give', cargo, transfer });
    return true;
  }

  /**
   * False for a piece that nobody waits for any more. Throws a Refusal.
   * @param {Member} member
   * @param {Uint8Array} packet
   * @param {number} now
   * @returns {boolean}
   */
  pass(member, packet, now) {
    const piece = unpackPiece(packet);
    if (!piece) throw new Refusal('malformed');
    const transfer = this.#open.get(piece.transfer);
    if (!transfer) return false;
    if (transfer.from !== member || transfer.isSent) throw new Refusal('forbidden');
    if (++transfer.sent - transfer.received > LIMITS.piecesInFlight) throw new Refusal('flooding');
    if (transfer.sent * LIMITS.pieceBytes > LIMITS.transferBytes) throw new Refusal('oversized');
    transfer.movedAt = now;
    transfer.isSent = piece.isLast;
    transfer.to.link.send(packet);
    return true;
  }

  /**
   * The receiver has one more piece. For the last, it says so only once it has checked the whole.
   * @param {Member} member
   * @param {number} id
   * @param {number} now
   * @returns {boolean} Whether such a piece was on its way.
   */
  confirm(member, id, now) {
    const transfer = this.#open.get(id);
    if (transfer?.to !== member || transfer.received === transfer.sent) return false;
    transfer.received++;
    transfer.movedAt = now;
    if (!transfer.isSent) transfer.from.tell({ type: 'got', transfer: id });
    else if (transfer.received === transfer.sent && this.#open.delete(id)) this.onEnd(transfer, true);
    return true;
  }

  /**
   * @param {(transfer: Transfer) => boolean} isCancelled
   * @returns {void}
   */
  cancel(isCancelled) {
    for (const [id, transfer] of this.#open) {
      if (!isCancelled(transfer)) continue;
      this.#open.delete(id);
      for (const member of [transfer.from, transfer.to]) member.tell({ type: 'cancel', transfer: id });
      this.onEnd(transfer, false);
    }
  }

  /**
   * Once all is sent, the receiver may take its time over the checks.
   * @param {number} now
   * @returns {void}
   */
  cancelStalled(now) {
    this.cancel(
      ({ startedAt, movedAt, isSent }) =>
        now - startedAt > LONGEST_MILLISECONDS || (!isSent && now - movedAt > SILENCE_MILLISECONDS),
    );
  }
}
