import type { DeliveryOf } from '../../../content/schemas/delivery';
import { clamp } from '../../../core/maths';
import { ticksOf } from '../../../core/time';
import { muzzleOf } from '../../rules/players';
import type { World } from '../../state/world';
import type { Volley } from '../aim';
import { ploughThrough } from '../areas';
import {
  type DeliveryRules,
  deriveVelocity,
  fanOut,
  floorUnder,
  launchEach,
  ownerOfShot,
  setLifeTicks,
} from './delivery';

/** The way back bows out to one side by this share of the reach. */
const BOW_SHARE = 0.16;
/** It rides this high over whatever it would have flown into, in u. */
const CLEARANCE = 0.6;
const STEEPEST_SLOPE = 0.6;

export const BOOMERANG: DeliveryRules<DeliveryOf<'boomerang'>> = { fire: throwBoomerangs, fly: flyBoomerang };

function throwBoomerangs(world: World, delivery: DeliveryOf<'boomerang'>, volley: Volley): void {
  const { Body, Projectile } = world.components;
  const { from, to, hit, stats, direction } = volley;
  const distance = (to.x - from.x) * direction.x + (to.z - from.z) * direction.z;
  const lifeTicks = Math.max(2, ticksOf((2 * stats.range) / (delivery.speed * stats.speedMultiplier)));
  launchEach(world, volley, (shot, index) => {
    fanOut(world, volley, shot, index);
    Body.radius[shot] = delivery.radius * hit.sizeMultiplier;
    Projectile.originX[shot] = from.x;
    Projectile.originY[shot] = from.y;
    Projectile.originZ[shot] = from.z;
    Projectile.reach[shot] = stats.range;
    Projectile.slope[shot] = clamp((to.y - from.y) / (distance + 1e-6), -STEEPEST_SLOPE, STEEPEST_SLOPE);
    setLifeTicks(world, shot, lifeTicks);
  });
}

/** Straight out, slowing to the turn; then home on a curve, wherever the Performer has gone. */
function flyBoomerang(world: World, _: DeliveryOf<'boomerang'>, shot: number): boolean {
  const { Body, Projectile } = world.components;
  const home = muzzleOf(world, ownerOfShot(world, shot));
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
  const floorY = floorUnder(world, shot);
  Body.y[shot] = floorY === undefined ? Body.previousY[shot] : Math.max(height, floorY + CLEARANCE);
  deriveVelocity(world, shot);
  ploughThrough(world, shot);
  return true;
}
