// One player's side of a room, for the browser and for Node alike: the lobby, and getting and keeping a true copy of the run.
import {
  type Cargo,
  type CloseReason,
  isSameBuild,
  Packet,
  packInput,
  type Profile,
  PROTOCOL_VERSION,
  type RelayMessage,
  type RoomInfo,
  type RunInfo,
  type Status,
  type Terms,
  unpackPiece,
  unpackTurn,
} from '../../bin/relay/wire.js';
import type { Content } from '../content/catalog';
import { TICKS_PER_SECOND, ticksOf } from '../core/time';
import { createWorld } from '../sim/create-world';
import { playFingerprintsOf } from '../sim/fingerprints';
import { isOver } from '../sim/state/run';
import { describeCopy, type HeldRun, type SavedCopy } from './held-run';
import { Lockstep } from './lockstep';
import type { Refusal } from './refusals';
import { type Connect, RelayConnection } from './relay-connection';
import { createCode } from './room-address';
import { packRun, type RunParcel, unpackRun } from './run-parcel';
import { type DesyncReport, SentHashes } from './sent-hashes';
import { StatusReporter } from './status-reporter';
import { readRunSetup } from './terms';
import { type Arrival, Transfers } from './transfers';
import { readTurn, type Step, writeInput } from './turn-codec';

/** From here a snapshot is quicker than playing the steps. */
const HOPELESS_BACKLOG_STEPS = ticksOf(60);
const LONGEST_ROUND_TRIP_STEPS = ticksOf(0.75);
/** After a restart of the relay, new terms would shut out those who are coming back with the run. */
const RETURN_MILLISECONDS = 10_000;

export interface RoomListener {
  /** The room, the connection or the held run has changed. */
  onChange?(): void;
  onTurn?(): void;
  onDesync?(report: DesyncReport): void;
  /** Undefined if they could not be fetched. The bytes are unchecked. */
  onPacks?(bytes: Uint8Array | undefined): void;
}

export interface RoomOptions {
  content: Content;
  connect: Connect;
  /** In milliseconds. */
  now: () => number;
  /** The secret that keeps a player's seat. */
  key: string;
  /** Whether to take the seat from another connection with the same key. If not, and there is one, a new key is made. */
  mayReplace: boolean;
  profile: Profile;
  /** What this client proposes when it is the host of a room with no terms. */
  terms: Terms;
  packPacks?: () => Promise<Uint8Array>;
  saved?: SavedCopy;
}

export class RoomClient {
  id = '';
  key: string;
  profile: Profile;
  /** As the relay last described it. */
  room: RoomInfo | undefined;
  run: HeldRun | undefined;
  /** The relay sends this copy its turns. */
  isInStep = false;
  refusal: Refusal | undefined;
  listener: RoomListener = {};
  readonly connection: RelayConnection;
  private readonly transfers: Transfers;
  private readonly status = new StatusReporter((message) => this.connection.send(message));
  private terms: Terms;
  private mayReplace: boolean;
  /** The turns that come while a snapshot is on its way, and the number of the next. */
  private fetching: { steps: Step[]; nextTurn: number } | undefined;
  private readonly hashes = new SentHashes();
  private readonly kicked = new Set<string>();
  private proposeAt = 0;

  constructor(private readonly options: RoomOptions) {
    ({ key: this.key, profile: this.profile, terms: this.terms, mayReplace: this.mayReplace } = options);
    this.connection = new RelayConnection(options.connect, options.now, {
      onOpen: () => this.sayHello(),
      onMessage: (message) => this.receive(message),
      onPacket: (packet) => this.receivePacket(packet),
      onClose: (reason) => this.noteClosed(reason),
    });
    this.transfers = new Transfers(
      (message) => this.connection.send(message),
      (arrival) => void this.takeArrival(arrival),
    );
    if (options.saved) this.holdSaved(options.saved);
  }

  get isHost(): boolean {
    return this.connection.isOpen && this.room?.host === this.id;
  }

  get isReady(): boolean {
    return this.room?.members.find(({ id }) => id === this.id)?.isReady ?? false;
  }

  /** Whether commands are wanted from this player now. */
  get isActing(): boolean {
    return this.isInStep && this.status.told === 'here';
  }

  /** A player who joins in mid-run enters the world with one of the steps that follow their snapshot. */
  get isSeated(): boolean {
    return this.run !== undefined && this.run.seat < this.run.lockstep.world.players.length;
  }

  /** The room no longer plays the run that this client last held, and none of that run's steps are left. */
  get hasRoomMovedOn(): boolean {
    const { room, run } = this;
    return Boolean(room?.host) && (!run || (room?.run?.id !== run.info.id && run.lockstep.backlog.length === 0));
  }

