import { type GameEvent, NO_PLAYER } from '../../../sim/read';
import type { Frame } from '../../layer';
import { listPlayerFrames } from '../../player-frames';
import type { Presenter } from './presenter';

/** Keeps a presenter for each seat, and gives it that player's frame and events. The show's own go to the local one. */
export class PerPlayer implements Presenter {
  private readonly presenters: Presenter[] = [];

  constructor(private readonly create: () => Presenter) {}

  onEvent(event: GameEvent, frame: Frame): void {
    const seat = event.owner === NO_PLAYER ? frame.world.player.index : event.owner;
    this.at(seat).onEvent?.(event, seat === frame.world.player.index ? frame : listPlayerFrames(frame)[seat]);
  }

  show(frame: Frame): void {
    for (const each of listPlayerFrames(frame)) {
      const { index, troupe } = each.world.player;
      if (!troupe.isAway) this.at(index).show?.(each);
    }
  }

  reset(): void {
    this.presenters.length = 0;
  }

  private at(seat: number): Presenter {
    return (this.presenters[seat] ??= this.create());
  }
}
