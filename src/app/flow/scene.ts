import { type RunView, viewRun } from '../../sim/read';
import type { Player } from '../../sim/state/player';
import type { World } from '../../sim/state/world';
import type { Ticker } from '../loop/game-loop-runner';

/** The seat of the player who is shown, heard and controlled on this page, unless a room gives them another. */
export const LOCAL_PLAYER = 0;

/** How a replay is being watched. */
export interface Playback {
  /** 0 while it is held. */
  readonly speed: number;
  /** The controls of play fly its camera, until `release`. */
  readonly isSteered: boolean;
  readonly isPhotoMode: boolean;
  release(): void;
}

/** What is ticked and drawn: a run, a replay, or the backdrop of the menus. */
export abstract class Scene implements Ticker {
  /** What the view, the interface, audio and input are given. */
  readonly runView: RunView;
  /** Only for a replay. */
  readonly playback: Playback | undefined;

  constructor(
    readonly world: World,
    readonly seat = LOCAL_PLAYER,
  ) {
    this.runView = viewRun(world, seat);
  }

  get player(): Player {
    return this.world.players[this.seat];
  }

  abstract tick(): void;
}
