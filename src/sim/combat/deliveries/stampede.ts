import type { DeliveryOf } from '../../../content/schemas/delivery';
import { clamp } from '../../../core/maths';
import { SECONDS_PER_TICK, ticksOf } from '../../../core/time';
import type { World } from '../../state/world';
import type { Volley } from '../aim';
import { ploughThrough } from '../areas';
import { type DeliveryRules, fanOut, floorUnder, launchEach, placeInVolley, setLifeTicks } from './delivery';

/** In radii: how far apart they run, and how far each rank of the wedge is behind the last. */
const FILE_GAP = 2.3;
const RANK_GAP = 1.2;
/** In u/s. They go up and down ledges at this speed, so that neither is a jump in the picture. */
const CLIMB_SPEED = 30;

export const STAMPEDE: DeliveryRules<DeliveryOf<'stampede'>> = {
  fire: startStampede,
  fly(world, _, runner) {
    if (!runAlongFloor(world, runner)) return false;
    ploughThrough(world, runner);
    return true;
  },
};

/** A wedge; under the rule `around`, a star. */
function startStampede(world: World, delivery: DeliveryOf<'stampede'>, volley: Volley): void {
  const { Body } = world.components;
  const { hit, stats } = volley;
  const radius = delivery.radius * hit.sizeMultiplier;
  const speed = delivery.speed * stats.speedMultiplier;
  launchEach(world, volley, (runner, index) => {
    fanOut(world, volley, runner, index);
    const file = stats.weapon.targeting.rule === 'around' ? 0 : placeInVolley(index);
    const aside = file * radius * FILE_GAP;
    const behind = delivery.runUp + Math.abs(file) * radius * RANK_GAP;
    Body.previousX[runner] = Body.x[runner] += Body.facingZ[runner] * aside - Body.facingX[runner] * behind;
    Body.previousZ[runner] = Body.z[runner] -= Body.facingX[runner] * aside + Body.facingZ[runner] * behind;
    const floorY = floorUnder(world, runner);
    if (floorY !== undefined) Body.previousY[runner] = Body.y[runner] = floorY + radius;
    Body.velocityX[runner] = Body.facingX[runner] * speed;
    Body.velocityZ[runner] = Body.facingZ[runner] * speed;
    Body.radius[runner] = radius;
    setLifeTicks(world, runner, ticksOf(delivery.lifeSeconds * hit.durationMultiplier));
  });
}

/** Along the floor at its velocity, with its centre a radius above. False once it leaves by the barrier. */
export function runAlongFloor(world: World, runner: number): boolean {
  const { Body } = world.components;
  Body.x[runner] += Body.velocityX[runner] * SECONDS_PER_TICK;
  Body.z[runner] += Body.velocityZ[runner] * SECONDS_PER_TICK;
  const floorY = floorUnder(world, runner);
  if (floorY === undefined)
    return Body.x[runner] * Body.velocityX[runner] + Body.z[runner] * Body.velocityZ[runner] < 0;
  const step = CLIMB_SPEED * SECONDS_PER_TICK;
  Body.y[runner] += clamp(floorY + Body.radius[runner] - Body.y[runner], -step, step);
  return true;
}
