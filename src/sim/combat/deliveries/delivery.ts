// What a delivery is, and the parts that several of them share.
import type { Delivery } from '../../../content/schemas/delivery';
import { cos, radians, sin, TAU } from '../../../core/maths';
import { TICKS_PER_SECOND } from '../../../core/time';
import type { Point3 } from '../../../core/vectors';
import { NO_ENTITY } from '../../ecs/components';
import { POOL_CAPS } from '../../ecs/entities';
import { placeBody, placeOf, spawnBody } from '../../rules/bodies';
import type { Player } from '../../state/player';
import type { World } from '../../state/world';
import type { Volley } from '../aim';
import { type Hit, MAX_HIT_DAMAGE, storeHit } from '../hit';

const PROJECTILE = ['Body', 'Projectile'] as const;
/** Places in the pool that only an arm with nothing in flight may take. */
const KEPT_FOR_FIRST_SHOTS = 100;
/** Areas of one volley lie this many radii apart. */
const AREA_SPACING = 1.6;

export interface DeliveryRules<Each extends Delivery> {
  fire(world: World, delivery: Each, volley: Volley): void;
  /** Each tick, for each projectile that it has left. False removes the projectile. */
  fly?(world: World, delivery: Each, shot: number): boolean;
  /** Each tick, for a held weapon. */
  whileHeld?(world: World, delivery: Each, player: Player, slot: number): void;
}

/**
 * Makes the volley's projectiles, each at rest in the muzzle and facing the aim, and has `shape` finish each. With
 * the pool nearly full, the damage of one goes into another of the same arm instead.
 */
export function launchEach(world: World, volley: Volley, shape: (shot: number, index: number) => void): void {
  const { Body } = world.components;
  const { hit, from, direction } = volley;
  for (let index = 0; index < volley.stats.count; index++) {
    const isCrowded = world.members.Projectile.length >= POOL_CAPS.Projectile - KEPT_FOR_FIRST_SHOTS;
    const shot = isCrowded && addToNewestShot(world, hit) ? NO_ENTITY : spawnBody(world, PROJECTILE);
    if (shot === NO_ENTITY) continue;
    placeBody(world, shot, from.x, from.y, from.z);
    Body.facingX[shot] = direction.x;
    Body.facingZ[shot] = direction.z;
    storeHit(world, shot, hit);
    shape(shot, index);
  }
}

/** False if the arm has none in flight. */
function addToNewestShot({ members, entities, components: { Body, Projectile } }: World, hit: Hit): boolean {
  let newest = NO_ENTITY;
  for (const shot of members.Projectile) {
    if (Projectile.weapon[shot] !== hit.weapon || Projectile.billed[shot] !== hit.billed) continue;
    if (Projectile.owner[shot] !== hit.owner.index || entities.isLeaving(shot)) continue;
    if (newest === NO_ENTITY || Body.serial[shot] > Body.serial[newest]) newest = shot;
  }
  if (newest === NO_ENTITY) return false;
  Projectile.damage[newest] = Math.min(MAX_HIT_DAMAGE, Projectile.damage[newest] + hit.damage);
  return true;
}

export function setLifeTicks({ components: { Projectile } }: World, shot: number, ticks: number): void {
  Projectile.ticksLeft[shot] = Projectile.lifeTicks[shot] = ticks;
}

/** 1 in the tick in which it first flies. */
export function ageTicksOf({ components: { Projectile } }: World, shot: number): number {
  return Projectile.lifeTicks[shot] - Projectile.ticksLeft[shot];
}

export function ownerOfShot({ players, components: { Projectile } }: World, shot: number): Player {
  return players[Projectile.owner[shot]];
}

/** 0, 1, -1, 2, -2: the first of a volley goes true, and the rest to either side in turn. */
export function placeInVolley(index: number): number {
  return ((index + 1) >> 1) * (index & 1 ? 1 : -1);
}

/** Turns a new projectile to its place in the fan, which goes all the way round under the rule `around`. */
export function fanOut(world: World, { stats, direction }: Volley, shot: number, index: number): void {
  const { Body, Projectile } = world.components;
  const { targeting, delivery } = stats.weapon;
  const spreadDegrees = 'spreadDegrees' in delivery ? delivery.spreadDegrees : 0;
  const angle = placeInVolley(index) * (targeting.rule === 'around' ? TAU / stats.count : radians(spreadDegrees));
  const sine = sin(angle);
  const cosine = cos(angle);
  Projectile.turn[shot] = angle;
  Body.facingX[shot] = direction.x * cosine + direction.z * sine;
  Body.facingZ[shot] = direction.z * cosine - direction.x * sine;
}

/** Where an area of the volley lies: the first on the aim, the rest to either side of it. */
export function placeOfArea({ hit, stats, from, to, direction }: Volley, radius: number, index: number): Point3 {
  const centre = stats.weapon.targeting.rule === 'around' ? from : to;
  const aside = placeInVolley(index) * radius * hit.sizeMultiplier * AREA_SPACING;
  return { x: centre.x + direction.z * aside, y: centre.y, z: centre.z - direction.x * aside };
}

/** For a projectile whose place is worked out and not flown to: its velocity follows from where it has got to. */
export function deriveVelocity({ components: { Body } }: World, shot: number): void {
  Body.velocityX[shot] = (Body.x[shot] - Body.previousX[shot]) * TICKS_PER_SECOND;
  Body.velocityY[shot] = (Body.y[shot] - Body.previousY[shot]) * TICKS_PER_SECOND;
  Body.velocityZ[shot] = (Body.z[shot] - Body.previousZ[shot]) * TICKS_PER_SECOND;
}

/** The height of the surface under a projectile. Undefined outside the barrier. */
export function floorUnder(world: World, shot: number): number | undefined {
  const { radius } = world.terrain.arena;
  const floor = placeOf(world, shot);
  world.terrain.dropOntoFooting(floor);
  return floor.x * floor.x + floor.z * floor.z < radius * radius ? floor.y : undefined;
}
