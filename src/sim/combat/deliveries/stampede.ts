import type { DeliveryOf } from '../../../content/schemas/delivery';
import { SECONDS_PER_TICK, ticksOf } from '../../../core/time';
import { NO_ENTITY } from '../../components';
import type { WeaponStats } from '../../stats/resolve';
import type { World } from '../../world';
import { ploughThrough } from '../areas';
import { fanOut, loadProjectile, placeInVolley, probeFloor } from './launch';

/** In radii: how far apart they run, and how far each rank of the wedge is behind the last. */
const FILE_GAP = 2.3;
const RANK_GAP = 1.2;
/** In u/s. They bound up a ledge and flop down one; neither is a jump in the picture. */
const CLIMB_SPEED = 30;

/** A wedge; under the rule `around`, a star. */
export function startStampede(world: World, stats: WeaponStats, delivery: DeliveryOf<'stampede'>): void {
  const { Body, Projectile } = world.components;
  const { hit, to: floor } = world.scratch;
  const radius = delivery.radius * hit.sizeMultiplier;
  const speed = delivery.speed * stats.speedMultiplier;
  for (let i = 0; i < stats.count; i++) {
    const runner = loadProjectile(world);
    if (runner === NO_ENTITY) continue;
    fanOut(world, stats, runner, i);
    const file = stats.weapon.targeting.rule === 'around' ? 0 : placeInVolley(i);
    const aside = file * radius * FILE_GAP;
    const behind = delivery.runUp + Math.abs(file) * radius * RANK_GAP;
    Body.previousX[runner] = Body.x[runner] += Body.facingZ[runner] * aside - Body.facingX[runner] * behind;
    Body.previousZ[runner] = Body.z[runner] -= Body.facingX[runner] * aside + Body.facingZ[runner] * behind;
    if (probeFloor(world, runner)) Body.previousY[runner] = Body.y[runner] = floor.y + radius;
    Body.velocityX[runner] = Body.facingX[runner] * speed;
    Body.velocityZ[runner] = Body.facingZ[runner] * speed;
    Body.radius[runner] = radius;
    Projectile.ticksLeft[runner] = Projectile.lifeTicks[runner] = ticksOf(
      delivery.lifeSeconds * hit.durationMultiplier,
    );
  }
}

/** Along the floor at its velocity, with its centre a radius above. False once it leaves by the barrier. */
export function runAlongFloor(world: World, runner: number): boolean {
  const { Body } = world.components;
  Body.x[runner] += Body.velocityX[runner] * SECONDS_PER_TICK;
  Body.z[runner] += Body.velocityZ[runner] * SECONDS_PER_TICK;
  if (!probeFloor(world, runner)) {
    return Body.x[runner] * Body.velocityX[runner] + Body.z[runner] * Body.velocityZ[runner] < 0;
  }
  const rise = world.scratch.to.y + Body.radius[runner] - Body.y[runner];
  Body.y[runner] += Math.max(-CLIMB_SPEED * SECONDS_PER_TICK, Math.min(CLIMB_SPEED * SECONDS_PER_TICK, rise));
  return true;
}

export function runStampede(world: World, runner: number): boolean {
  if (!runAlongFloor(world, runner)) return false;
  ploughThrough(world, runner);
  return true;
}
