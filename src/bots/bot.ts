import type { Command } from '../sim/command';
import type { RunView } from '../sim/read';

/** A player made of code. */
export interface Bot {
  /** Everything that it carries from one tick to the next, as plain data, so that a save can hold it. */
  readonly memory: object;
  /** Fills in every field of the command except its cheats, for the view's player. */
  decide(run: RunView, command: Command): void;
}
