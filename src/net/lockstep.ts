// One client's two clocks. The world plays the relay's steps, a little behind them so that jitter does not starve it.
// The player's own commands are made ahead of them, so that they reach the relay before their turn.
import { TICKS_PER_TURN } from '../../bin/relay/wire.js';
import { clamp } from '../core/maths';
import { ticksOf } from '../core/time';
import { type Command, createCommand, heldPartOf } from '../sim/command';
import { hashParts } from '../sim/state-hashes';
import type { World } from '../sim/state/world';
import type { Step } from './turn-codec';

const HASH_STEPS = ticksOf(2);
/** Both clocks are trimmed by the least that they had in hand over this many ticks. */
const WINDOW_TICKS = ticksOf(2);
const SPARE_STEPS = 3;
const FASTEST_SPEED = 1.08;
const SLOWEST_SPEED = 0.98;
/** A longer backlog is not worked off by a faster clock, but by several steps in a tick. */
const LONG_BACKLOG_STEPS = 20;
const MOST_STEPS_IN_A_TICK = 8;
/** With no word from the relay, the Performer runs on for this long and then stops. */
const MOST_EXTRA_LEAD_STEPS = ticksOf(0.5);

export interface LockstepHost {
  decide(command: Command): void;
  /** Steps the world. */
  play(step: Step): void;
}

export interface LockstepOutput {
  sendInput(turn: number, commands: readonly Command[]): void;
  sendHash(step: number, parts: number[]): void;
}

export class Lockstep {
  /** The number of the next step to play. */
  step = 0;
  /** The player's own commands, from that step on. */
  readonly unconfirmed: Command[] = [];
  /** For the host's clock. */
  speed = 1;
  /** A command's way to the relay and back. */
  roundTripSteps = 0;
  /** The relay has stopped its clock, as it does while everybody loads or is away. */
  isHeld = true;
  /** No step is played past this tick of the run. */
  lastTick = Infinity;
  /** The ticks of the host's clock while the relay's ran, and those of them with no step to play. */
  readonly counts = { ticks: 0, waits: 0 };
  private lastCommand = createCommand();
  private readonly window = { ticks: 0, leastBacklog: Infinity, leastExtraLead: Infinity };
  private commandsToSkip = 0;

  /** `backlog` is the steps that have come and are not yet played. */
  constructor(
    readonly world: World,
    readonly backlog: Step[],
    private readonly output: LockstepOutput,
  ) {}

  /** The number of the next turn to come. */
  get nextTurn(): number {
    return (this.step + this.backlog.length) / TICKS_PER_TURN;
  }

  set nextTurn(turn: number) {
    this.step = turn * TICKS_PER_TURN - this.backlog.length;
    this.unconfirmed.length = 0;
  }

  receive(steps: readonly Step[]): void {
    this.isHeld = false;
    this.backlog.push(...steps);
  }

  /** One tick of the host's clock. Returns whether a command was made. */
  tick(host: LockstepHost, isActing: boolean): boolean {
    const isIdle = this.isHeld && this.backlog.length === 0;
    if (isIdle || !isActing) {
      this.unconfirmed.length = 0;
      this.lastCommand = { ...createCommand(), aim: this.lastCommand.aim };
    }
    if (isIdle) return false;
    this.counts.ticks++;
    if (this.backlog.length === 0) this.counts.waits++;
    this.playBacklog(host, clamp(this.backlog.length - LONG_BACKLOG_STEPS, 1, MOST_STEPS_IN_A_TICK));
    this.trimClocks();
    return isActing && this.makeCommand(host);
  }

  /** It stops at an Intermission, which the host must end, and at the end of the run. */
  playBacklog(host: Pick<LockstepHost, 'play'>, mostSteps = Infinity): void {
    const { world, backlog } = this;
    for (let left = Math.min(mostSteps, backlog.length); left > 0; left--) {
      if (world.state.phase !== 'playing' || world.state.tick >= this.lastTick) return;
      // Not straight after the step, when one host may have begun the next Act and another not.
      if (this.step > 0 && this.step % HASH_STEPS === 0) this.output.sendHash(this.step, hashParts(world));
      host.play(backlog.shift()!);
      this.unconfirmed.shift();
      this.step++;
    }
  }

  /** How far the commands are ahead of where they need to be. A turn is sent only once it is whole. */
  private get extraLead(): number {
    return this.unconfirmed.length - (this.backlog.length + this.roundTripSteps + TICKS_PER_TURN);
  }

  private makeCommand(host: LockstepHost): boolean {
    if (this.extraLead >= MOST_EXTRA_LEAD_STEPS) return false;
    // A skipped command costs a tick of lead. They are spread out, so that the Performer does not stop.
    if (this.commandsToSkip > 0 && this.extraLead > 0 && this.window.ticks % 4 === 0) {
      this.commandsToSkip--;
      return false;
    }
    while (this.extraLead < 0) this.addCommand(heldPartOf(this.lastCommand));
    const command = createCommand();
    host.decide(command);
    this.addCommand(command);
    return true;
  }

  private addCommand(command: Command): void {
    const turn = (this.step + this.unconfirmed.push(command)) / TICKS_PER_TURN - 1;
    if (Number.isInteger(turn) && turn >= this.nextTurn) this.output.sendInput(turn, [this.lastCommand, command]);
    this.lastCommand = command;
  }

  private trimClocks(): void {
    const { window } = this;
    window.leastBacklog = Math.min(window.leastBacklog, this.backlog.length);
    window.leastExtraLead = Math.min(window.leastExtraLead, this.extraLead);
    if (++window.ticks < WINDOW_TICKS) return;
    // Half of the excess in a window, since the last window's trim is only half seen in this one's least.
    this.speed = clamp(1 + (window.leastBacklog - SPARE_STEPS) / WINDOW_TICKS / 2, SLOWEST_SPEED, FASTEST_SPEED);
    this.commandsToSkip = Math.max(0, window.leastExtraLead);
    Object.assign(window, { ticks: 0, leastBacklog: Infinity, leastExtraLead: Infinity });
  }
}
