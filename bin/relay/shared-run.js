// A room's run: its seats, its clock, and who has a true copy of it. The run itself lives only in the clients.
import { HashVotes } from './hash-votes.js';
import { Refusal } from './messages.js';
import { TurnClock } from './turn-clock.js';
import { InputFlag, isSameBuild, LIMITS } from './wire.js';

/** How long those who have loaded an Act wait for those who have not. */
const LOADING_GRACE_MILLISECONDS = 10_000;
/** How long a run that is taken up from a copy waits for its other players, one of whom may have a later copy. */
const RETURN_GRACE_MILLISECONDS = 3000;

/** @typedef {import('./member.js').Member} Member */

export class SharedRun {
  clock = new TurnClock();
  /** @type {{ ticks: number, until: number } | undefined} Set from the taking up of a copy until the first turn. */
  adopted;
  #votes = new HashVotes();
  /** Everybody has been loading at once. Nothing else holds the clock for a player who is ready. */
  #isGathering = true;
  #firstReadyAt = Infinity;

  /**
   * @param {import('./wire.js').RunInfo} info
   * @param {readonly Member[]} members The room's live list, with the host first.
   * @param {import('./transfers.js').Transfers} transfers
   */
  constructor(info, members, transfers) {
    this.info = info;
    this.members = members;
    this.transfers = transfers;
  }

  /** @returns {Member[]} */
  get holders() {
    return this.members.filter(({ sync }) => sync === 'holding');
  }

  /**
   * @param {Member} member
   * @returns {number} -1 for none.
   */
  seatOf(member) {
    return this.info.seats.findIndex(({ id }) => id === member.id);
  }

  /**
   * @param {Member} member
   * @returns {boolean}
   */
  canPlay(member) {
    return isSameBuild(member.build, this.info.terms.build);
  }

  /**
   * In a new seat or, when there are none left, in one whose player was removed. That one keeps its Performer.
   * @param {Member} member
   * @returns {boolean}
   */
  seat({ id, profile }) {
    const { seats } = this.info;
    if (seats.length < LIMITS.players) return seats.push({ id, ...profile }) > 0;
    const vacant = seats.find((seat) => seat.id === null);
    return vacant !== undefined && Boolean(Object.assign(vacant, { id, name: profile.name }));
  }

  /**
   * @param {Member} member
   * @param {'start' | 'copy'} from
   * @returns {void}
   */
  begin(member, from) {
    member.tell({ type: 'begin', from, turn: this.clock.turn });
    this.hold(member);
  }

  /**
   * @param {Member} member Who now has the run.
   * @returns {void}
   */
  hold(member) {
    member.sync = 'holding';
    member.seatsHeld.add(this.seatOf(member));
    member.copy = { run: this.info, ticks: 0, turn: null };
  }

  /**
   * @param {Member} member Who has left, or whose copy no longer counts.
   * @returns {void}
   */
  release(member) {
    this.transfers.cancel(
      ({ cargo, from, to, isSent }) => cargo === 'run' && (to === member || (from === member && !isSent)),
    );
    Object.assign(member, { sync: 'none', status: 'loading', isOver: false });
    this.#votes.forget(member);
    const seat = this.seatOf(member);
    if (seat >= 0) this.clock.forget(seat);
  }

  /**
   * Gets the run to a seated member who lacks it. Each try asks another player, in case one sends nothing usable.
   * @param {Member} member
   * @param {number} now
   * @returns {void}
   */
  supply(member, now) {
    const { holders, clock } = this;
    if (holders.length === 0) return;
    if (member.copy?.run.id === this.info.id && member.copy.turn === clock.turn) return this.begin(member, 'copy');
    holders.sort((one, other) => Number(other.status === 'here') - Number(one.status === 'here'));
    const from = holders[this.transfers.countRecent(member.id) % holders.length];
    if (!this.transfers.start({ cargo: 'run', from, to: member }, clock.turn, now)) return;
    member.sync = 'fetching';
    if (member.copy) member.copy.turn = null;
  }

  /**
   * Throws a Refusal.
   * @param {Member} member
   * @param {import('./wire.js').SentInput} input
   * @returns {void}
   */
  addInput(member, input) {
    const isCheating = input.flags & InputFlag.cheats && member !== this.members[0];
    if (isCheating || !member.seatsHeld.has(input.seat)) throw new Refusal('forbidden');
    if (member.sync === 'holding' && member.status === 'here' && input.seat === this.seatOf(member))
      this.clock.add(input);
  }

  /**
   * @param {Member} member
   * @param {import('./wire.js').Status} status
   * @returns {void}
   */
  setStatus(member, status) {
    if (member.sync !== 'holding') return;
    member.status = status;
    if (status === 'here') this.clock.expect(this.seatOf(member));
    else this.clock.forget(this.seatOf(member));
    const statuses = this.holders.map((holder) => holder.status);
    const areSeveralLoading = statuses.filter((each) => each === 'loading').length > 1;
    if (areSeveralLoading && !statuses.includes('here')) this.#isGathering = true;
  }

  /**
   * @param {Member} member
   * @param {{ step: number, parts: number[] }} hash
   * @param {number} now
   * @returns {void}
   */
  addHash(member, { step, parts }, now) {
    if (member.sync === 'holding') this.#votes.add(member, step, parts, now);
  }

  /**
   * @param {number} now
   * @returns {void}
   */
  releaseDesynced(now) {
    for (const { member, step, parts } of this.#votes.judge(this.holders, now)) {
      member.tell({ type: 'desync', step, parts });
      this.release(member);
    }
  }

  /**
   * Sends the turns that are due.
   * @param {number} now
   * @returns {void}
   */
  advance(now) {
    const { clock, members } = this;
    if (now < clock.dueAt && clock.dueAt < Infinity) return;
    if (this.#isHeld(now)) {
      if (clock.dueAt < Infinity) for (const member of members) member.tell({ type: 'held' });
      clock.dueAt = Infinity;
      return;
    }
    this.adopted = undefined;
    for (let packet; (packet = clock.takeTurn(now, this.info.seats.length));) {
      // Or `ws` would wrap it in a Buffer once for each member.
      const bytes = Buffer.from(packet);
      for (const member of members) if (member.sync !== 'none') member.link.send(bytes);
    }
  }

  /**
   * @param {number} now
   * @returns {boolean}
   */
  #isHeld(now) {
    const { members, adopted } = this;
    if (!members.some(({ status }) => status === 'here')) {
      this.#firstReadyAt = Infinity;
      return true;
    }
    if (!this.#isGathering) return false;
    this.#firstReadyAt = Math.min(this.#firstReadyAt, now);
    const players = members.filter((member) => this.seatOf(member) >= 0 && this.canPlay(member));
    const isSomebodyMissing = players.length < this.info.seats.filter(({ id }) => id !== null).length;
    const isSomebodyLoading = players.some(({ status }) => status === 'loading');
    this.#isGathering =
      (isSomebodyMissing && adopted !== undefined && now < adopted.until) ||
      (isSomebodyLoading && now - this.#firstReadyAt < LOADING_GRACE_MILLISECONDS);
    return this.#isGathering;
  }

  /**
   * Makes a member's copy the run.
   * @param {import('./wire.js').Copy} copy
   * @param {number} now
   * @returns {void}
   */
  adopt({ ticks, turn }, now) {
    this.clock.turn = turn ?? 0;
    this.adopted = { ticks, until: now + RETURN_GRACE_MILLISECONDS };
  }
}
