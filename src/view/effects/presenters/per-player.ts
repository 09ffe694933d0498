import { type GameEvent, NO_PLAYER } from '../../../sim/read';
import type { Frame } from '../../layer';
import { listPlayerFrames } from '../../player-frames';
import type { Presenter } from './presenter';

/** Keeps a presenter for each seat, and gives it that player's frame and events. The show's own go to the local one. */
export class PerPlayer implements Presenter {
  private readonly presenters: Presenter[] = [];
  /** Kept from a frame's first event until it has been shown. */
  private frames: readonly Frame[] | undefined;

  constructor(private readonly create: () => Presenter) {}

  onEvent(event: GameEvent, frame: Frame): void {
    const seat = event.owner === NO_PLAYER ? frame.world.player.index : event.owner;
    this.at(seat).onEvent?.(event, (this.frames ??= listPlayerFrames(frame))[seat]);
  }

  show(frame: Frame): void {
    for (const each of this.frames ?? listPlayerFrames(frame)) {
      const { index, troupe } = each.world.player;
      if (!troupe.isAway) this.at(index).show?.(each);
    }
    this.frames = undefined;
  }

  reset(): void {
    this.presenters.length = 0;
  }

  private at(seat: number): Presenter {
    return (this.presenters[seat] ??= this.create());
  }
}
