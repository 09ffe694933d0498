import { Gait } from '../ecs/components';
import { type Crowd, inBlocks, TargetRow } from './crowd';
import { NO_ROW, Row } from './crowd-batch';

const { X, Y, Z, RADIUS, WISH_X, WISH_Z, WISH_SPEED, IS_FOOTED, PUSH_X, PUSH_Z, SUPPORT_Y, LENGTH } = Row;
const { X: TARGET_X, Y: TARGET_Y, Z: TARGET_Z, LENGTH: TARGET_LENGTH } = TargetRow;
const { VELOCITY_X, VELOCITY_Z, PACE, IS_HUNTED } = TargetRow;
const { walking: WALKING, carried: CARRIED } = Gait;

/** Bodies press this far into the Performer, so that they surely touch. */
const PRESS_DEPTH = 0.12;
/** They slow down over this last stretch. */
const ARRIVAL_DISTANCE = 0.3;
/** A body this far below the Performer's feet cannot reach them, and keeps looking for a way up. */
const OUT_OF_REACH_BELOW = 0.7;
/** Within this distance everybody comes straight on, and from this much farther a detour grows no more. In u. */
const STRAIGHT_DISTANCE = 2.5;
const DETOUR_DISTANCE = 12;
/** For each u of detour: how many seconds of the target's way are allowed for, and how many u a flanker swings wide. */
const LEAD_SECONDS = 0.16;
const FLANK_WIDTH = 1.1;
const FAR_AWAY = 1e6;
const NO_SUPPORT = -1e9;

/** Copies the crowd into the batch and decides what each body wants. */
export function gatherCrowd(crowd: Crowd, highestEntity: number): void {
  assignRows(crowd, highestEntity);
  const { rows, count } = crowd.batch;
  // The row of a carried body stays blank: with no radius and no place, it touches nobody.
  const { small, large } = crowd.grid;
  rows.fill(0, 0, (small.count + large.count) * LENGTH);
  if (count < small.count + large.count)
    for (let slot = 0; slot < small.count + large.count; slot++) rows[(slot * LENGTH) | X] = FAR_AWAY;
  inBlocks(crowd, count, fillRows);
}

function assignRows({ batch, Enemy: { gait }, grid: { small, large } }: Crowd, highestEntity: number): void {
  const { rowOf, entities } = batch;
  const end = highestEntity + 1;
  rowOf.fill(NO_ROW, 0, end);
  for (let slot = 0; slot < small.count; slot++) rowOf[small.ids[slot]] = slot * LENGTH;
  for (let slot = 0; slot < large.count; slot++) rowOf[large.ids[slot]] = (small.count + slot) * LENGTH;
  let count = 0;
  for (let entity = 0; entity < end; entity++) {
    entities[count] = entity;
    count += +(rowOf[entity] >= 0) & +(gait[entity] !== CARRIED);
  }
  batch.count = count;
}

function fillRows(crowd: Crowd, first: number, end: number): void {
  const { rows, rowOf, entities } = crowd.batch;
  const { x, y, z, radius } = crowd.Body;
  const { gait, speed, target, towerRow, lead, flank, steerX, steerZ, steerTicks } = crowd.Enemy;
  const { targets } = crowd;
  const stopMargin = crowd.movement.radius - PRESS_DEPTH;
  for (let i = first; i < end; i++) {
    const enemy = entities[i];
    const row = rowOf[enemy];
    const goal = (towerRow[enemy] || target[enemy]) * TARGET_LENGTH;
    const dx = targets[goal | TARGET_X] - (rows[row | X] = x[enemy]);
    const dz = targets[goal | TARGET_Z] - (rows[row | Z] = z[enemy]);
    const ownY = (rows[row | Y] = y[enemy]);
    const ownRadius = (rows[row | RADIUS] = radius[enemy]);
    rows[row | IS_FOOTED] = +(gait[enemy] === WALKING);
    rows[row | SUPPORT_Y] = NO_SUPPORT;

    const distance = Math.sqrt(dx * dx + dz * dz) + 1e-6;
    const inverse = 1 / distance;
    const reachable = distance - ownRadius - stopMargin;
    const isArriving = reachable < ARRIVAL_DISTANCE && ownY > targets[goal | TARGET_Y] - OUT_OF_REACH_BELOW;
    const gap = isArriving ? reachable : ARRIVAL_DISTANCE;
    // The Performer shoulders through the crowd: the bodies give way, never the other way round.
    if (gap < 0) {
      rows[row | PUSH_X] = dx * gap * inverse;
      rows[row | PUSH_Z] = dz * gap * inverse;
    }

    if (steerTicks[enemy] > 0) {
      steerTicks[enemy]--;
      const steerSpeed = Math.sqrt(steerX[enemy] * steerX[enemy] + steerZ[enemy] * steerZ[enemy]);
      rows[row | WISH_X] = steerX[enemy] / (steerSpeed + 1e-6);
      rows[row | WISH_Z] = steerZ[enemy] / (steerSpeed + 1e-6);
      rows[row | WISH_SPEED] = steerSpeed;
    } else {
      const detour = Math.min(DETOUR_DISTANCE, Math.max(0, distance - STRAIGHT_DISTANCE)) * targets[goal | IS_HUNTED];
      const ahead = lead[enemy] * detour * LEAD_SECONDS;
      const aside = flank[enemy] * detour * FLANK_WIDTH * inverse;
      const wayX = dx + targets[goal | VELOCITY_X] * ahead + dz * aside;
      const wayZ = dz + targets[goal | VELOCITY_Z] * ahead - dx * aside;
      const toUnit = 1 / (Math.sqrt(wayX * wayX + wayZ * wayZ) + 1e-6);
      rows[row | WISH_X] = wayX * toUnit;
      rows[row | WISH_Z] = wayZ * toUnit;
      rows[row | WISH_SPEED] = gap > 0 ? speed[enemy] * targets[goal | PACE] * gap * (1 / ARRIVAL_DISTANCE) : 0;
    }
  }
}

/** Cuts the speed that each slowed or stunned body wishes for. */
export function hinderCrowd({ batch, Enemy }: Crowd, tick: number): void {
  const { rows, rowOf, entities, count } = batch;
  const { slowUntilTick, slowShare, stunUntilTick } = Enemy;
  for (let i = 0; i < count; i++) {
    const enemy = entities[i];
    if (stunUntilTick[enemy] > tick) rows[rowOf[enemy] | WISH_SPEED] = 0;
    else if (slowUntilTick[enemy] > tick) rows[rowOf[enemy] | WISH_SPEED] *= 1 - slowShare[enemy];
  }
}
