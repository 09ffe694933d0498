import type { Pulse } from '../../content/schemas/config/rumble';
import { clamp, length2, length3, lerp } from '../../core/maths';
import type { Point3 } from '../../core/vectors';
import { amountOf, type GameEvent, type GameEventType, reachesPlayer, type RunView } from '../../sim/read';
import type { RumbleService } from './rumble-service';

/** Turns the game's events into rumble pulses. */
export class RumblePresenter {
  private readonly pulses: Partial<Record<GameEventType, Pulse>>;
  private surfTick = 0;

  constructor(private readonly service: RumbleService) {
    this.pulses = service.tuning.pulses;
  }

  /** Once a frame, before its events are cleared. */
  update(run: RunView, realDeltaSeconds: number): void {
    const { events, player } = run;
    this.service.advance(realDeltaSeconds);
    for (const event of events) {
      const pulse =
        event.type === 'surf-ended' && event.how !== 'left'
          ? this.service.tuning.surf[event.how]
          : this.pulses[event.type];
      const isPartnersFall = event.type === 'player-died' && event.owner !== player.index;
      if (pulse && reachesPlayer(event, player) && !isPartnersFall)
        this.service.play(
          pulse,
          shareForAmount(pulse, amountOf(event, player)) * shareForDistance(pulse, event, player.motor),
        );
    }
    if (player.motor.isSurfing) this.followSurf(run);
  }

  /** Only while ticks pass, so that a pause is still. */
  private followSurf({ player: { motor, tricks }, content, state }: RunView): void {
    if (state.tick === this.surfTick) return;
    this.surfTick = state.tick;
    const { ride, grip } = this.service.tuning.surf;
    if (tricks.grip >= content.config.tricks.surf.pinchGrip) this.service.play(grip, Math.min(1, tricks.grip));
    else
      this.service.play(
        ride,
        Math.min(1, length2(motor.velocityX, motor.velocityZ) / content.config.movement.slide.maxSpeed),
      );
  }
}

function shareForAmount({ scale }: Pulse, amount: number): number {
  if (!scale) return 1;
  if (amount < scale.from) return 0;
  return amount >= scale.fullAt ? 1 : lerp(scale.least, 1, (amount - scale.from) / (scale.fullAt - scale.from));
}

function shareForDistance({ withinDistance }: Pulse, event: GameEvent, player: Point3): number {
  if (!withinDistance) return 1;
  return clamp(1 - length3(event.x - player.x, event.y - player.y, event.z - player.z) / withinDistance, 0, 1);
}
