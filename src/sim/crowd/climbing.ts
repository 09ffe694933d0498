// The two separate reasons to climb: scenery in the way, and a neighbour in the way.
import { SECONDS_PER_TICK } from '../../core/time';
import { cellAt } from '../arena/arena';
import { collide } from '../arena/collision';
import { MAX_FOOT_RADIUS } from '../arena/terrain';
import { Gait } from '../components';
import type { World } from '../world';
import { checkClimb } from './climb-check';

/** The cosine of the widest angle at which a body still presses into a wall instead of sliding along it. */
const WALL_ALIGNMENT = 0.15;
/** Props are climbed only to get at a Performer who stands higher, this near. */
const PERCH_DISTANCE = 3;
/** Climbing a neighbour must gain at least this much below the height limit to be worth starting. */
const WORTHWHILE_RISE = 0.6;
/** Over a body's height, so that one layer may walk on heads anywhere. */
const TOPPLE_HEIGHT = 1.2;

/** Corrects the body's new position and leaves its floor in the mover. True when it climbs what it met. */
export function meetScenery(world: World, slot: number): boolean {
  const { x, y, z, previousX, previousZ } = world.components.Body;
  const { entities, radius, wishX, wishZ } = world.crowdBatch;
  const { mover, climbCheck: check } = world.scratch;
  const { crowd, movement } = world.content.config;
  const enemy = entities[slot];
  const { climbs } = world.content.bestiary.list[world.components.Enemy.kind[enemy]];
  mover.x = x[enemy];
  mover.y = y[enemy];
  mover.z = z[enemy];
  mover.fromX = previousX[enemy];
  mover.fromZ = previousZ[enemy];
  mover.radius = Math.min(radius[slot], MAX_FOOT_RADIUS);
  // A climber takes every lip at its climbing speed; a heavy steps over what the Performer can.
  mover.stepHeight = climbs ? crowd.climbSpeed * SECONDS_PER_TICK : movement.stepHeight;
  collide(world.terrain, mover);
  x[enemy] = mover.x;
  z[enemy] = mover.z;
  if (!mover.isBlocked || !climbs) return false;
  if (wishX[slot] * mover.normalX + wishZ[slot] * mover.normalZ > -WALL_ALIGNMENT) return false;
  if (!mover.isAtWall && !isUnderPerch(world, enemy)) return false;

  check.x = mover.x;
  check.y = mover.y;
  check.z = mover.z;
  check.radius = mover.radius;
  check.headingX = -mover.normalX;
  check.headingZ = -mover.normalZ;
  check.contactX = mover.isAtWall ? mover.contactX : mover.x - mover.normalX * mover.radius;
  check.contactZ = mover.isAtWall ? mover.contactZ : mover.z - mover.normalZ * mover.radius;
  check.tolerance = crowd.contactTolerance;
  checkClimb(world.terrain, check);
  return check.decision === 'climb';
}

function isUnderPerch(world: World, enemy: number): boolean {
  const { x, y, z } = world.components.Body;
  const player = world.state.player.motor;
  const dx = player.x - x[enemy];
  const dz = player.z - z[enemy];
  return player.isGrounded && player.y > y[enemy] && dx * dx + dz * dz < PERCH_DISTANCE * PERCH_DISTANCE;
}

export const Pile = { hasRoom: 0, isFull: 1, isTooHigh: 2 } as const;

/** Bodies pile up in a cone round the Performer, and in heaps against ledges. Says how it is at this body's height. */
export function judgePile(world: World, enemy: number): number {
  const { x, y, z } = world.components.Body;
  const { towerHeight, towerRadius } = world.content.config.crowd;
  const player = world.state.player.motor;
  const dx = player.x - x[enemy];
  const dz = player.z - z[enemy];
  const nearness = 1 - Math.sqrt(dx * dx + dz * dz) / towerRadius;
  const heapTop = world.ground.heapTops[cellAt(world.terrain.arena, x[enemy], z[enemy])];
  const room = (nearness > 0 ? Math.max(heapTop, player.y + towerHeight * nearness) : heapTop) - y[enemy];
  if (room < -TOPPLE_HEIGHT) return Pile.isTooHigh;
  return room > (world.components.Enemy.gait[enemy] === Gait.climbing ? 0 : WORTHWHILE_RISE)
    ? Pile.hasRoom
    : Pile.isFull;
}
