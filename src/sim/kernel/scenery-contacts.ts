// Keeps bodies out of walls and props, finds their floor, and says who climbs what they met.
import { MAX_FOOT_RADIUS } from '../../core/ground-grid';
import { radians, tan } from '../../core/maths';
import { SECONDS_PER_TICK } from '../../core/time';
import { collide, Mover } from '../arena/collision';
import { checkClimb, ClimbCheck, type ContactOutcome } from './climb-check';
import { type Crowd, TargetRow } from './crowd';

/** The cosine of the widest angle at which a body still presses into a wall instead of sliding along it. */
const WALL_ALIGNMENT = 0.15;
/** Props are climbed only to get at a Performer who has a higher floor, this near. */
const PERCH_DISTANCE = 3;

/** How the vector passes hold a flag that is set. */
const ALL_ONES = -1;

const mover = new Mover();
const check = new ClimbCheck();

export function touchScenery(crowd: Crowd, nearSceneryCount: number): void {
  const { x, y, z, previousX, previousZ, radius } = crowd.Body;
  const { kind } = crowd.Enemy;
  const { nearScenery, wishX, wishZ, groundY, isOnWall } = crowd.work;
  const { terrain, onSceneryContact } = crowd;
  mover.maxSlope = tan(radians(crowd.movement.slopeLimitDegrees));
  const { climbsByKind } = crowd.grid;
  // A climber takes every lip at its climbing speed; a heavy steps over what the Performer can.
  const climberStep = crowd.tuning.climbSpeed * SECONDS_PER_TICK;
  const heavyStep = crowd.movement.stepHeight;
  for (let i = 0; i < nearSceneryCount; i++) {
    const enemy = nearScenery[i];
    const climbs = climbsByKind[kind[enemy]];
    mover.x = x[enemy];
    mover.y = y[enemy];
    mover.z = z[enemy];
    mover.fromX = previousX[enemy];
    mover.fromZ = previousZ[enemy];
    mover.radius = Math.min(radius[enemy], MAX_FOOT_RADIUS);
    mover.stepHeight = climbs * climberStep + (1 - climbs) * heavyStep;
    collide(terrain, mover);
    x[enemy] = mover.x;
    z[enemy] = mover.z;
    groundY[enemy] = mover.floorY;
    if (!mover.isBlocked) continue;
    const isPressing = wishX[enemy] * mover.normalX + wishZ[enemy] * mover.normalZ <= -WALL_ALIGNMENT;
    const outcome = climbs === 0 ? 'no-climber' : isPressing ? lookForWayUp(crowd, enemy, mover, check) : 'glancing';
    if (outcome === 'climb') isOnWall[enemy] = ALL_ONES;
    onSceneryContact?.(enemy, outcome, mover, check);
  }
}

function isUnderPerch({ targets, Enemy }: Crowd, enemy: number, mover: Mover): boolean {
  const goal = Enemy.target[enemy] * TargetRow.LENGTH;
  const dx = targets[goal | TargetRow.X] - mover.x;
  const dz = targets[goal | TargetRow.Z] - mover.z;
  return targets[goal | TargetRow.FLOOR_Y] > mover.y && dx * dx + dz * dz < PERCH_DISTANCE * PERCH_DISTANCE;
}

function lookForWayUp(crowd: Crowd, enemy: number, mover: Mover, check: ClimbCheck): ContactOutcome {
  if (!mover.isAtWall && !isUnderPerch(crowd, enemy, mover)) return 'goes-round';
  check.x = mover.x;
  check.y = mover.y;
  check.z = mover.z;
  check.radius = mover.radius;
  check.headingX = -mover.normalX;
  check.headingZ = -mover.normalZ;
  check.contactX = mover.isAtWall ? mover.contactX : mover.x - mover.normalX * mover.radius;
  check.contactZ = mover.isAtWall ? mover.contactZ : mover.z - mover.normalZ * mover.radius;
  check.tolerance = crowd.tuning.contactTolerance;
  checkClimb(crowd.terrain, check);
  return check.decision;
}