  /** Call several times a second. */
  poll(): void {
    this.connection.poll();
    this.proposeTerms();
    if (!this.run) return;
    const { lockstep } = this.run;
    const roundTripSteps = Math.ceil((this.connection.roundTripMilliseconds / 1000) * TICKS_PER_SECOND);
    lockstep.roundTripSteps = Math.min(roundTripSteps, LONGEST_ROUND_TRIP_STEPS);
    this.tellStatus();
    const hasPartnerInPlay = this.room?.members.some(({ id, status }) => id !== this.id && status === 'here');
    if (this.isInStep && lockstep.backlog.length > HOPELESS_BACKLOG_STEPS && hasPartnerInPlay) this.fetchRun();
  }

  setProfile(profile: Profile, isReady: boolean): void {
    this.profile = profile;
    this.connection.send({ type: 'profile', profile, isReady });
  }

  setTerms(terms: Terms): void {
    this.terms = terms;
    if (this.isHost) this.connection.send({ type: 'terms', terms });
  }

  start(): void {
    if (this.isHost) this.connection.send({ type: 'start', runId: createCode() });
  }

  /** The host takes up a saved run in place of a new one. */
  resume(saved: SavedCopy): void {
    if (!this.isHost || this.room?.run) return;
    this.connection.send({ type: 'resume', copy: describeCopy(this.holdSaved(saved)) });
  }

  kick(id: string): void {
    if (this.isHost) this.connection.send({ type: 'kick', id });
  }

  fetchPacks(): void {
    this.connection.send({ type: 'fetch', cargo: 'packs' });
  }

  setStatus(status: Status): void {
    this.status.wanted = status;
    this.tellStatus();
  }

  close(): void {
    this.connection.close();
    this.stopFollowing();
  }

  private sayHello(): void {
    const { key, mayReplace, profile, run } = this;
    const copy = run && !isOver(run.lockstep.world) ? describeCopy(run) : null;
    const build = playFingerprintsOf(this.options.content);
    this.proposeAt = this.room?.run && !copy ? this.options.now() + RETURN_MILLISECONDS : 0;
    const wasReady = this.isReady;
    this.room &&= { ...this.room, host: '' };
    this.connection.send({ type: 'hello', version: PROTOCOL_VERSION, key, mayReplace, build, profile, copy });
    if (wasReady) this.setProfile(profile, true);
  }

  private noteClosed(reason: CloseReason | undefined): void {
    this.stopFollowing();
    this.transfers.cancelAll();
    if (reason === 'key-in-use') {
      this.key = createCode();
      this.run = undefined;
      this.connection.open();
    } else this.refusal = reason;
    this.listener.onChange?.();
  }

  private receive(message: Exclude<RelayMessage, { type: 'pong' }>): void {
    switch (message.type) {
      case 'got':
        return this.transfers.confirm(message.transfer);
      case 'give':
        return this.give(message.transfer, message.cargo);
      case 'welcome':
        this.id = message.id;
        this.mayReplace = true;
        return;
      case 'room':
        this.noteRoom(message.room);
        break;
      case 'begin':
        this.begin(message.from, message.turn);
        break;
      case 'declined':
        this.run = undefined;
        break;
      case 'expect':
        this.transfers.expect(message.transfer, message.cargo);
        if (message.cargo !== 'run') return;
        this.stopFollowing();
        this.fetching = { steps: [], nextTurn: message.turn };
        break;
      case 'cancel': {
        const cargo = this.transfers.cancel(message.transfer);
        if (cargo === 'packs') this.listener.onPacks?.(undefined);
        else if (cargo === 'run') this.fetching = undefined;
        return;
      }
      case 'held':
        if (this.run) this.run.lockstep.isHeld = true;
        break;
      case 'desync':
        this.stopFollowing();
        if (this.run) this.listener.onDesync?.(this.hashes.describeDesync(this.run, message.step, message.parts));
        break;
    }
    this.listener.onChange?.();
  }

  private noteRoom(room: RoomInfo): void {
    this.room = room;
    // Whoever becomes the host carries the terms on.
    if (room.terms && isSameBuild(room.terms.build, this.terms.build)) this.terms = room.terms;
    if (room.run && room.run.id === this.run?.info.id) this.run.info = room.run;
    else if (this.isInStep) this.stopFollowing();
    this.proposeTerms();
  }

