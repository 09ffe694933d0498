import type { DeliveryOf } from '../../../content/schemas/delivery';
import { length2 } from '../../../core/maths';
import { secondsOf, ticksOf } from '../../../core/time';
import type { Point2 } from '../../../core/vectors';
import { placeOf } from '../../rules/bodies';
import type { World } from '../../state/world';
import type { Volley } from '../aim';
import { applyVictimEffects, spreadEffects } from '../effects';
import { hitOfShot } from '../hit';
import {
  ageTicksOf,
  type DeliveryRules,
  facingOf,
  fanAllRound,
  fanOut,
  isPulse,
  launchEach,
  placeOnFloor,
  setLifeTicks,
} from './delivery';
import { runAlongFloor } from './stampede';

/** Its Body is a ball of this radius in u, which rests on the floor at the middle of the wall. */
const BODY_RADIUS = 1;
/** In u. It holds a body that has pressed this far into it, and hits one that is this far from its face. */
const DEPTH = 0.7;
const HIT_GAP = 0.9;
/** In u/s for each u by which a body has pressed into it. */
const STIFFNESS = 16;
/** In u. Walls that close in stop this far from their middle, and start this far from the Performer at least. */
const SMALLEST_PEN = 1.3;
const PEN_CLEARANCE = 1;

export const WALL: DeliveryRules<DeliveryOf<'wall'>> = { fire: raiseWalls, fly: holdWall };

function raiseWalls(world: World, delivery: DeliveryOf<'wall'>, volley: Volley): void {
  const { Body, Projectile } = world.components;
  const { hit, from, to, direction } = volley;
  const { encloses, distance, speed } = delivery;
  // A pen never has the Performer inside it, or it would sweep the crowd onto them.
  const away = encloses ? Math.max(length2(to.x - from.x, to.z - from.z), distance + PEN_CLEARANCE) : 0;
  const centre = { x: from.x + direction.x * away, z: from.z + direction.z * away };
  const ahead = encloses ? -distance : distance;
  launchEach(world, volley, (wall, index) => {
    (encloses ? fanAllRound : fanOut)(world, volley, wall, index);
    const facing = facingOf(world, wall);
    placeOnFloor(world, wall, { x: centre.x + facing.x * ahead, z: centre.z + facing.z * ahead }, BODY_RADIUS);
    Body.velocityX[wall] = facing.x * speed;
    Body.velocityZ[wall] = facing.z * speed;
    Body.radius[wall] = BODY_RADIUS;
    Projectile.width[wall] = delivery.width * hit.sizeMultiplier;
    setLifeTicks(world, wall, ticksOf(delivery.seconds * hit.durationMultiplier));
  });
}

function holdWall(world: World, delivery: DeliveryOf<'wall'>, wall: number): boolean {
  const { Body, Projectile } = world.components;
  const hasClosed =
    delivery.encloses && secondsOf(ageTicksOf(world, wall)) * delivery.speed > delivery.distance - SMALLEST_PEN;
  if (hasClosed) Body.velocityX[wall] = Body.velocityZ[wall] = 0;
  if (!runAlongFloor(world, wall)) return false;
  const place = placeOf(world, wall);
  const facing = facingOf(world, wall);
  const floorY = place.y - BODY_RADIUS;
  const halfWidth = Projectile.width[wall] / 2;
  const pressed: number[] = [];
  for (const enemy of world.crowdGrid.findVictims(place, halfWidth + HIT_GAP, floorY - 1, floorY + delivery.height)) {
    const dx = Body.x[enemy] - place.x;
    const dz = Body.z[enemy] - place.z;
    const ahead = dx * facing.x + dz * facing.z;
    const gap = ahead - Body.radius[enemy];
    const isBeside = Math.abs(dx * facing.z - dz * facing.x) > halfWidth + Body.radius[enemy];
    if (isBeside || gap > HIT_GAP || ahead < -Math.max(DEPTH, Body.radius[enemy])) continue;
    pressed.push(enemy);
    if (gap < 0) holdBack(world, delivery, enemy, facing, (hasClosed ? 0 : delivery.speed) - gap * STIFFNESS);
  }
  if (pressed.length === 0 || !isPulse(world, wall, delivery.pulseSeconds)) return true;
  const hit = hitOfShot(world, wall);
  const impact = { ...place, directionX: facing.x, directionZ: facing.z };
  for (const enemy of pressed) applyVictimEffects(world, hit, enemy, impact);
  spreadEffects(world, hit, pressed[0], place);
  return true;
}

/** Has it leave the wall at this speed at least, and leaves alone how it slides along it. */
function holdBack(world: World, delivery: DeliveryOf<'wall'>, enemy: number, facing: Point2, speed: number): void {
  const { Body, Enemy } = world.components;
  const isTooHeavy = world.crowdGrid.massByKind[Enemy.kind[enemy]] > delivery.heaviestMass;
  if (isTooHeavy || enemy === world.state.act.headlinerEntity) return;
  const missing = Math.max(0, speed - Body.velocityX[enemy] * facing.x - Body.velocityZ[enemy] * facing.z);
  Body.velocityX[enemy] += facing.x * missing;
  Body.velocityZ[enemy] += facing.z * missing;
}
