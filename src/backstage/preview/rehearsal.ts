import type { Inspector } from '../../app/debug/inspector';
import { Director } from '../../app/scenarios/director';
import type { Theatre } from '../../app/scenarios/scenario';

/** The game in a preview's frame, as Backstage commands it. This code runs in the frame, with the game's own classes. */
export class Rehearsal {
  readonly theatre: Theatre;

  /** `game` is what stands behind `window.circussy`. */
  constructor(readonly game: Inspector) {
    this.theatre = game.theatre;
  }

  /** A held game ticks only by `game.advance`, and draws only what has changed. */
  hold(isHeld: boolean): void {
    this.theatre.runner.setPaused('manual', isHeld);
  }

  /** Stages something that is not among the scenarios. */
  direct(stage: (director: Director) => Promise<void>): Promise<void> {
    return this.theatre.fastForward.takeOver(() => stage(new Director(this.theatre)));
  }
}
