import { type Cheat, createCommand, NO_CHOICE, type Verb } from '../../sim/command';
import { isOver } from '../../sim/state';
import { type Probe, step } from '../../sim/step';
import type { World } from '../../sim/world';
import type { CommandSource } from './command-source';

/** A world and the source of its commands. All input to the simulation goes through here. */
export class Run {
  /** Ticks and choices so far. The world changes only when this does. */
  steps = 0;
  /** How many of the steps were choices on a screen. */
  choices = 0;
  /** For a tool that times the systems. */
  stopwatch: { start: () => void; lap: Probe } | undefined;
  private readonly command = createCommand();
  private readonly waitingCheats: Cheat[] = [];

  constructor(
    readonly world: World,
    public source: CommandSource,
  ) {}

  get isWaitingForChoice(): boolean {
    const { phase } = this.world.state;
    return (phase === 'level-up' || phase === 'reward' || phase === 'shop') && !this.source.makesOwnChoices;
  }

  get isOver(): boolean {
    return isOver(this.world);
  }

  tick(): void {
    if (this.isOver) return;
    const { world, command } = this;
    this.source.decide(world, command);
    if (world.state.phase === 'playing')
      while (this.waitingCheats.length > 0) command.cheats.push(this.waitingCheats.shift()!);
    this.stopwatch?.start();
    step(world, command, this.stopwatch?.lap);
    this.steps++;
    command.cheats.length = 0;
  }

  choose(index: number, verb: Verb = 'pick'): void {
    this.command.verb = verb;
    this.command.choice = index;
    step(this.world, this.command);
    this.steps++;
    this.choices++;
    this.command.choice = NO_CHOICE;
    this.command.verb = 'pick';
  }

  /** Queued until the next tick of play. */
  cheat(cheat: Cheat): void {
    this.waitingCheats.push(cheat);
  }
}
