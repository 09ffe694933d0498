// One room: who is in it, the host's terms, and the start and end of its runs.
import { Member } from './member.js';
import { Refusal } from './messages.js';
import { SharedRun } from './shared-run.js';
import { Transfers } from './transfers.js';
import { isSameBuild, LIMITS } from './wire.js';

/** Changes are told this often at most, so that one client's chatter cannot swamp the others. */
const REVIEW_MILLISECONDS = 100;
/** A run that nobody holds waits this long for a page that is reloading. */
const ORPHAN_MILLISECONDS = 30_000;
const MAX_BANS = 100;
const HOST_ONLY = ['terms', 'start', 'resume', 'kick'];

export class Room {
  /** @type {Member[]} In order of arrival. The first is the host. */
  members = [];
  /** @type {import('./wire.js').Terms | null} */
  terms = null;
  /** @type {SharedRun | undefined} */
  run;
  transfers = new Transfers(({ cargo, to }, hasArrived) => {
    if (cargo !== 'run') return;
    if (hasArrived) this.run?.hold(to);
    else to.sync = 'none';
  });
  /** @type {string[]} */
  #banned = [];
  #lastTold = '';
  #isChanged = false;
  #reviewAt = 0;
  #lastHeldAt = 0;

  /**
   * Throws a Refusal.
   * @param {import('./member.js').Link} link
   * @param {Extract<import('./wire.js').ClientMessage, { type: 'hello' }>} hello
   * @param {number} now
   * @returns {Member}
   */
  admit(link, hello, now) {
    const member = new Member(link, hello);
    if (this.#banned.includes(member.id)) throw new Refusal('kicked');
    const earlier = this.members.find(({ id }) => id === member.id);
    if (earlier && !hello.mayReplace) throw new Refusal('key-in-use');
    if (!earlier && !this.#hasRoomFor(member)) throw new Refusal('room-full');
    // In the earlier one's place, so that a host whose line was cut is still the host.
    this.members.splice(earlier ? this.members.indexOf(earlier) : this.members.length, 0, member);
    earlier?.link.drop('replaced');
    member.tell({ type: 'welcome', id: member.id });
    this.#weighCopy(member, now);
    link.send(this.#describe());
    this.#lastTold = '';
    this.#isChanged = true;
    // At once, while its copy may still be exactly at the present turn.
    if (member.copy && member.sync === 'none') this.run?.supply(member, now);
    return member;
  }

  /**
   * @param {Member} member
   * @returns {void}
   */
  remove(member) {
    this.run?.release(member);
    this.transfers.cancel(({ from, to, isSent }) => to === member || (from === member && !isSent));
    this.members.splice(this.members.indexOf(member), 1);
    this.#isChanged = true;
  }

  /**
   * Throws a Refusal.
   * @param {Member} member
   * @param {Exclude<import('./wire.js').ClientMessage, { type: 'hello' | 'got' }>} message
   * @param {number} now
   * @returns {void}
   */
  receive(member, message, now) {
    const { run } = this;
    if (message.type === 'ping') return member.tell({ type: 'pong', sentAt: message.sentAt });
    if (message.type === 'hash') return run?.addHash(member, message, now);
    if (HOST_ONLY.includes(message.type) && member !== this.members[0]) throw new Refusal('forbidden');
    this.#isChanged = true;
    switch (message.type) {
      case 'profile':
        return void Object.assign(member, { profile: message.profile, isReady: message.isReady });
      case 'terms':
        return this.#setTerms(message.terms);
      case 'start':
        return this.#start(message.runId, now);
      case 'resume':
        if (run) return member.tell({ type: 'declined' });
        member.copy = message.copy;
        return this.#weighCopy(member, now);
      case 'kick':
        return this.#kick(message.id);
      case 'status':
        return run?.setStatus(member, message.status);
      case 'fetch':
        return message.cargo === 'run' ? run?.release(member) : this.#sendPacks(member, now);
      case 'over':
        return void (member.isOver = member.sync === 'holding');
    }
  }

  /**
   * Does what is due, and returns when the next turn is.
   * @param {number} now
   * @returns {number}
   */
  advance(now) {
    this.run?.advance(now);
    if (now >= this.#reviewAt) this.#review(now);
    return this.run?.clock.dueAt ?? Infinity;
  }

  /**
   * A seat is kept for its player, whether or not they are connected.
   * @param {Member} newcomer
   * @returns {boolean}
   */
  #hasRoomFor(newcomer) {
    const seated = this.run?.info.seats.flatMap(({ id }) => id ?? []) ?? [];
    const ids = new Set([...seated, ...this.members.map(({ id }) => id)]);
    return ids.has(newcomer.id) || ids.size < LIMITS.players;
  }

  /**
   * @param {import('./wire.js').Terms} terms
   * @returns {void}
   */
  #setTerms(terms) {
    if (this.run || JSON.stringify(terms) === JSON.stringify(this.terms)) return;
    // Nobody has agreed to the new ones.
    if (this.terms) for (const member of this.members) member.isReady = false;
    this.terms = terms;
  }

  /**
   * With the host and whoever is ready. The others can join later.
   * @param {string} id
   * @param {number} now
   * @returns {void}
   */
  #start(id, now) {
    const { terms, members } = this;
    if (this.run || !terms) return;
    const players = members.filter(
      (member) => (member.isReady || member === members[0]) && isSameBuild(member.build, terms.build),
    );
    if (players.length === 0) return;
    const seats = players.map((member) => ({ id: member.id, ...member.profile }));
    const run = this.#replaceRun({ id, terms, seats }, now);
    this.#tellRoom();
    for (const member of players) run.begin(member, 'start');
  }

  /**
   * Takes up a member's copy if the room has nothing better: after a restart of the relay, or for Continue.
   * @param {Member} member
   * @param {number} now
   * @returns {void}
   */
  #weighCopy(member, now) {
    const { run } = this;
    const { copy } = member;
    if (!copy) return;
    const isWelcome = run ? run.info.id === copy.run.id : !this.terms || member === this.members[0];
    const { seats, terms } = run?.info ?? copy.run;
    if (!isWelcome || !seats.some(({ id }) => id === member.id) || !isSameBuild(member.build, terms.build)) {
      member.copy = null;
      return member.tell({ type: 'declined' });
    }
    const isLater = run?.adopted && copy.ticks > run.adopted.ticks && copy.turn !== run.clock.turn;
    if (run && run.holders.length > 0 && !isLater) return;
    // A seat that was taken after this copy was made stays taken.
    const later = seats.length >= copy.run.seats.length ? seats : copy.run.seats;
    const adopted = this.#replaceRun({ id: copy.run.id, terms, seats: later }, now);
    adopted.adopt(copy, now);
    this.#tellRoom();
    adopted.begin(member, 'copy');
  }

