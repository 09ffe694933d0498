// A fan has left the crowd and become a projectile that walks. So nothing that looks for enemies can find it.
import type { DeliveryOf } from '../../../content/schemas/delivery';
import { cos, length2, sin } from '../../../core/maths';
import { SECONDS_PER_TICK, ticksOf } from '../../../core/time';
import type { Point2 } from '../../../core/vectors';
import { collide, Mover } from '../../arena/collision';
import { NO_ENTITY } from '../../ecs/components';
import { placeBody, placeOf } from '../../rules/bodies';
import { emitAt } from '../../rules/emit';
import { dismiss } from '../../rules/enemies';
import type { Player } from '../../state/player';
import type { World } from '../../state/world';
import type { Volley } from '../aim';
import { hitEverybodyAround } from '../areas';
import { findLoose } from '../captives';
import { armOf, hitOfShot } from '../hit';
import { findNearestTarget } from '../targeting';
import { LURE_TICKS, lure } from './decoy';
import { ageTicksOf, type DeliveryRules, isPulse, launchOne, ownerOfShot, setLifeTicks } from './delivery';

/** All in u. Its Body's place is its middle. */
const BODY_RADIUS = 0.45;
/** Recruits come from this near the aim. */
const RECRUIT_RADIUS = 5;
/** Enemies this near turn on the fan, and fans this near each other step apart. */
const PROVOKE_RADIUS = 1.2;
const ELBOW_ROOM = 1.5;
/** With nobody to fight it keeps a place of its own on a ring round the Performer. */
const RING_RADIUS = 3;
const GOLDEN_ANGLE = 2.399963;
/** One that is left this many leashes behind turns up beside the Performer. */
const LOST_LEASHES = 3;
/** In u/s. */
const CLIMB_SPEED = 9;
const DROP_SPEED = 14;
/** It slows down so as to arrive in this time. */
const ARRIVAL_SECONDS = 0.2;

const mover = new Mover();

export const RECRUIT: DeliveryRules<DeliveryOf<'recruit'>> = { fire: recruitFans, fly: playFan };

function fansOf({ members, components: { Projectile }, content }: World, { index }: Player): number[] {
  return members.Projectile.filter(
    (shot) =>
      Projectile.owner[shot] === index && content.arms.list[Projectile.weapon[shot]].delivery.type === 'recruit',
  );
}

function recruitFans(world: World, delivery: DeliveryOf<'recruit'>, { hit, stats, to, direction }: Volley): void {
  const { Body, Projectile } = world.components;
  const room = Math.min(stats.count, delivery.most - fansOf(world, hit.owner).length);
  if (room <= 0) return;
  for (const enemy of findLoose(world, to, RECRUIT_RADIUS).slice(0, room)) {
    const place = { x: Body.x[enemy], y: Body.y[enemy] + BODY_RADIUS, z: Body.z[enemy] };
    const fan = launchOne(world, hit, place, direction);
    if (fan === NO_ENTITY) return;
    dismiss(world, enemy);
    Body.radius[fan] = BODY_RADIUS;
    Projectile.speed[fan] = delivery.speed * stats.speedMultiplier;
    setLifeTicks(world, fan, ticksOf(delivery.seconds * hit.durationMultiplier));
    emitAt(world, hit.owner.index, place, { type: 'weapon-sprung', weapon: armOf(world, hit).id });
  }
}

function playFan(world: World, delivery: DeliveryOf<'recruit'>, fan: number): boolean {
  if ((ageTicksOf(world, fan) - 1) % LURE_TICKS === 0) {
    chooseWay(world, delivery, fan);
    lure(world, placeOf(world, fan), PROVOKE_RADIUS);
  }
  walk(world, fan);
  if (isPulse(world, fan, delivery.pulseSeconds)) brawl(world, delivery, fan);
  return true;
}

