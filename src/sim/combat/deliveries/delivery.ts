// What a delivery is, and the parts that several of them share.
import type { Delivery } from '../../../content/schemas/delivery';
import { cos, radians, sin, TAU } from '../../../core/maths';
import { TICKS_PER_SECOND, ticksOf } from '../../../core/time';
import type { Point2, Point3 } from '../../../core/vectors';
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
  for (let index = 0; index < volley.stats.count; index++) {
    const shot = launchOne(world, volley.hit, volley.from, volley.direction);
    if (shot !== NO_ENTITY) shape(shot, index);
  }
}

/** NO_ENTITY when the pool has no room for it. */
export function launchOne(world: World, hit: Hit, from: Point3, facing: Point2): number {
  const { Body } = world.components;
  const isCrowded = world.members.Projectile.length >= POOL_CAPS.Projectile - KEPT_FOR_FIRST_SHOTS;
  const shot = isCrowded && addToNewestShot(world, hit) ? NO_ENTITY : spawnBody(world, PROJECTILE);
  if (shot === NO_ENTITY) return shot;
  placeBody(world, shot, from.x, from.y, from.z);
  Body.facingX[shot] = facing.x;
  Body.facingZ[shot] = facing.z;
  storeHit(world, shot, hit);
  return shot;
}

export function facingOf({ components: { Body } }: World, shot: number): Point2 {
  return { x: Body.facingX[shot], z: Body.facingZ[shot] };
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

/** True in its first tick, and then once in each such time. */
export function isPulse(world: World, shot: number, seconds: number): boolean {
  return (ageTicksOf(world, shot) - 1) % ticksOf(seconds) === 0;
}

export function ownerOfShot({ players, components: { Projectile } }: World, shot: number): Player {
  return players[Projectile.owner[shot]];
}

/** 0, 1, -1, 2, -2: the first of a volley goes true, and the rest to either side in turn. */
export function placeInVolley(index: number): number {
  return ((index + 1) >> 1) * (index & 1 ? 1 : -1);
}

/** Turns a new projectile to its place in the fan, which goes all the way round under the rule `around`. */
export function fanOut(world: World, volley: Volley, shot: number, index: number): void {
  const { targeting, delivery } = volley.stats.weapon;
  if (targeting.rule === 'around') return fanAllRound(world, volley, shot, index);
  const spreadDegrees = 'spreadDegrees' in delivery ? delivery.spreadDegrees : 0;
  turnFromAim(world, volley, shot, placeInVolley(index) * radians(spreadDegrees));
}

export function fanAllRound(world: World, volley: Volley, shot: number, index: number): void {
  turnFromAim(world, volley, shot, placeInVolley(index) * (TAU / volley.stats.count));
}

function turnFromAim(
  { components: { Body, Projectile } }: World,
  { direction }: Volley,
  shot: number,
  angle: number,
): void {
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

/** Stands a projectile `lift` above the floor at a place. Outside the barrier it keeps its height. */
export function placeOnFloor(world: World, shot: number, { x, z }: Point2, lift: number): void {
  const y = world.components.Body.y[shot];
  placeBody(world, shot, x, y, z);
  placeBody(world, shot, x, (floorUnder(world, shot) ?? y - lift) + lift, z);
}

/** The height of the surface under a projectile. Undefined outside the barrier. */
export function floorUnder(world: World, shot: number): number | undefined {
  const { radius } = world.terrain.arena;
  const floor = placeOf(world, shot);
  world.terrain.dropOntoFooting(floor);
  return floor.x * floor.x + floor.z * floor.z < radius * radius ? floor.y : undefined;
}
