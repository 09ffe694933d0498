// Decides what each body wants, and fills its row.
import { Body, Enemy, Gait, Region, Row, Target, Work } from '../built/layout';
import {
  all,
  allInt,
  both,
  greater,
  isAbove,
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
  scaled,
  times,
  unless,
  write,
  writeFields,
} from './lanes';
import { hasRow, isMoved, readTarget, targetsOf } from './records';
import { countOf, entityEnd } from './sort';

/** Bodies press this far into the Performer, so that they surely touch. */
const PRESS_DEPTH: f32 = 0.12;
/** They slow down over this last stretch. */
const ARRIVAL_DISTANCE: f32 = 0.3;
/** A body this far below the Performer's feet cannot reach them, and keeps looking for a way up. */
const OUT_OF_REACH_BELOW: f32 = 0.7;
/** Within this distance everybody comes straight on, and from this much farther a detour grows no more. In u. */
const STRAIGHT_DISTANCE: f32 = 2.5;
const DETOUR_DISTANCE: f32 = 12;
/** For each u of detour: how many seconds of the target's way are allowed for, and how many u a flanker swings wide. */
const LEAD_SECONDS: f32 = 0.16;
const FLANK_WIDTH: f32 = 1.1;
/** Rows are set this far apart, in u, so that bodies in the very same place have a direction to part in. */
const ROW_OFFSET: f32 = 3e-5;

export function gatherCrowd(tick: i32, targetRadius: f32): void {
  // In one sweep, which also brings the rows into the cache before they are written in no order.
  memory.fill(Region.ROWS, 0, (countOf(Region.SMALL_GRID) + countOf(Region.LARGE_GRID)) * Row.BYTES);
  for (let entity = 0, end = entityEnd; entity < end; entity += 4) {
    const rows = read(Work.row, entity);
    const moves = isMoved(entity);
    if (!v128.any_true(hasRow(entity))) continue;
    const x = read(Body.x, entity);
    const y = read(Body.y, entity);
    const z = read(Body.z, entity);
    const radius = read(Body.radius, entity);
    const targets = targetsOf(entity);
    const dx = minus(readTarget(targets, Target.X), x);
    const dz = minus(readTarget(targets, Target.Z), z);
    const distance = plus(length(dx, dz), all(1e-6));
    const inverse = over(all(1), distance);
    const isLevel = isAbove(plus(y, all(OUT_OF_REACH_BELOW)), readTarget(targets, Target.Y));
    const toTouch = minus(minus(distance, radius), all(targetRadius - PRESS_DEPTH));
    const gap = pick(isLevel, lesser(toTouch, all(ARRIVAL_DISTANCE)), all(ARRIVAL_DISTANCE));
    // The Performer shoulders through the crowd: the bodies give way, never the other way round.
    const shove = times(lesser(gap, all(0)), inverse);
    writeFields(rows, Row.PUSH_X, times(dx, shove), times(dz, shove), all(0), all(0));

    const beyondStraight = greater(minus(distance, all(STRAIGHT_DISTANCE)), all(0));
    const detour = times(lesser(beyondStraight, all(DETOUR_DISTANCE)), readTarget(targets, Target.IS_HUNTED));
    const ahead = scaled(times(read(Enemy.lead, entity), detour), LEAD_SECONDS);
    const aside = scaled(times(times(read(Enemy.flank, entity), detour), inverse), FLANK_WIDTH);
    const chaseX = plus(plus(dx, times(readTarget(targets, Target.VELOCITY_X), ahead)), times(dz, aside));
    const chaseZ = minus(plus(dz, times(readTarget(targets, Target.VELOCITY_Z), ahead)), times(dx, aside));
    const fullSpeed = times(read(Enemy.speed, entity), readTarget(targets, Target.PACE));
    const chaseSpeed = times(fullSpeed, scaled(greater(gap, all(0)), 1 / ARRIVAL_DISTANCE));

    const steerTicks = read(Enemy.steerTicks, entity);
    const isSteered = both(moves, i32x4.gt_s(steerTicks, allInt(0)));
    // A mask that holds is -1.
    write(Enemy.steerTicks, entity, i32x4.add(steerTicks, isSteered));
    const wayX = pick(isSteered, read(Enemy.steerX, entity), chaseX);
    const wayZ = pick(isSteered, read(Enemy.steerZ, entity), chaseZ);
    const wayLength = length(wayX, wayZ);
    const toUnit = over(all(1), plus(wayLength, all(1e-6)));
    const wishX = times(wayX, toUnit);
    const wishZ = times(wayZ, toUnit);
    write(Work.wishX, entity, wishX);
    write(Work.wishZ, entity, wishZ);
    write(Work.wishSpeed, entity, hindered(entity, tick, pick(isSteered, wayLength, chaseSpeed)));

    const offset = scaled(f32x4.convert_i32x4_s(both(rows, allInt(31 * Row.BYTES))), ROW_OFFSET / <f32>Row.BYTES);
    // A carried body touches nobody: its row's address serves as a place far from all others.
    writeFields(rows, Row.X, pick(moves, plus(x, offset), f32x4.convert_i32x4_s(rows)), y, z, radius);
    writeFields(
      rows,
      Row.WISH_X,
      wishX,
      wishZ,
      only(isInt(readBytes(Enemy.gait, entity), Gait.walking), all(1)),
      all(0),
    );
  }
}

/** The speed that a slow or a stun leaves. */
function hindered(entity: i32, tick: i32, speed: v128): v128 {
  const slowShare = only(i32x4.gt_s(read(Enemy.slowUntilTick, entity), allInt(tick)), read(Enemy.slowShare, entity));
  return unless(i32x4.gt_s(read(Enemy.stunUntilTick, entity), allInt(tick)), times(speed, minus(all(1), slowShare)));
}
