import type { Recorder } from '../../save/replay/recorder';
import { type Cheat, type Command, createCommand, type Verb } from '../../sim/command';
import { viewRun } from '../../sim/read';
import { isOver } from '../../sim/state/run';
import type { World } from '../../sim/state/world';
import { type Probe, step } from '../../sim/step';
import type { CommandSource } from './command-source';
import { Scene } from './scene';

/** A world and the sources of its players' commands. All input to the simulation goes through here. */
export class Run extends Scene {
  /** Ticks and choices so far. The world changes only when this does. */
  steps = 0;
  /** How many of the steps were choices on a screen. */
  choices = 0;
  /** For a tool that times the systems. */
  stopwatch: { start: () => void; lap: Probe } | undefined;
  /** Set for a run that is saved. */
  recorder: Recorder | undefined;
  private readonly sources: CommandSource[];
  private readonly views = this.world.players.map(({ index }) => viewRun(this.world, index));
  private readonly commands = this.world.players.map(createCommand);
  private readonly waitingCheats: Cheat[] = [];

  /** One source for each player, in order. The first that is not absent is the local player's. */
  constructor(world: World, ...sources: CommandSource[]) {
    super(
      world,
      sources.findIndex(({ isAbsent }) => !isAbsent),
    );
    this.sources = sources;
  }

  /** The local player's. */
  get source(): CommandSource {
    return this.sources[this.seat];
  }

  set source(source: CommandSource) {
    this.sources[this.seat] = source;
  }

  get isWaitingForChoice(): boolean {
    const { phase } = this.world.state;
    const { makesOwnChoices, picksCards } = this.source;
    if (makesOwnChoices) return false;
    return phase === 'shop' || ((phase === 'level-up' || phase === 'reward') && !picksCards);
  }

  get isOver(): boolean {
    return isOver(this.world);
  }

  /** Set for a run that others play too. It then sets the clock's speed, and no menu or hit-stop stops it. */
  get sharedSpeed(): number | undefined {
    return undefined;
  }

  /** The clock runs, but the last of its ticks did not move the world. */
  get isStill(): boolean {
    return false;
  }

  tick(): void {
    if (this.isOver) return;
    const { world, commands } = this;
    this.sources.forEach((source, index) => source.decide(this.views[index], commands[index]));
    const { cheats } = commands[this.seat];
    if (world.state.phase === 'playing') cheats.push(...this.waitingCheats.splice(0));
    this.play(commands);
    cheats.length = 0;
  }

  /** Answers the local player's screen. */
  choose(choice: number, verb: Verb = 'pick'): void {
    const commands = this.world.players.map(createCommand);
    Object.assign(commands[this.seat], { choice, verb });
    this.play(commands);
    this.choices++;
  }

  /** Queued until the next tick of play. */
  cheat(cheat: Cheat): void {
    this.waitingCheats.push(cheat);
  }

  /** Every step of the world goes through here. */
  protected play(commands: readonly Command[]): void {
    this.recorder?.record(commands);
    this.stopwatch?.start();
    step(this.world, commands, this.stopwatch?.lap);
    this.steps++;
  }
}