  /**
   * @param {import('./wire.js').RunInfo} info
   * @param {number} now
   * @returns {SharedRun}
   */
  #replaceRun(info, now) {
    for (const member of this.members) this.run?.release(member);
    this.terms = info.terms;
    this.#lastHeldAt = now;
    return (this.run = new SharedRun(info, this.members, this.transfers));
  }

  /**
   * @param {string} id
   * @returns {void}
   */
  #kick(id) {
    if (id === this.members[0].id) return;
    this.#banned = [id, ...this.#banned].slice(0, MAX_BANS);
    this.members.find((member) => member.id === id)?.link.drop('kicked');
    for (const seat of this.run?.info.seats ?? []) if (seat.id === id) seat.id = null;
  }

  /**
   * From somebody who has them: the host, unless that has changed.
   * @param {Member} to
   * @param {number} now
   * @returns {void}
   */
  #sendPacks(to, now) {
    const from = this.members.find((member) => this.terms && isSameBuild(member.build, this.terms.build));
    if (from && from !== to) this.transfers.start({ cargo: 'packs', from, to }, 0, now);
  }

  /**
   * @param {number} now
   * @returns {void}
   */
  #review(now) {
    this.#reviewAt = now + REVIEW_MILLISECONDS;
    this.transfers.cancelStalled(now);
    if (this.run) this.#reviewRun(this.run, now);
    if (this.#isChanged) this.#tellRoom();
  }

  /**
   * @param {SharedRun} run
   * @param {number} now
   * @returns {void}
   */
  #reviewRun(run, now) {
    const { members } = this;
    run.releaseDesynced(now);
    const { holders } = run;
    if (holders.length > 0) this.#lastHeldAt = now;
    const isOver = members[0].isOver || (holders.length > 0 && holders.every((holder) => holder.isOver));
    if (isOver || now - this.#lastHeldAt > ORPHAN_MILLISECONDS) return this.#endRun(run);
    if (members.every(({ sync }) => sync !== 'holding' && sync !== 'fetching')) {
      const keeper = members.find(({ copy }) => copy);
      if (keeper) return this.#weighCopy(keeper, now);
    }
    for (const member of members) {
      if (member.sync !== 'none' || !run.canPlay(member)) continue;
      // Everybody must know a new seat's Performer before the first turn that has the seat.
      if (run.seatOf(member) < 0 && member.isReady && run.seat(member)) this.#tellRoom();
      if (run.seatOf(member) >= 0) run.supply(member, now);
    }
  }

  /**
   * @param {SharedRun} run
   * @returns {void}
   */
  #endRun(run) {
    for (const member of this.members) {
      run.release(member);
      Object.assign(member, { copy: null, isReady: false });
    }
    this.run = undefined;
    this.#isChanged = true;
  }

  /** @returns {string} */
  #describe() {
    const members = this.members.map(({ id, profile, build, isReady, status }) => ({
      id,
      ...profile,
      build,
      isReady,
      status,
    }));
    /** @type {import('./wire.js').RoomInfo} */
    const room = { host: members[0].id, terms: this.terms, run: this.run?.info ?? null, members };
    return JSON.stringify({ type: 'room', room });
  }

  /** @returns {void} */
  #tellRoom() {
    const json = this.#describe();
    this.#isChanged = false;
    if (json !== this.#lastTold) for (const { link } of this.members) link.send(json);
    this.#lastTold = json;
  }
}
