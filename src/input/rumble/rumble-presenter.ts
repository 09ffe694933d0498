import type { Pulse } from '../../content/schemas/config/rumble';
import { clamp, length3, lerp } from '../../core/maths';
import type { Point3 } from '../../core/vectors';
import type { GameEvent, GameEventType } from '../../sim/events';
import type { World } from '../../sim/world';
import type { RumbleService } from './rumble-service';

/** Turns the game's events into rumble pulses. */
export class RumblePresenter {
  private readonly pulses: Partial<Record<GameEventType, Pulse>>;

  constructor(private readonly service: RumbleService) {
    this.pulses = service.tuning.pulses;
  }

  /** Once a frame, before its events are cleared. */
  update({ events, state }: Pick<World, 'events' | 'state'>, realDeltaSeconds: number): void {
    this.service.advance(realDeltaSeconds);
    for (let index = 0; index < events.count; index++) {
      const event = events.records[index];
      const pulse = this.pulses[event.type];
      if (pulse)
        this.service.play(pulse, shareForAmount(pulse, event) * shareForDistance(pulse, event, state.player.motor));
    }
  }
}

function shareForAmount({ scale }: Pulse, { amount }: GameEvent): number {
  if (!scale) return 1;
  if (amount < scale.from) return 0;
  return amount >= scale.fullAt ? 1 : lerp(scale.least, 1, (amount - scale.from) / (scale.fullAt - scale.from));
}

function shareForDistance({ withinDistance }: Pulse, event: GameEvent, player: Point3): number {
  if (!withinDistance) return 1;
  return clamp(1 - length3(event.x - player.x, event.y - player.y, event.z - player.z) / withinDistance, 0, 1);
}
