// Turns wishes and contacts into motion: first over the floor plan, then up or down.
import { SECONDS_PER_TICK, ticksOf } from '../../core/time';
import { CELL_SIZE } from '../arena/arena';
import { Gait } from '../components';
import type { World } from '../world';
import { judgePile, meetScenery, Pile } from './climbing';
import { MAX_STEP } from './crowd-grid';
import { SUPPORT_REACH } from './small-contacts';

const TURN_SHARE = 0.2;
/** A falling body has this share of its agility, so a throw carries. */
const AIR_AGILITY_SHARE = 0.15;
/** A body that makes less than this share of its own speed is blocked. */
const BLOCKED_SHARE = 0.4;
/** Walkers follow the ground down by this much a tick without falling. */
const FOOTING_REACH = 0.2;
/** A body on a pile that is too high tumbles off backward, at these speeds in u/s. */
const TOPPLE_SPEED = 6;
const TOPPLE_HOP_SPEED = 3;
/** A climber has its hands full, and presses on at this share of its speed. */
const CLIMBING_PACE_SHARE = 0.45;
const MAX_FALL_SPEED = (SUPPORT_REACH - 0.02) / SECONDS_PER_TICK;

export function integrateCrowd(world: World): void {
  const { Body, Enemy } = world.components;
  const { x, y, z, previousX, previousY, previousZ, velocityX, velocityY, velocityZ, facingX, facingZ, serial } = Body;
  const { gait, blockedTicks } = Enemy;
  const {
    entities,
    radius,
    wishX,
    wishZ,
    wishSpeed,
    pushX,
    pushZ,
    overlapAhead,
    supportY,
    isLoaded,
    hasHandhold,
    count,
  } = world.crowdBatch;
  const tuning = world.content.config.crowd;
  const { braking, separation, gravity } = tuning;
  const agility = Math.min(1, tuning.agility * SECONDS_PER_TICK);
  const climbStep = tuning.climbSpeed * SECONDS_PER_TICK;
  const patienceTicks = ticksOf(tuning.patienceSeconds);
  const { isOpen, arena } = world.terrain;
  const { heights, cellsPerSide } = arena;
  const half = cellsPerSide / 2;
  const mover = world.scratch.mover;

  for (let i = 0; i < count; i++) {
    const enemy = entities[i];
    const fromX = (previousX[enemy] = x[enemy]);
    const fromY = (previousY[enemy] = y[enemy]);
    const fromZ = (previousZ[enemy] = z[enemy]);
    const wasFalling = gait[enemy] === Gait.falling;
    const wasClimbing = gait[enemy] === Gait.climbing;
    const wayX = wishX[i];
    const wayZ = wishZ[i];

    const pace = wasClimbing ? wishSpeed[i] * CLIMBING_PACE_SHARE : wishSpeed[i];
    const blend = wasFalling ? agility * AIR_AGILITY_SHARE : agility;
    const speedX = (velocityX[enemy] += (wayX * pace - velocityX[enemy]) * blend);
    const speedZ = (velocityZ[enemy] += (wayZ * pace - velocityZ[enemy]) * blend);
    // Only its own headway is braked; a shove goes through.
    const headway = speedX * wayX + speedZ * wayZ;
    const brakeShare = overlapAhead[i] * braking;
    const braked = headway > 0 ? headway * (brakeShare < 1 ? brakeShare : 1) : 0;
    let stepX = (speedX - wayX * braked) * SECONDS_PER_TICK + pushX[i] * separation;
    let stepZ = (speedZ - wayZ * braked) * SECONDS_PER_TICK + pushZ[i] * separation;
    // A step shorter than the radius cannot carry the centre into a wall.
    const maxStep = radius[i] * 0.9 < MAX_STEP ? radius[i] * 0.9 : MAX_STEP;
    const stepSquared = stepX * stepX + stepZ * stepZ;
    if (stepSquared > maxStep * maxStep) {
      const scale = maxStep / Math.sqrt(stepSquared);
      stepX *= scale;
      stepZ *= scale;
    }

    const cell = ((fromZ / CELL_SIZE + half) | 0) * cellsPerSide + ((fromX / CELL_SIZE + half) | 0);
    let groundY = heights[cell];
    let isClimbing = false;
    x[enemy] = fromX + stepX;
    z[enemy] = fromZ + stepZ;
    if (isOpen[cell] === 0) {
      isClimbing = meetScenery(world, i);
      groundY = mover.floorY;
    }

    const turnedX = facingX[enemy] + (wayX - facingX[enemy]) * TURN_SHARE;
    const turnedZ = facingZ[enemy] + (wayZ - facingZ[enemy]) * TURN_SHARE;
    const toUnit = 1 / Math.sqrt(turnedX * turnedX + turnedZ * turnedZ);
    facingX[enemy] = turnedX * toUnit;
    facingZ[enemy] = turnedZ * toUnit;

    const isBlocked = stepX * wayX + stepZ * wayZ < wishSpeed[i] * SECONDS_PER_TICK * BLOCKED_SHARE;
    // Patience differs from body to body, so that a few climb while the rest stand firm under them.
    const patience = patienceTicks + ((patienceTicks * (serial[enemy] & 15)) >> 2);
    const waited = blockedTicks[enemy];
    if (waited >= patience && hasHandhold[i] > isLoaded[i] && !isClimbing) {
      isClimbing = judgePile(world, enemy) === Pile.hasRoom;
    }
    // One that has just stopped climbing waits its turn again, or it would flicker between the two.
    if (wasClimbing && !isClimbing) blockedTicks[enemy] = 0;
    else blockedTicks[enemy] = isBlocked ? Math.min(waited + 1, 2 * patience) : Math.max(waited - 1, 0);

    const isOnBodies = supportY[i] > groundY;
    const restY = isOnBodies ? supportY[i] : groundY;
    if (isOnBodies && !wasFalling && !isClimbing && isLoaded[i] === 0 && judgePile(world, enemy) === Pile.isTooHigh) {
      velocityX[enemy] = -wayX * TOPPLE_SPEED;
      velocityZ[enemy] = -wayZ * TOPPLE_SPEED;
      velocityY[enemy] = TOPPLE_HOP_SPEED;
    }
    if (velocityY[enemy] <= 0 && (isClimbing || fromY - restY <= (wasFalling || wasClimbing ? 0 : FOOTING_REACH))) {
      // On a wall, the one below waits for the one above.
      const isRising = restY > fromY + climbStep || (isClimbing && isLoaded[i] === 0);
      const raisedY = isRising ? fromY + climbStep : isClimbing ? Math.max(fromY, restY) : restY;
      y[enemy] = raisedY > groundY ? raisedY : groundY;
      velocityY[enemy] = 0;
      gait[enemy] = isClimbing ? Gait.climbing : Gait.walking;
    } else {
      const fallSpeed = Math.max(velocityY[enemy] - gravity * SECONDS_PER_TICK, -MAX_FALL_SPEED);
      const fallenY = fromY + fallSpeed * SECONDS_PER_TICK;
      const hasLanded = fallSpeed <= 0 && fallenY <= restY;
      y[enemy] = Math.max(groundY, hasLanded ? Math.min(restY, fromY) : fallenY);
      velocityY[enemy] = hasLanded ? 0 : fallSpeed;
      gait[enemy] = hasLanded ? Gait.walking : Gait.falling;
    }
  }
}
