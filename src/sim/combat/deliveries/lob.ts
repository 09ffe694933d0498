import type { DeliveryOf } from '../../../content/schemas/delivery';
import { cos, length2, sin, TAU } from '../../../core/maths';
import { nextBetween } from '../../../core/random';
import { TICKS_PER_SECOND, ticksOf } from '../../../core/time';
import { NO_ENTITY } from '../../ecs/components';
import type { World } from '../../state/world';
import type { Volley } from '../aim';
import { advanceShot, findAlongPath, firstMeeting, landShot } from '../sweep';
import { type DeliveryRules, launchEach } from './delivery';

/** Even a point-blank shell goes up before it comes down. */
const MIN_FLIGHT_SECONDS = 0.3;
/** In u. It is timed as if the target stood this much higher. */
const CLEARANCE = 2;
/** A shell that misses and sails off a ledge still has time to land. */
const SPARE_SECONDS = 3;

export const LOB: DeliveryRules<DeliveryOf<'lob'>> = { fire: fireLobs, fly: flyShell };

/** The first shell leads the target; the rest fall round it. A strike's, under the rule `around`, fall round its place. */
function fireLobs(world: World, delivery: DeliveryOf<'lob'>, volley: Volley): void {
  const { Body, Projectile } = world.components;
  const { from, to, hit, stats, target } = volley;
  const isAllRound = stats.weapon.targeting.rule === 'around' && hit.depth > 0;
  const distance = isAllRound ? delivery.scatter : length2(to.x - from.x, to.z - from.z);
  // A shell bursts only on its way down, so it must be past the top of its arc when it reaches a high target.
  const secondsToTop = Math.sqrt((2 * Math.max(0, to.y - from.y + CLEARANCE)) / delivery.gravity);
  const seconds = Math.max(MIN_FLIGHT_SECONDS, distance / delivery.speed, secondsToTop) / stats.speedMultiplier;
  // A faster shell flies the same arc sooner.
  const gravity = delivery.gravity * stats.speedMultiplier * stats.speedMultiplier;
  const leadTicks = target === NO_ENTITY ? 0 : seconds * TICKS_PER_SECOND;
  const aimX = isAllRound ? from.x : to.x + (Body.x[target] - Body.previousX[target]) * leadTicks;
  const aimZ = isAllRound ? from.z : to.z + (Body.z[target] - Body.previousZ[target]) * leadTicks;
  const firstHeading = nextBetween(world.state.random.combat, 0, TAU);
  launchEach(world, volley, (shell, index) => {
    const scatter = index === 0 && !isAllRound ? 0 : delivery.scatter * hit.sizeMultiplier;
    const heading = firstHeading + (index * TAU) / (isAllRound ? stats.count : Math.max(1, stats.count - 1));
    Body.velocityX[shell] = (aimX + sin(heading) * scatter - from.x) / seconds;
    Body.velocityY[shell] = (to.y - from.y) / seconds + (gravity * seconds) / 2;
    Body.velocityZ[shell] = (aimZ + cos(heading) * scatter - from.z) / seconds;
    Body.radius[shell] = delivery.radius * Math.sqrt(hit.sizeMultiplier);
    Projectile.gravity[shell] = gravity;
    Projectile.ticksLeft[shell] = ticksOf(seconds + SPARE_SECONDS);
  });
}

/** A shell passes over heads on its way up, and bursts on the first thing that it meets on its way down. */
function flyShell(world: World, _: DeliveryOf<'lob'>, shell: number): boolean {
  const isStopped = advanceShot(world, shell, false);
  const canHit = world.components.Body.velocityY[shell] < 0 || isStopped;
  const meeting = canHit ? firstMeeting(world, shell, findAlongPath(world, shell)) : undefined;
  if (!meeting && !isStopped) return true;
  landShot(world, shell, meeting);
  return false;
}
