// Turns wishes and contacts into motion over the floor plan.
import { SECONDS_PER_TICK, ticksOf } from '../../core/time';
import { Gait } from '../ecs/components';
import type { Crowd } from './crowd';
import { Row } from './crowd-batch';
import { MAX_STEP } from './crowd-grid';
import { TILE_SIZE } from './ground-tables';

const { X, Y, Z, RADIUS, WISH_X, WISH_Z, WISH_SPEED, PUSH_X, PUSH_Z, OVERLAP_AHEAD, GROUND_Y } = Row;
const { climbing: CLIMBING, falling: FALLING } = Gait;
const TICK_SECONDS = SECONDS_PER_TICK;
const TILES_PER_UNIT = 1 / TILE_SIZE;
const LONGEST_STEP = MAX_STEP;

const TURN_SHARE = 0.2;
/** A falling body has this share of its agility, so a throw carries. */
const AIR_AGILITY_SHARE = 0.15;
/** A body that makes less than this share of its own speed is blocked. */
const BLOCKED_SHARE = 0.4;
/** A climber has its hands full, and presses on at this share of its speed. */
const CLIMBING_PACE_SHARE = 0.45;
/** Waiting is counted up to this many times the shortest patience, which is a little over the longest. */
const MAX_WAIT_PATIENCES = 6;

export function walkCrowd(crowd: Crowd): void {
  const { x, z, previousX, previousY, previousZ, velocityX, velocityZ, facingX, facingZ } = crowd.Body;
  const { gait, blockedTicks } = crowd.Enemy;
  const { rows, rowOf, entities, count, nearScenery } = crowd.batch;
  const tuning = crowd.tuning;
  const { braking, separation } = tuning;
  const agility = Math.min(1, tuning.agility * TICK_SECONDS);
  const longestWait = ticksOf(tuning.patienceSeconds * MAX_WAIT_PATIENCES);
  const { heights, cellsPerSide } = crowd.terrain.arena;
  const { paces, grips, driftsX, driftsZ } = crowd.terrain;
  const { clearTiles } = crowd;
  let nearSceneryCount = 0;

  for (let i = 0; i < count; i++) {
    const enemy = entities[i];
    const row = rowOf[enemy];
    const fromX = (previousX[enemy] = rows[row | X]);
    const fromZ = (previousZ[enemy] = rows[row | Z]);
    previousY[enemy] = rows[row | Y];
    const wayX = rows[row | WISH_X];
    const wayZ = rows[row | WISH_Z];
    const cell =
      ((fromZ * TILES_PER_UNIT + cellsPerSide) >> 1) * cellsPerSide + ((fromX * TILES_PER_UNIT + cellsPerSide) >> 1);
    const wishSpeed = rows[row | WISH_SPEED] * paces[cell];

    // Flags are multiplied in, since a branch on them would be mispredicted body after body.
    const pace = wishSpeed * (1 - (1 - CLIMBING_PACE_SHARE) * +(gait[enemy] === CLIMBING));
    const blend = Math.min(1, agility * grips[cell]) * (1 - (1 - AIR_AGILITY_SHARE) * +(gait[enemy] === FALLING));
    const speedX = (velocityX[enemy] += (wayX * pace - velocityX[enemy]) * blend);
    const speedZ = (velocityZ[enemy] += (wayZ * pace - velocityZ[enemy]) * blend);
    // Only its own headway is braked; a shove goes through.
    const headway = speedX * wayX + speedZ * wayZ;
    const freeShare = 1 - rows[row | OVERLAP_AHEAD] * braking;
    const braked = headway * +(headway > 0) * (1 - freeShare * +(freeShare > 0));
    let stepX = (speedX - wayX * braked + driftsX[cell]) * TICK_SECONDS + rows[row | PUSH_X] * separation;
    let stepZ = (speedZ - wayZ * braked + driftsZ[cell]) * TICK_SECONDS + rows[row | PUSH_Z] * separation;
    // A step shorter than the radius cannot carry the centre into a wall.
    const safeStep = rows[row | RADIUS] * 0.9;
    const stepSquared = stepX * stepX + stepZ * stepZ;
    if (stepSquared > safeStep * safeStep || stepSquared > LONGEST_STEP * LONGEST_STEP) {
      const scale = Math.min(safeStep, LONGEST_STEP) / Math.sqrt(stepSquared);
      stepX *= scale;
      stepZ *= scale;
    }
    const column = ((x[enemy] = fromX + stepX) * TILES_PER_UNIT + cellsPerSide) | 0;
    const line = ((z[enemy] = fromZ + stepZ) * TILES_PER_UNIT + cellsPerSide) | 0;
    rows[row | GROUND_Y] = heights[(line >> 1) * cellsPerSide + (column >> 1)];
    if (clearTiles[line * 2 * cellsPerSide + column] === 0) nearScenery[nearSceneryCount++] = enemy;

    const turnedX = facingX[enemy] + (wayX - facingX[enemy]) * TURN_SHARE;
    const turnedZ = facingZ[enemy] + (wayZ - facingZ[enemy]) * TURN_SHARE;
    const toUnit = 1 / Math.sqrt(turnedX * turnedX + turnedZ * turnedZ);
    facingX[enemy] = turnedX * toUnit;
    facingZ[enemy] = turnedZ * toUnit;

    const isBlocked = +(stepX * wayX + stepZ * wayZ < wishSpeed * TICK_SECONDS * BLOCKED_SHARE);
    const waited = blockedTicks[enemy];
    blockedTicks[enemy] = waited + (isBlocked & +(waited < longestWait)) - ((1 - isBlocked) & +(waited > 0));
  }
  crowd.batch.nearSceneryCount = nearSceneryCount;
}