function chooseWay(world: World, { leash }: DeliveryOf<'recruit'>, fan: number): void {
  const { Body, Projectile } = world.components;
  const owner = ownerOfShot(world, fan);
  const { motor } = owner;
  const strayOf = (entity: number): number => length2(Body.x[entity] - motor.x, Body.z[entity] - motor.z);
  if (strayOf(fan) > leash * LOST_LEASHES) placeBody(world, fan, motor.x, motor.y + BODY_RADIUS, motor.z);
  const place = placeOf(world, fan);
  const foe = findNearestTarget(world, place, leash, (enemy) => strayOf(enemy) - Body.radius[enemy] > leash);
  const bearing = Body.serial[fan] * GOLDEN_ANGLE;
  const way: Point2 =
    foe === NO_ENTITY
      ? { x: motor.x + sin(bearing) * RING_RADIUS - place.x, z: motor.z + cos(bearing) * RING_RADIUS - place.z }
      : { x: Body.x[foe] - place.x, z: Body.z[foe] - place.z };
  const distance = length2(way.x, way.z) + 1e-6;
  const gap = foe === NO_ENTITY ? distance : distance - Body.radius[foe] - BODY_RADIUS;
  const speed = Math.min(Projectile.speed[fan], gap / ARRIVAL_SECONDS);
  Body.facingX[fan] = way.x / distance;
  Body.facingZ[fan] = way.z / distance;
  Body.velocityX[fan] = Body.facingX[fan] * speed;
  Body.velocityZ[fan] = Body.facingZ[fan] * speed;
  for (const other of fansOf(world, owner)) {
    const [dx, dz] = [place.x - Body.x[other], place.z - Body.z[other]];
    const apart = length2(dx, dz) + 1e-6;
    const push = Math.max(0, ELBOW_ROOM - apart) / ARRIVAL_SECONDS / apart;
    Body.velocityX[fan] += dx * push;
    Body.velocityZ[fan] += dz * push;
  }
}

/** By the same collision as everybody else. Like the crowd that it came from, it climbs walls. */
function walk({ components: { Body }, terrain, content }: World, fan: number): void {
  const step = length2(Body.velocityX[fan], Body.velocityZ[fan]) * SECONDS_PER_TICK;
  const seconds = SECONDS_PER_TICK * Math.min(1, (0.9 * BODY_RADIUS) / (step + 1e-9));
  const footY = Body.y[fan] - BODY_RADIUS;
  mover.radius = BODY_RADIUS;
  mover.stepHeight = content.config.movement.stepHeight;
  mover.fromX = Body.x[fan];
  mover.fromZ = Body.z[fan];
  mover.x = Body.x[fan] + Body.velocityX[fan] * seconds;
  mover.y = footY;
  mover.z = Body.z[fan] + Body.velocityZ[fan] * seconds;
  collide(terrain, mover);
  const rise = (mover.isAtWall ? CLIMB_SPEED : -DROP_SPEED) * SECONDS_PER_TICK;
  Body.x[fan] = mover.x;
  Body.y[fan] = Math.max(mover.floorY, footY + rise) + BODY_RADIUS;
  Body.z[fan] = mover.z;
}

function brawl(world: World, delivery: DeliveryOf<'recruit'>, fan: number): void {
  const { Projectile } = world.components;
  const place = placeOf(world, fan);
  const radius = delivery.radius * Projectile.sizeMultiplier[fan];
  const [minY, maxY] = [place.y - radius, place.y + radius];
  const foes = world.crowdGrid.findVictims(place, radius, minY, maxY).length;
  Projectile.activeTicks[fan] = foes > 0 ? ticksOf(delivery.pulseSeconds) : 0;
  if (foes === 0) return;
  hitEverybodyAround(world, hitOfShot(world, fan), place, radius, minY, maxY);
  // From both, so that its age, and with it the beat of its blows, stays the same.
  const worn = Math.min(Projectile.ticksLeft[fan], Math.round((foes * delivery.wearSeconds) / SECONDS_PER_TICK));
  Projectile.ticksLeft[fan] -= worn;
  Projectile.lifeTicks[fan] -= worn;
}
