// Keeps bodies out of walls and props, finds their floor, and says who climbs what they met.
import { MAX_FOOT_RADIUS } from '../../core/ground-grid';
import { radians, tan } from '../../core/maths';
import { SECONDS_PER_TICK } from '../../core/time';
import { collide } from '../arena/collision';
import type { World } from '../world';
import { checkClimb, type ContactOutcome } from './climb-check';
import { Row } from './crowd-batch';

const { X, Y, Z, RADIUS, WISH_X, WISH_Z, GROUND_Y, IS_ON_WALL } = Row;

/** The cosine of the widest angle at which a body still presses into a wall instead of sliding along it. */
const WALL_ALIGNMENT = 0.15;
/** Props are climbed only to get at a Performer who has a higher floor, this near. */
const PERCH_DISTANCE = 3;

export function touchScenery(world: World): void {
  const { x, z } = world.components.Body;
  const { kind } = world.components.Enemy;
  const { rows, rowOf, nearScenery, nearSceneryCount } = world.crowdBatch;
  const { terrain } = world;
  const { mover, onSceneryContact } = world.scratch;
  mover.maxSlope = tan(radians(world.content.config.movement.slopeLimitDegrees));
  const { climbsByKind } = world.crowdGrid;
  // A climber takes every lip at its climbing speed; a heavy steps over what the Performer can.
  const climberStep = world.content.config.crowd.climbSpeed * SECONDS_PER_TICK;
  const heavyStep = world.content.config.movement.stepHeight;
  for (let i = 0; i < nearSceneryCount; i++) {
    const enemy = nearScenery[i];
    const row = rowOf[enemy];
    const climbs = climbsByKind[kind[enemy]];
    mover.x = x[enemy];
    mover.y = rows[row | Y];
    mover.z = z[enemy];
    mover.fromX = rows[row | X];
    mover.fromZ = rows[row | Z];
    mover.radius = Math.min(rows[row | RADIUS], MAX_FOOT_RADIUS);
    mover.stepHeight = climbs * climberStep + (1 - climbs) * heavyStep;
    collide(terrain, mover);
    x[enemy] = mover.x;
    z[enemy] = mover.z;
    rows[row | GROUND_Y] = mover.floorY;
    if (!mover.isBlocked) continue;
    const isPressing = rows[row | WISH_X] * mover.normalX + rows[row | WISH_Z] * mover.normalZ <= -WALL_ALIGNMENT;
    const outcome = climbs === 0 ? 'no-climber' : isPressing ? lookForWayUp(world) : 'glancing';
    rows[row | IS_ON_WALL] = +(outcome === 'climb');
    onSceneryContact?.(enemy, outcome);
  }
}

function isUnderPerch({ state, scratch: { mover } }: World): boolean {
  const player = state.player.motor;
  const dx = player.x - mover.x;
  const dz = player.z - mover.z;
  return player.floorY > mover.y && dx * dx + dz * dz < PERCH_DISTANCE * PERCH_DISTANCE;
}

function lookForWayUp(world: World): ContactOutcome {
  const { terrain, content } = world;
  const { mover, climbCheck: check } = world.scratch;
  if (!mover.isAtWall && !isUnderPerch(world)) return 'goes-round';
  check.x = mover.x;
  check.y = mover.y;
  check.z = mover.z;
  check.radius = mover.radius;
  check.headingX = -mover.normalX;
  check.headingZ = -mover.normalZ;
  check.contactX = mover.isAtWall ? mover.contactX : mover.x - mover.normalX * mover.radius;
  check.contactZ = mover.isAtWall ? mover.contactZ : mover.z - mover.normalZ * mover.radius;
  check.tolerance = content.config.crowd.contactTolerance;
  checkClimb(terrain, check);
  return check.decision;
}
