// Up and down: who climbs, who rests on whom, who topples and who falls.
import { Body, Cell, Enemy, Gait, Row, SECONDS_PER_TICK, Target, Work } from '../built/layout';
import {
  all,
  allInt,
  both,
  either,
  greater,
  isAbove,
  isBelow,
  isInt,
  length,
  lesser,
  minus,
  only,
  over,
  pick,
  plus,
  read,
  readBytes,
  readField,
  scaled,
  times,
  unless,
  writeBytes,
  writeIf,
} from './lanes';
import { cellsAt, isMoved, readTarget, targetsOf } from './records';
import { entityEnd } from './sort';

/** Walkers follow the ground down by this much a tick without falling. */
const FOOTING_REACH: f32 = 0.2;
/** Climbing a neighbour must gain at least this much below the height limit to be worth starting. */
const WORTHWHILE_RISE: f32 = 0.6;
/** Over a body's height, so that one layer may walk on heads anywhere. */
const TOPPLE_HEIGHT: f32 = 1.2;
/** A body on a pile that is too high tumbles off backward, at these speeds in u/s. */
const TOPPLE_SPEED: f32 = 6;
const TOPPLE_HOP_SPEED: f32 = 3;
const MAX_FALL_SPEED: f32 = 20;

/** How high bodies may pile where these stand: in a cone round their target, and in heaps against ledges. */
function pileTops(entity: i32, targets: v128, cellsPerSide: i32): v128 {
  const x = read(Body.previousX, entity);
  const z = read(Body.previousZ, entity);
  const heapTop = readField(cellsAt(x, z, cellsPerSide), Cell.HEAP_TOP);
  const apart = length(minus(readTarget(targets, Target.X), x), minus(readTarget(targets, Target.Z), z));
  const inward = minus(all(1), over(apart, readTarget(targets, Target.CONE_RADIUS)));
  const coneTop = plus(readTarget(targets, Target.CONE_Y), times(readTarget(targets, Target.CONE_HEIGHT), inward));
  return pick(isAbove(inward, all(0)), greater(heapTop, coneTop), heapTop);
}

/** Patience differs from body to body, so that a few climb while the rest stand firm under them. */
function hasLostPatience(entity: i32, pace: v128, patienceTicks: i32): v128 {
  const quarters = i32x4.add(both(read(Body.serial, entity), allInt(15)), allInt(4));
  const patience = f32x4.convert_i32x4_s(i32x4.shr_s(i32x4.mul(quarters, allInt(patienceTicks)), 2));
  return f32x4.ge(times(f32x4.convert_i32x4_s(read(Enemy.blockedTicks, entity)), times(pace, pace)), patience);
}

export function stackCrowd(cellsPerSide: i32, gravity: f32, climbSpeed: f32, patienceTicks: i32): void {
  for (let entity = 0, end = entityEnd; entity < end; entity += 4) {
    const moves = isMoved(entity);
    if (!v128.any_true(moves)) continue;
    const rows = read(Work.row, entity);
    const fromY = read(Body.y, entity);
    const groundY = read(Work.groundY, entity);
    const supportY = readField(rows, Row.SUPPORT_Y);
    const isLoaded = readField(rows, Row.IS_LOADED);
    const was = readBytes(Enemy.gait, entity);
    const wasWalking = isInt(was, Gait.walking);
    const wasClimbing = isInt(was, Gait.climbing);
    const targets = targetsOf(entity);
    const pace = readTarget(targets, Target.PACE);

    const room = minus(pileTops(entity, targets, cellsPerSide), fromY);
    const hasRoom = isAbove(room, unless(wasClimbing, all(WORTHWHILE_RISE)));
    const canClimb = unless(isLoaded, both(hasRoom, isAbove(readField(rows, Row.HANDHOLDS), all(0))));
    const isClimbing = either(
      both(canClimb, hasLostPatience(entity, pace, patienceTicks)),
      read(Work.isOnWall, entity),
    );
    // One that has just stopped climbing waits its turn again, or it would flicker between the two.
    writeIf(both(moves, unless(isClimbing, wasClimbing)), Enemy.blockedTicks, entity, allInt(0));

    const isOnBodies = both(isAbove(supportY, groundY), f32x4.le(minus(fromY, supportY), all(FOOTING_REACH)));
    const isHeld = either(either(isClimbing, isLoaded), isInt(was, Gait.falling));
    const topples = both(moves, unless(isHeld, both(isOnBodies, isBelow(room, all(-TOPPLE_HEIGHT)))));
    writeIf(topples, Body.velocityX, entity, scaled(read(Work.wishX, entity), -TOPPLE_SPEED));
    writeIf(topples, Body.velocityZ, entity, scaled(read(Work.wishZ, entity), -TOPPLE_SPEED));
    const upSpeed = pick(topples, all(TOPPLE_HOP_SPEED), read(Body.velocityY, entity));

    const restY = greater(supportY, groundY);
    const isAtRest = f32x4.le(minus(fromY, restY), only(wasWalking, all(FOOTING_REACH)));
    const hasFooting = both(f32x4.le(upSpeed, all(0)), either(isClimbing, isAtRest));
    const climbedY = plus(fromY, scaled(pace, climbSpeed * SECONDS_PER_TICK));
    // On a wall, the one below waits for the one above.
    const isRising = either(isAbove(restY, climbedY), unless(isLoaded, isClimbing));
    const footedY = pick(isRising, climbedY, pick(isClimbing, greater(fromY, restY), restY));
    const footedGait = pick(isClimbing, allInt(Gait.climbing), allInt(Gait.walking));

    const fallSpeed = greater(minus(upSpeed, all(gravity * SECONDS_PER_TICK)), all(-MAX_FALL_SPEED));
    const fallenY = plus(fromY, scaled(fallSpeed, SECONDS_PER_TICK));
    const hasLanded = both(f32x4.le(fallSpeed, all(0)), f32x4.le(fallenY, restY));
    const airborneY = pick(hasLanded, lesser(restY, fromY), fallenY);
    const airborneGait = pick(hasLanded, allInt(Gait.walking), allInt(Gait.falling));

    writeIf(moves, Body.y, entity, greater(groundY, pick(hasFooting, footedY, airborneY)));
    writeIf(moves, Body.velocityY, entity, unless(either(hasFooting, hasLanded), fallSpeed));
    writeBytes(Enemy.gait, entity, pick(moves, pick(hasFooting, footedGait, airborneGait), was));
  }
}
