import type { DeliveryOf } from '../../../content/schemas/delivery';
import { clamp } from '../../../core/maths';
import { ticksOf } from '../../../core/time';
import { NO_ENTITY } from '../../components';
import type { WeaponStats } from '../../stats/resolve';
import type { World } from '../../world';
import { ploughThrough } from '../areas';
import { readMuzzle } from '../targeting';
import { deriveVelocity, fanOut, loadProjectile, probeFloor } from './launch';

/** The way back bows out to one side by this share of the reach. */
const BOW_SHARE = 0.16;
/** It rides this high over whatever it would have flown into, in u. */
const CLEARANCE = 0.6;
const STEEPEST_SLOPE = 0.6;

export function throwBoomerangs(world: World, stats: WeaponStats, delivery: DeliveryOf<'boomerang'>): void {
  const { Body, Projectile } = world.components;
  const { from, to, hit, direction } = world.scratch;
  const distance = (to.x - from.x) * direction.x + (to.z - from.z) * direction.z;
  const lifeTicks = Math.max(2, ticksOf((2 * stats.range) / (delivery.speed * stats.speedMultiplier)));
  for (let i = 0; i < stats.count; i++) {
    const shot = loadProjectile(world);
    if (shot === NO_ENTITY) continue;
    fanOut(world, stats, shot, i);
    Body.radius[shot] = delivery.radius * hit.sizeMultiplier;
    Projectile.originX[shot] = from.x;
    Projectile.originY[shot] = from.y;
    Projectile.originZ[shot] = from.z;
    Projectile.reach[shot] = stats.range;
    Projectile.slope[shot] = clamp((to.y - from.y) / (distance + 1e-6), -STEEPEST_SLOPE, STEEPEST_SLOPE);
    Projectile.ticksLeft[shot] = Projectile.lifeTicks[shot] = lifeTicks;
  }
}

/** Straight out, slowing to the turn; then home on a curve, wherever the Performer has gone. */
export function flyBoomerang(world: World, shot: number): void {
  const { Body, Projectile } = world.components;
  const { from: home, to: floor } = world.scratch;
  readMuzzle(world, home);
  const flown = 1 - Projectile.ticksLeft[shot] / Projectile.lifeTicks[shot];
  const back = Math.max(0, 2 * flown - 1);
  const homed = back * back;
  const out = 4 * flown * (1 - flown) * Projectile.reach[shot];
  const aside = 4 * back * (1 - back) * Projectile.reach[shot] * BOW_SHARE;
  const { originX, originY, originZ } = Projectile;
  Body.x[shot] =
    originX[shot] + (home.x - originX[shot]) * homed + Body.facingX[shot] * out + Body.facingZ[shot] * aside;
  Body.z[shot] =
    originZ[shot] + (home.z - originZ[shot]) * homed + Body.facingZ[shot] * out - Body.facingX[shot] * aside;
  const height = originY[shot] + (home.y - originY[shot]) * homed + Projectile.slope[shot] * out;
  Body.y[shot] = probeFloor(world, shot) ? Math.max(height, floor.y + CLEARANCE) : Body.previousY[shot];
  deriveVelocity(world, shot);
  ploughThrough(world, shot);
}
