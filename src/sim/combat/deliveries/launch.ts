import { cos, radians, sin, TAU } from '../../../core/maths';
import { TICKS_PER_SECOND } from '../../../core/time';
import { NO_ENTITY } from '../../components';
import { POOL_CAPS } from '../../ecs/entities';
import { spawnBody } from '../../ecs/spawn-body';
import type { WeaponStats } from '../../stats/resolve';
import type { World } from '../../world';
import { type Hit, MAX_HIT_DAMAGE } from '../hit';

const PROJECTILE = ['Body', 'Projectile'] as const;
/** Places in the pool that only an arm with nothing in flight may take. */
const KEPT_FOR_FIRST_SHOTS = 100;
/** Areas of one volley lie this many radii apart. */
const AREA_SPACING = 1.6;

/**
 * A projectile at rest in the muzzle, facing the aim, with the weapon's present stats. With the
 * pool nearly full, its damage goes into another of the same arm instead, and the result is NO_ENTITY.
 */
export function loadProjectile(world: World): number {
  const isCrowded = world.members.Projectile.length >= POOL_CAPS.Projectile - KEPT_FOR_FIRST_SHOTS;
  if (isCrowded && addToShotInFlight(world, world.scratch.hit)) return NO_ENTITY;
  const shot = spawnBody(world, PROJECTILE);
  if (shot === NO_ENTITY) return shot;
  const { Body, Projectile } = world.components;
  const { from, hit, direction } = world.scratch;
  Body.x[shot] = Body.previousX[shot] = from.x;
  Body.y[shot] = Body.previousY[shot] = from.y;
  Body.z[shot] = Body.previousZ[shot] = from.z;
  Body.facingX[shot] = direction.x;
  Body.facingZ[shot] = direction.z;
  hit.storeIn(Projectile, shot);
  return shot;
}

/** To the one with the most of its life ahead. False if the arm has none. */
function addToShotInFlight({ members, entities, components: { Body, Projectile } }: World, hit: Hit): boolean {
  let newest = NO_ENTITY;
  for (const shot of members.Projectile) {
    if (Projectile.weapon[shot] !== hit.weapon || Projectile.billed[shot] !== hit.billed) continue;
    if (!entities.isLeaving(shot) && (newest === NO_ENTITY || Body.serial[shot] > Body.serial[newest])) newest = shot;
  }
  if (newest !== NO_ENTITY)
    Projectile.damage[newest] = Math.min(MAX_HIT_DAMAGE, Projectile.damage[newest] + hit.damage);
  return newest !== NO_ENTITY;
}

/** 0, 1, -1, 2, -2: the first of a volley goes true, and the rest to either side in turn. */
export function placeInVolley(index: number): number {
  return ((index + 1) >> 1) * (index & 1 ? 1 : -1);
}

/** Turns a new projectile to its place in the fan, which goes all the way round under the rule `around`. */
export function fanOut(world: World, stats: WeaponStats, shot: number, index: number): void {
  const { Body, Projectile } = world.components;
  const { direction } = world.scratch;
  const { targeting, delivery } = stats.weapon;
  const spreadDegrees = 'spreadDegrees' in delivery ? delivery.spreadDegrees : 0;
  const angle = placeInVolley(index) * (targeting.rule === 'around' ? TAU / stats.count : radians(spreadDegrees));
  const sine = sin(angle);
  const cosine = cos(angle);
  Projectile.turn[shot] = angle;
  Body.facingX[shot] = direction.x * cosine + direction.z * sine;
  Body.facingZ[shot] = direction.z * cosine - direction.x * sine;
}

/** Moves `scratch.hit` to where an area of the volley lies: the first on the aim, the rest to either side of it. */
export function placeArea(world: World, stats: WeaponStats, area: { radius: number }, index: number): void {
  const { hit, from, to, direction, aimedAt } = world.scratch;
  // Effects use `to` for their own ends.
  if (index === 0) {
    const centre = stats.weapon.targeting.rule === 'around' ? from : to;
    aimedAt.x = centre.x;
    aimedAt.y = centre.y;
    aimedAt.z = centre.z;
  }
  const aside = placeInVolley(index) * area.radius * hit.sizeMultiplier * AREA_SPACING;
  hit.x = aimedAt.x + direction.z * aside;
  hit.y = aimedAt.y;
  hit.z = aimedAt.z - direction.x * aside;
}

/** For a projectile whose place is worked out and not flown to: its velocity follows from where it has got to. */
export function deriveVelocity({ components: { Body } }: World, shot: number): void {
  Body.velocityX[shot] = (Body.x[shot] - Body.previousX[shot]) * TICKS_PER_SECOND;
  Body.velocityY[shot] = (Body.y[shot] - Body.previousY[shot]) * TICKS_PER_SECOND;
  Body.velocityZ[shot] = (Body.z[shot] - Body.previousZ[shot]) * TICKS_PER_SECOND;
}

/** The surface under a projectile is left in `scratch.to`. False outside the barrier. */
export function probeFloor(world: World, shot: number): boolean {
  const { Body } = world.components;
  const { radius } = world.terrain.arena;
  const floor = world.scratch.to;
  floor.x = Body.x[shot];
  floor.y = Body.y[shot];
  floor.z = Body.z[shot];
  world.terrain.dropOntoFooting(floor);
  return floor.x * floor.x + floor.z * floor.z < radius * radius;
}
