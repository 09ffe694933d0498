// A bot in a room, with no picture. Its host calls `tick` 60 times a second, scaled by `speed`.
import type { Bot } from '../bots/bot';
import { passIntermission } from '../sim/headless';
import { isOver } from '../sim/state/run';
import type { World } from '../sim/state/world';
import { step } from '../sim/step';
import type { HeldRun } from './held-run';
import type { LockstepHost } from './lockstep';
import { Prediction } from './prediction';
import type { RoomClient } from './room-client';
import type { Step } from './turn-codec';

/** The relay's answers take a round trip, so a request is not made again sooner. In ticks. */
const REQUEST_TICKS = 30;

export interface BotSeatOptions {
  createBot(seed: string): Bot;
  /** Ends an Intermission. By default, with the arena that the seed gives. */
  beginAct?: (world: World) => void;
  lastTick?: number;
  /** Sees each step before it is played. */
  beforeStep?(world: World, commands: Step): void;
  /** Sees each step's events, and each Act begun. */
  afterStep?(world: World, seat: number): void;
}

export class BotSeat {
  /** Over every copy of the run that it has held. */
  readonly counts = { ticks: 0, waits: 0 };
  private playing: { run: HeldRun; prediction: Prediction } | undefined;
  private bot: Bot | undefined;
  private ticksToRequest = 0;

  constructor(
    readonly client: RoomClient,
    private readonly options: BotSeatOptions,
  ) {}

  get speed(): number {
    return this.client.run?.lockstep.speed ?? 1;
  }

  get isDone(): boolean {
    const world = this.client.run?.lockstep.world;
    if (!world || !this.client.isSeated) return false;
    return isOver(world) || (world.state.tick >= (this.options.lastTick ?? Infinity) && this.bot !== undefined);
  }

  /** It has played, and the room has gone on to something else. */
  get isLeftBehind(): boolean {
    return this.playing !== undefined && this.client.hasRoomMovedOn && !this.isDone;
  }

  tick(): void {
    const { client } = this;
    client.poll();
    this.answerLobby();
    const { run } = client;
    if (!run) return;
    const { lockstep } = run;
    const play = (commands: Step): void => this.play(run, commands);
    this.passIntermission(run);
    if (!client.isSeated) return lockstep.playBacklog({ play }, 1);
    if (this.playing?.run !== run) {
      this.playing = { run, prediction: new Prediction(lockstep.world, run.seat) };
      this.bot ??= this.options.createBot(`${lockstep.world.state.setup.seed}/${run.seat}`);
      Object.assign(lockstep, { lastTick: this.options.lastTick ?? Infinity, counts: this.counts });
    }
    const { prediction } = this.playing;
    const host: LockstepHost = { play, decide: (command) => this.bot?.decide(prediction.view, command) };
    client.setStatus('here');
    lockstep.tick(host, client.isActing);
    prediction.update(lockstep.unconfirmed);
    this.passIntermission(run);
  }

  /** It is always ready. As the host, it starts once the terms' number of players are. */
  private answerLobby(): void {
    const { client } = this;
    const { room } = client;
    if (--this.ticksToRequest > 0 || !room?.terms || client.run) return;
    const isFull = room.members.filter(({ isReady }) => isReady).length >= (room.terms.startsAt ?? 2);
    if (!client.isReady) client.setProfile(client.profile, true);
    else if (client.isHost && !room.run && isFull) client.start();
    else return;
    this.ticksToRequest = REQUEST_TICKS;
  }

  private play({ lockstep: { world }, seat }: HeldRun, commands: Step): void {
    this.options.beforeStep?.(world, commands);
    step(world, commands);
    if (world.state.phase !== 'intermission') this.noteStep(world, seat);
  }

  private passIntermission({ lockstep: { world }, seat }: HeldRun): void {
    if (world.state.phase !== 'intermission') return;
    this.client.setStatus('loading');
    (this.options.beginAct ?? passIntermission)(world);
    this.noteStep(world, seat);
  }

  private noteStep(world: World, seat: number): void {
    if (seat < world.players.length) this.options.afterStep?.(world, seat);
    world.events.length = 0;
  }
}