  private proposeTerms(): void {
    const { room, terms } = this;
    if (!room || room.run || !this.isHost || this.options.now() < this.proposeAt) return;
    if (room.terms && isSameBuild(room.terms.build, terms.build)) return;
    this.room = { ...room, terms };
    this.setTerms(terms);
  }

  private begin(from: 'start' | 'copy', turn: number): void {
    const { content } = this.options;
    const info = this.room?.run;
    const setup = info && from === 'start' ? readRunSetup(content, info) : undefined;
    this.stopFollowing();
    if (info && setup) {
      const papers = { checkpoint: null, isRetried: false };
      this.hold(info, this.seatIn(info), { world: createWorld(content, setup), papers, backlog: [] });
    }
    if (this.run && this.run.info.id === info?.id) return this.follow(this.run, turn);
    this.close();
    this.refusal = 'terms';
  }

  private receivePacket(packet: Uint8Array): void {
    const piece = packet[0] === Packet.piece && unpackPiece(packet);
    if (piece) return void this.transfers.receive(piece);
    const seats = this.room?.run?.seats;
    if (packet[0] !== Packet.turn || !seats) return;
    const { steps, badSeats } = readTurn(unpackTurn(packet), seats);
    // The relay cannot read commands, so the host removes whoever sends bad ones.
    for (const id of badSeats.flatMap((seat) => seats[seat].id ?? [])) {
      if (!this.isHost || this.kicked.has(id)) continue;
      this.kicked.add(id);
      this.kick(id);
    }
    if (this.fetching) {
      this.fetching.steps.push(...steps);
      this.fetching.nextTurn++;
    } else if (this.isInStep && this.run) {
      const wasHeld = this.run.lockstep.isHeld;
      this.run.lockstep.receive(steps);
      this.listener.onTurn?.();
      if (wasHeld) this.listener.onChange?.();
    }
  }

  private give(transfer: number, cargo: Cargo): void {
    const { run } = this;
    const bytes =
      cargo === 'packs'
        ? this.options.packPacks?.()
        : this.isInStep &&
          run &&
          packRun({ world: run.lockstep.world, backlog: run.lockstep.backlog, papers: run.papers });
    if (bytes) void this.transfers.give(transfer, bytes);
  }

  private async takeArrival(arrival: Arrival): Promise<void> {
    if (arrival.cargo === 'packs') {
      arrival.accept();
      return this.listener.onPacks?.(arrival.bytes);
    }
    const parcel = await unpackRun(this.options.content, arrival.bytes).catch(() => undefined);
    const { fetching } = this;
    const info = this.room?.run;
    if (!arrival.isWanted() || !fetching || !info) return;
    if (!parcel) return this.fetchRun();
    arrival.accept();
    this.fetching = undefined;
    const backlog = parcel.backlog.concat(fetching.steps);
    this.follow(this.hold(info, this.seatIn(info), { ...parcel, backlog }), fetching.nextTurn);
    this.listener.onChange?.();
  }

  private fetchRun(): void {
    this.stopFollowing();
    this.connection.send({ type: 'fetch', cargo: 'run' });
    this.listener.onChange?.();
  }

  private seatIn({ seats }: RunInfo): number {
    return seats.findIndex(({ id }) => id === this.id);
  }

  private holdSaved({ info, seat, papers, world }: SavedCopy): HeldRun {
    // The rules may have been updated since it was saved.
    const terms = { ...info.terms, build: this.terms.build, packs: this.terms.packs };
    return Object.assign(this.hold({ ...info, terms }, seat, { world, papers, backlog: [] }), { isSaved: true });
  }

  private hold(info: RunInfo, seat: number, { world, papers, backlog }: RunParcel): HeldRun {
    const lockstep = new Lockstep(world, backlog, {
      sendInput: (turn, commands) => {
        const input = writeInput(commands);
        if (input) this.connection.send(packInput({ ...input, seat, turn }));
      },
      sendHash: (step, parts) => {
        this.hashes.add(step, parts);
        if (this.isInStep && this.run?.lockstep === lockstep) this.connection.send({ type: 'hash', step, parts });
      },
    });
    this.status.wanted = 'loading';
    return (this.run = { info, seat, lockstep, papers, isSaved: false });
  }

  private follow(run: HeldRun, turn: number): void {
    run.lockstep.nextTurn = turn;
    run.isSaved = false;
    this.isInStep = true;
    this.status.told = 'loading';
    this.tellStatus();
  }

  private stopFollowing(): void {
    this.isInStep = false;
    this.fetching = undefined;
    if (this.run) this.run.lockstep.isHeld = true;
  }

  private tellStatus(): void {
    if (this.isInStep && this.run) this.status.report(this.run.lockstep, this.isSeated);
  }
}
