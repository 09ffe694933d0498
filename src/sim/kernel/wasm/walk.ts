// Turns wishes and contacts into motion over the floor plan.
import { Body, Cell, Enemy, Gait, MAX_STEP, Region, Row, SECONDS_PER_TICK, TILE_SIZE, Work } from '../built/layout';
import {
  all,
  allInt,
  both,
  dot,
  greater,
  isBelow,
  isInt,
  length,
  lesser,
  minus,
  over,
  pick,
  plus,
  read,
  readBytes,
  readField,
  scaled,
  times,
  toward,
  write,
  writeIf,
} from './lanes';
import { cellsAt, gridLines, isMoved } from './records';
import { entityEnd } from './sort';

const TURN_SHARE: f32 = 0.2;
/** A falling body has this share of its agility, so a throw carries. */
const AIR_AGILITY_SHARE: f32 = 0.15;
/** A body that makes less than this share of its own speed is blocked. */
const BLOCKED_SHARE: f32 = 0.4;
/** A climber has its hands full, and presses on at this share of its speed. */
const CLIMBING_PACE_SHARE: f32 = 0.45;
/** Waiting is counted up to this many times the shortest patience, which is a little over the longest. */
const MAX_WAIT_PATIENCES = 6;
/** A step shorter than the radius cannot carry the centre into a wall. */
const SAFE_STEP_RADII: f32 = 0.9;

/** Returns the length of `Work.nearScenery`. */
export function walkCrowd(cellsPerSide: i32, agility: f32, braking: f32, separation: f32, patienceTicks: i32): i32 {
  let nearSceneryCount = 0;
  for (let entity = 0, end = entityEnd; entity < end; entity += 4) {
    const moves = isMoved(entity);
    if (!v128.any_true(moves)) continue;
    const rows = read(Work.row, entity);
    const fromX = read(Body.x, entity);
    const fromZ = read(Body.z, entity);
    const cells = cellsAt(fromX, fromZ, cellsPerSide);
    const gait = readBytes(Enemy.gait, entity);
    const wayX = read(Work.wishX, entity);
    const wayZ = read(Work.wishZ, entity);
    const wishSpeed = times(read(Work.wishSpeed, entity), readField(cells, Cell.PACE));
    const footedBlend = lesser(scaled(readField(cells, Cell.GRIP), agility * SECONDS_PER_TICK), all(1));
    const pace = pick(isInt(gait, Gait.climbing), scaled(wishSpeed, CLIMBING_PACE_SHARE), wishSpeed);
    const blend = pick(isInt(gait, Gait.falling), scaled(footedBlend, AIR_AGILITY_SHARE), footedBlend);
    const speedX = toward(read(Body.velocityX, entity), times(wayX, pace), blend);
    const speedZ = toward(read(Body.velocityZ, entity), times(wayZ, pace), blend);
    writeIf(moves, Body.velocityX, entity, speedX);
    writeIf(moves, Body.velocityZ, entity, speedZ);

    // Only its own headway is braked; a shove goes through.
    const headway = greater(dot(speedX, speedZ, wayX, wayZ), all(0));
    const braked = times(headway, lesser(scaled(readField(rows, Row.OVERLAP_AHEAD), braking), all(1)));
    const pushX = readField(rows, Row.PUSH_X);
    const pushZ = readField(rows, Row.PUSH_Z);
    const groundSpeedX = plus(minus(speedX, times(wayX, braked)), readField(cells, Cell.DRIFT_X));
    const groundSpeedZ = plus(minus(speedZ, times(wayZ, braked)), readField(cells, Cell.DRIFT_Z));
    const wantedX = plus(scaled(groundSpeedX, SECONDS_PER_TICK), scaled(pushX, separation));
    const wantedZ = plus(scaled(groundSpeedZ, SECONDS_PER_TICK), scaled(pushZ, separation));
    const longestStep = lesser(scaled(read(Body.radius, entity), SAFE_STEP_RADII), all(MAX_STEP));
    const allowed = over(longestStep, greater(length(wantedX, wantedZ), longestStep));
    const stepX = times(wantedX, allowed);
    const stepZ = times(wantedZ, allowed);

    const x = plus(fromX, stepX);
    const z = plus(fromZ, stepZ);
    writeIf(moves, Body.previousX, entity, fromX);
    writeIf(moves, Body.previousY, entity, read(Body.y, entity));
    writeIf(moves, Body.previousZ, entity, fromZ);
    writeIf(moves, Body.x, entity, x);
    writeIf(moves, Body.z, entity, z);
    write(Work.groundY, entity, readField(cellsAt(x, z, cellsPerSide), Cell.HEIGHT));
    write(Work.isOnWall, entity, all(0));
    nearSceneryCount = listNearScenery(entity, moves, x, z, 2 * cellsPerSide, nearSceneryCount);

    const turnedX = toward(read(Body.facingX, entity), wayX, all(TURN_SHARE));
    const turnedZ = toward(read(Body.facingZ, entity), wayZ, all(TURN_SHARE));
    const toUnit = over(all(1), length(turnedX, turnedZ));
    writeIf(moves, Body.facingX, entity, times(turnedX, toUnit));
    writeIf(moves, Body.facingZ, entity, times(turnedZ, toUnit));

    const isBlocked = isBelow(dot(stepX, stepZ, wayX, wayZ), scaled(wishSpeed, SECONDS_PER_TICK * BLOCKED_SHARE));
    const waited = i32x4.add(read(Enemy.blockedTicks, entity), pick(isBlocked, allInt(1), allInt(-1)));
    const longestWait = allInt(patienceTicks * MAX_WAIT_PATIENCES);
    writeIf(moves, Enemy.blockedTicks, entity, i32x4.max_s(allInt(0), i32x4.min_s(waited, longestWait)));
  }
  return nearSceneryCount;
}

/** Adds those of the four who are not on a clear tile, and returns the list's new length. */
function listNearScenery(entity: i32, moves: v128, x: v128, z: v128, tilesPerSide: i32, count: i32): i32 {
  const column = gridLines(x, 1 / TILE_SIZE, tilesPerSide);
  const line = gridLines(z, 1 / TILE_SIZE, tilesPerSide);
  const tiles = i32x4.add(i32x4.mul(line, allInt(tilesPerSide)), column);
  const isClear = both(readField(tiles, Region.CLEAR_TILES), allInt(0xff));
  const nearLanes = i32x4.bitmask(both(moves, isInt(isClear, 0)));
  // Each is written, and kept only if it counts: a branch here would be mispredicted body after body.
  for (let lane = 0; lane < 4; lane++) {
    store<i32>(count << 2, entity + lane, Work.nearScenery);
    count += (nearLanes >> lane) & 1;
  }
  return count;
}
