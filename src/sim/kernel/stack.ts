// Up and down: who climbs, who rests on whom, who topples and who falls.
import { CELL_SIZE } from '../../core/ground-grid';
import { SECONDS_PER_TICK, ticksOf } from '../../core/time';
import { Gait } from '../ecs/components';
import { type Crowd, inBlocks, TargetRow } from './crowd';
import { Row } from './crowd-batch';

const { X, Y, Z, WISH_X, WISH_Z, SUPPORT_Y, IS_LOADED, HANDHOLDS, GROUND_Y, IS_ON_WALL } = Row;
const { X: TARGET_X, Z: TARGET_Z, CONE_Y, CONE_HEIGHT, CONE_RADIUS, PACE, LENGTH: TARGET_LENGTH } = TargetRow;
const { walking: WALKING, climbing: CLIMBING, falling: FALLING } = Gait;
const TICK_SECONDS = SECONDS_PER_TICK;
const CELLS_PER_UNIT = 1 / CELL_SIZE;

/** Walkers follow the ground down by this much a tick without falling. */
const FOOTING_REACH = 0.2;
/** Climbing a neighbour must gain at least this much below the height limit to be worth starting. */
const WORTHWHILE_RISE = 0.6;
/** Over a body's height, so that one layer may walk on heads anywhere. */
const TOPPLE_HEIGHT = 1.2;
/** A body on a pile that is too high tumbles off backward, at these speeds in u/s. */
const TOPPLE_SPEED = 6;
const TOPPLE_HOP_SPEED = 3;
const MAX_FALL_SPEED = 20;

export function stackCrowd(crowd: Crowd): void {
  inBlocks(crowd, crowd.batch.count, stackBlock);
}

function stackBlock(crowd: Crowd, first: number, end: number): void {
  const { y, velocityX, velocityY, velocityZ, serial } = crowd.Body;
  const { gait, blockedTicks, target, towerRow } = crowd.Enemy;
  const { rows, rowOf, entities } = crowd.batch;
  const { gravity, climbSpeed, patienceSeconds } = crowd.tuning;
  const patienceTicks = ticksOf(patienceSeconds);
  const { heapTops, targets } = crowd;
  const { cellsPerSide } = crowd.terrain.arena;
  const half = cellsPerSide / 2;

  for (let i = first; i < end; i++) {
    const enemy = entities[i];
    const row = rowOf[enemy];
    const fromY = rows[row | Y];
    const groundY = rows[row | GROUND_Y];
    const supportY = rows[row | SUPPORT_Y];
    const was = gait[enemy];

    // Bodies pile up in a cone round their target, and in heaps against ledges.
    const x = rows[row | X];
    const z = rows[row | Z];
    const heapTop = heapTops[((z * CELLS_PER_UNIT + half) | 0) * cellsPerSide + ((x * CELLS_PER_UNIT + half) | 0)];
    const goal = (towerRow[enemy] || target[enemy]) * TARGET_LENGTH;
    const coneRadius = targets[goal | CONE_RADIUS];
    const dx = targets[goal | TARGET_X] - x;
    const dz = targets[goal | TARGET_Z] - z;
    const apartSquared = dx * dx + dz * dz;
    const isNear = apartSquared < coneRadius * coneRadius;
    const isDown = +(was === WALKING) & +(fromY === groundY) & +(supportY <= groundY) & +(rows[row | IS_ON_WALL] === 0);
    if ((isDown & +!isNear & +(heapTop - fromY <= WORTHWHILE_RISE)) === 1) continue;

    let room = heapTop - fromY;
    if (isNear) {
      const coneTop = targets[goal | CONE_Y] + targets[goal | CONE_HEIGHT] * (1 - Math.sqrt(apartSquared) / coneRadius);
      room = Math.max(room, coneTop - fromY);
    }
    // Patience differs from body to body, so that a few climb while the rest stand firm under them.
    const patience = patienceTicks + ((patienceTicks * (serial[enemy] & 15)) >> 2);
    const pace = targets[goal | PACE];
    const climbStep = climbSpeed * pace * TICK_SECONDS;
    const isFree = 1 - rows[row | IS_LOADED];
    const hasRoom = +(room > WORTHWHILE_RISE * +(was !== CLIMBING));
    const climbsBodies =
      hasRoom & isFree & +(blockedTicks[enemy] * pace * pace >= patience) & +(rows[row | HANDHOLDS] > 0);
    const isClimbing = (climbsBodies | rows[row | IS_ON_WALL]) === 1;
    if (isDown === 1 && !isClimbing) continue;

    // One that has just stopped climbing waits its turn again, or it would flicker between the two.
    if (was === CLIMBING && !isClimbing) blockedTicks[enemy] = 0;
    const restY = supportY > groundY ? supportY : groundY;
    const isOnBodies = supportY > groundY && fromY - supportY <= FOOTING_REACH;
    if (room < -TOPPLE_HEIGHT && isOnBodies && was !== FALLING && !isClimbing && isFree === 1) {
      velocityX[enemy] = -rows[row | WISH_X] * TOPPLE_SPEED;
      velocityZ[enemy] = -rows[row | WISH_Z] * TOPPLE_SPEED;
      velocityY[enemy] = TOPPLE_HOP_SPEED;
    }
    if (velocityY[enemy] <= 0 && (isClimbing || fromY - restY <= FOOTING_REACH * +(was === WALKING))) {
      // On a wall, the one below waits for the one above.
      const isRising = restY > fromY + climbStep || (isClimbing && isFree === 1);
      const raisedY = isRising ? fromY + climbStep : isClimbing && fromY > restY ? fromY : restY;
      y[enemy] = raisedY > groundY ? raisedY : groundY;
      velocityY[enemy] = 0;
      gait[enemy] = isClimbing ? CLIMBING : WALKING;
    } else {
      const fallSpeed = Math.max(velocityY[enemy] - gravity * TICK_SECONDS, -MAX_FALL_SPEED);
      const fallenY = fromY + fallSpeed * TICK_SECONDS;
      const hasLanded = fallSpeed <= 0 && fallenY <= restY;
      y[enemy] = Math.max(groundY, hasLanded ? Math.min(restY, fromY) : fallenY);
      velocityY[enemy] = hasLanded ? 0 : fallSpeed;
      gait[enemy] = hasLanded ? WALKING : FALLING;
    }
  }
}
