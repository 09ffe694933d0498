import type { DeliveryOf } from '../../../content/schemas/delivery';
import { ticksOf } from '../../../core/time';
import { NO_ENTITY } from '../../components';
import type { WeaponStats } from '../../stats/resolve';
import type { World } from '../../world';
import { hitEverybodyAround, loadHitAt } from '../areas';
import { loadProjectile, placeArea, probeFloor } from './launch';

/** In u. It reaches the second layer of a heap, and follows a ramp down. */
const REACH_ABOVE = 1.5;
const REACH_BELOW = 1;

export function layPatches(world: World, stats: WeaponStats, delivery: DeliveryOf<'patch'>): void {
  const { Body, Projectile } = world.components;
  const { hit, to: floor } = world.scratch;
  for (let i = 0; i < stats.count; i++) {
    placeArea(world, stats, delivery, i);
    const patch = loadProjectile(world);
    if (patch === NO_ENTITY) continue;
    Body.x[patch] = Body.previousX[patch] = hit.x;
    Body.z[patch] = Body.previousZ[patch] = hit.z;
    if (probeFloor(world, patch)) Body.y[patch] = Body.previousY[patch] = floor.y;
    else world.entities.removeLater(patch);
    Body.radius[patch] = delivery.radius * hit.sizeMultiplier;
    Projectile.ticksLeft[patch] = Projectile.lifeTicks[patch] = ticksOf(delivery.seconds * hit.durationMultiplier);
  }
}

export function pulsePatch(world: World, patch: number, delivery: DeliveryOf<'patch'>): void {
  const { Body, Projectile } = world.components;
  const { hit, search } = world.scratch;
  if ((Projectile.lifeTicks[patch] - Projectile.ticksLeft[patch] - 1) % ticksOf(delivery.pulseSeconds) !== 0) return;
  loadHitAt(world, patch);
  search.radius = Body.radius[patch];
  search.minY = hit.y - REACH_BELOW;
  search.maxY = hit.y + REACH_ABOVE;
  hit.y += REACH_ABOVE / 2;
  hitEverybodyAround(world);
}
