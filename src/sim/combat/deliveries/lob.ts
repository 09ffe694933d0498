import type { DeliveryOf } from '../../../content/schemas/weapon';
import { cos, sin, TAU } from '../../../core/maths';
import { nextBetween } from '../../../core/random';
import { TICKS_PER_SECOND, ticksOf } from '../../../core/time';
import { NO_ENTITY } from '../../components';
import type { WeaponStats } from '../../stats/resolve';
import type { World } from '../../world';
import { loadProjectile } from './launch';

/** Even a point-blank shell goes up before it comes down. */
const MIN_FLIGHT_SECONDS = 0.3;
/** A shell that misses and sails off a ledge still has time to land. */
const SPARE_SECONDS = 3;

/** The first shell leads the target; the rest fall round it. */
export function fireLobs(world: World, stats: WeaponStats, delivery: DeliveryOf<'lob'>, target: number): void {
  const { Body, Projectile } = world.components;
  const { from, to } = world.scratch;
  const distance = Math.sqrt((to.x - from.x) * (to.x - from.x) + (to.z - from.z) * (to.z - from.z));
  const seconds = Math.max(MIN_FLIGHT_SECONDS, distance / delivery.speed) / stats.speedMultiplier;
  const leadTicks = seconds * TICKS_PER_SECOND;
  const aimX = to.x + (Body.x[target] - Body.previousX[target]) * leadTicks;
  const aimZ = to.z + (Body.z[target] - Body.previousZ[target]) * leadTicks;
  const firstHeading = nextBetween(world.state.random.combat, 0, TAU);
  for (let i = 0; i < stats.count; i++) {
    const shell = loadProjectile(world);
    if (shell === NO_ENTITY) return;
    const scatter = i === 0 ? 0 : delivery.scatter * stats.sizeMultiplier;
    const heading = firstHeading + (i * TAU) / Math.max(1, stats.count - 1);
    Body.velocityX[shell] = (aimX + sin(heading) * scatter - from.x) / seconds;
    Body.velocityY[shell] = (to.y - from.y) / seconds + (delivery.gravity * seconds) / 2;
    Body.velocityZ[shell] = (aimZ + cos(heading) * scatter - from.z) / seconds;
    Body.radius[shell] = delivery.radius * Math.sqrt(stats.sizeMultiplier);
    Projectile.ticksLeft[shell] = ticksOf(seconds + SPARE_SECONDS);
  }
}
