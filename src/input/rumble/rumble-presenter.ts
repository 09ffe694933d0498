import type { Pulse } from '../../content/schemas/config/rumble';
import { clamp, length3, lerp } from '../../core/maths';
import type { Point3 } from '../../core/vectors';
import { amountOf, type GameEvent, type GameEventType, reachesPlayer, type RunView } from '../../sim/read';
import type { RumbleService } from './rumble-service';

/** Turns the game's events into rumble pulses. */
export class RumblePresenter {
  private readonly pulses: Partial<Record<GameEventType, Pulse>>;

  constructor(private readonly service: RumbleService) {
    this.pulses = service.tuning.pulses;
  }

  /** Once a frame, before its events are cleared. */
  update({ events, player }: Pick<RunView, 'events' | 'player'>, realDeltaSeconds: number): void {
    this.service.advance(realDeltaSeconds);
    for (const event of events) {
      const pulse = this.pulses[event.type];
      if (pulse && reachesPlayer(event, player))
        this.service.play(pulse, shareForAmount(pulse, event) * shareForDistance(pulse, event, player.motor));
    }
  }
}

function shareForAmount({ scale }: Pulse, event: GameEvent): number {
  if (!scale) return 1;
  const amount = amountOf(event);
  if (amount < scale.from) return 0;
  return amount >= scale.fullAt ? 1 : lerp(scale.least, 1, (amount - scale.from) / (scale.fullAt - scale.from));
}

function shareForDistance({ withinDistance }: Pulse, event: GameEvent, player: Point3): number {
  if (!withinDistance) return 1;
  return clamp(1 - length3(event.x - player.x, event.y - player.y, event.z - player.z) / withinDistance, 0, 1);
}
