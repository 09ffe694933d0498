import type { DeliveryOf } from '../../../content/schemas/weapon';
import { cos, radians, sin, TAU } from '../../../core/maths';
import { ticksOf } from '../../../core/time';
import { NO_ENTITY } from '../../components';
import type { WeaponStats } from '../../stats/resolve';
import type { World } from '../../world';
import { loadProjectile } from './launch';

/** The first shot flies true; the rest fan out to either side in turn, or all the way round. */
export function fireShots(world: World, stats: WeaponStats, delivery: DeliveryOf<'shot'>, isAllRound: boolean): void {
  const { Body, Projectile } = world.components;
  const { from, to } = world.scratch;
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const dz = to.z - from.z;
  const scale = (delivery.speed * stats.speedMultiplier) / (Math.sqrt(dx * dx + dy * dy + dz * dz) + 1e-6);
  const spread = isAllRound ? TAU / stats.count : radians(delivery.spreadDegrees);
  // More reach must also carry the shot farther, or it would aim at what it cannot hit.
  const lifeTicks = ticksOf(delivery.lifeSeconds * stats.durationMultiplier * stats.reachMultiplier);
  for (let i = 0; i < stats.count; i++) {
    const shot = loadProjectile(world);
    if (shot === NO_ENTITY) return;
    const angle = spread * ((i + 1) >> 1) * (i & 1 ? 1 : -1);
    const sine = sin(angle);
    const cosine = cos(angle);
    Body.velocityX[shot] = (dx * cosine + dz * sine) * scale;
    Body.velocityY[shot] = dy * scale;
    Body.velocityZ[shot] = (dz * cosine - dx * sine) * scale;
    Body.radius[shot] = delivery.radius * stats.sizeMultiplier;
    Projectile.piercesLeft[shot] = stats.pierces;
    Projectile.bouncesLeft[shot] = stats.bounces;
    Projectile.ticksLeft[shot] = Projectile.lifeTicks[shot] = lifeTicks;
  }
}
