import type { DeliveryOf } from '../../../content/schemas/delivery';
import { cos, sin, TAU } from '../../../core/maths';
import { nextBetween } from '../../../core/random';
import { TICKS_PER_SECOND, ticksOf } from '../../../core/time';
import { NO_ENTITY } from '../../components';
import type { WeaponStats } from '../../stats/resolve';
import type { World } from '../../world';
import { loadProjectile } from './launch';

/** Even a point-blank shell goes up before it comes down. */
const MIN_FLIGHT_SECONDS = 0.3;
/** In u. It is timed as if the target stood this much higher. */
const CLEARANCE = 2;
/** A shell that misses and sails off a ledge still has time to land. */
const SPARE_SECONDS = 3;

/** The first shell leads the target; the rest fall round it. A strike's, under the rule `around`, fall round its place. */
export function fireLobs(world: World, stats: WeaponStats, delivery: DeliveryOf<'lob'>, target: number): void {
  const { Body, Projectile } = world.components;
  const { from, to, hit } = world.scratch;
  const isAllRound = stats.weapon.targeting.rule === 'around' && hit.depth > 0;
  const toTarget = Math.sqrt((to.x - from.x) * (to.x - from.x) + (to.z - from.z) * (to.z - from.z));
  const distance = isAllRound ? delivery.scatter : toTarget;
  // A shell bursts only on its way down, so it must be past the top of its arc when it reaches a high target.
  const secondsToTop = Math.sqrt((2 * Math.max(0, to.y - from.y + CLEARANCE)) / delivery.gravity);
  const seconds = Math.max(MIN_FLIGHT_SECONDS, distance / delivery.speed, secondsToTop) / stats.speedMultiplier;
  // A faster shell flies the same arc sooner.
  const gravity = delivery.gravity * stats.speedMultiplier * stats.speedMultiplier;
  const leadTicks = target === NO_ENTITY ? 0 : seconds * TICKS_PER_SECOND;
  const aimX = isAllRound ? from.x : to.x + (Body.x[target] - Body.previousX[target]) * leadTicks;
  const aimZ = isAllRound ? from.z : to.z + (Body.z[target] - Body.previousZ[target]) * leadTicks;
  const firstHeading = nextBetween(world.state.random.combat, 0, TAU);
  for (let i = 0; i < stats.count; i++) {
    const shell = loadProjectile(world);
    if (shell === NO_ENTITY) continue;
    const scatter = i === 0 && !isAllRound ? 0 : delivery.scatter * hit.sizeMultiplier;
    const heading = firstHeading + (i * TAU) / (isAllRound ? stats.count : Math.max(1, stats.count - 1));
    Body.velocityX[shell] = (aimX + sin(heading) * scatter - from.x) / seconds;
    Body.velocityY[shell] = (to.y - from.y) / seconds + (gravity * seconds) / 2;
    Body.velocityZ[shell] = (aimZ + cos(heading) * scatter - from.z) / seconds;
    Body.radius[shell] = delivery.radius * Math.sqrt(hit.sizeMultiplier);
    Projectile.gravity[shell] = gravity;
    Projectile.ticksLeft[shell] = ticksOf(seconds + SPARE_SECONDS);
  }
}
