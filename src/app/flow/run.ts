import { type Cheat, type Command, createCommand, NO_CHOICE } from '../../sim/command';
import { step } from '../../sim/step';
import type { World } from '../../sim/world';

/** Whoever plays: a person at the controls, a bot or a scenario's script. */
export interface Pilot {
  /** It picks its own cards, so no screen waits for it. */
  readonly makesOwnChoices: boolean;
  decide(world: World, command: Command): void;
}

/** One world and whoever plays it. Everything that the app tells the simulation goes through here. */
export class Run {
  private readonly command = createCommand();
  private readonly waitingCheats: Cheat[] = [];

  constructor(
    readonly world: World,
    public pilot: Pilot,
  ) {}

  get isWaitingForPerson(): boolean {
    const { phase } = this.world.state;
    return (phase === 'level-up' || phase === 'reward') && !this.pilot.makesOwnChoices;
  }

  get isOver(): boolean {
    const { phase } = this.world.state;
    return phase === 'defeat' || phase === 'victory';
  }

  tick(): void {
    if (this.isOver) return;
    const { world, command } = this;
    this.pilot.decide(world, command);
    if (world.state.phase === 'playing')
      while (this.waitingCheats.length > 0) command.cheats.push(this.waitingCheats.shift()!);
    step(world, command);
    command.cheats.length = 0;
  }

  choose(index: number): void {
    this.command.choice = index;
    step(this.world, this.command);
    this.command.choice = NO_CHOICE;
  }

  /** It waits for the next tick of play. */
  cheat(cheat: Cheat): void {
    this.waitingCheats.push(cheat);
  }
}
