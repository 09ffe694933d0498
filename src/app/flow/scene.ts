import { type RunView, viewRun } from '../../sim/read';
import type { Player } from '../../sim/state/player';
import type { World } from '../../sim/state/world';
import type { Ticker } from '../loop/game-loop-runner';

/** The index of the player who is shown, heard and controlled on this page. */
export const LOCAL_PLAYER = 0;

/** What is ticked and drawn: a run, or the backdrop of the menus. */
export abstract class Scene implements Ticker {
  /** What the view, the interface, audio and input are given. */
  readonly runView: RunView;

  constructor(readonly world: World) {
    this.runView = viewRun(world, LOCAL_PLAYER);
  }

  get player(): Player {
    return this.world.players[LOCAL_PLAYER];
  }

  abstract tick(): void;
}
