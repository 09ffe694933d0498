// What two small bodies that touch do to each other, four pairs at a time.
import { Region, Row } from '../built/layout';
import {
  all,
  allInt,
  dot,
  greater,
  isAbove,
  isBelow,
  lesser,
  minus,
  only,
  over,
  pick,
  plus,
  readField,
  scaled,
  times,
} from './lanes';

/** A body this close above its resting height weighs on the one below. */
const LOAD_GAP: f32 = 0.05;
/** The cosine of the widest angle at which a neighbour counts as being in the way. */
const HANDHOLD_ALIGNMENT: f32 = 0.4;

/** Fills the list's last vector with pairs of the spare row, which is row -1. */
function pad(end: i32): void {
  v128.store(end, allInt(-1));
}

function rowsOf(numbers: v128): v128 {
  return i32x4.add(i32x4.mul(numbers, allInt(Row.BYTES)), allInt(Region.ROWS));
}

function firstRows(pairs: v128): v128 {
  return rowsOf(i32x4.shr_s(i32x4.shl(pairs, 16), 16));
}

function secondRows(pairs: v128): v128 {
  return rowsOf(i32x4.shr_s(pairs, 16));
}

function addTo(row: i32, sums: v128): void {
  v128.store(row, plus(v128.load(row, Row.PUSH_X), sums), Row.PUSH_X);
}

function addContacts(rows: v128, pushX: v128, pushZ: v128, overlapAhead: v128, handholds: v128): void {
  const lowPush = f32x4.shuffle(pushX, pushZ, 0, 4, 1, 5);
  const lowRest = f32x4.shuffle(overlapAhead, handholds, 0, 4, 1, 5);
  const highPush = f32x4.shuffle(pushX, pushZ, 2, 6, 3, 7);
  const highRest = f32x4.shuffle(overlapAhead, handholds, 2, 6, 3, 7);
  addTo(i32x4.extract_lane(rows, 0), f32x4.shuffle(lowPush, lowRest, 0, 1, 4, 5));
  addTo(i32x4.extract_lane(rows, 1), f32x4.shuffle(lowPush, lowRest, 2, 3, 6, 7));
  addTo(i32x4.extract_lane(rows, 2), f32x4.shuffle(highPush, highRest, 0, 1, 4, 5));
  addTo(i32x4.extract_lane(rows, 3), f32x4.shuffle(highPush, highRest, 2, 3, 6, 7));
}

/** Bodies at about one height push each other apart, and brake for the one ahead. */
export function jostle(start: i32, end: i32, stiffening: f32): void {
  pad(end);
  for (let at = start; at < end; at += 16) {
    const own = firstRows(v128.load(at));
    const other = secondRows(v128.load(at));
    const dx = minus(readField(other, Row.X), readField(own, Row.X));
    const dy = minus(readField(other, Row.Y), readField(own, Row.Y));
    const dz = minus(readField(other, Row.Z), readField(own, Row.Z));
    const reach = plus(readField(other, Row.RADIUS), readField(own, Row.RADIUS));
    const apartSquared = dot(dx, dz, dx, dz);
    const overlap = greater(minus(reach, f32x4.sqrt(plus(apartSquared, times(dy, dy)))), all(0));
    const inverse = over(all(1), f32x4.sqrt(plus(apartSquared, all(1e-18))));
    const towardX = times(dx, inverse);
    const towardZ = times(dz, inverse);
    // Soft at a touch, so that a standing crowd is still; stiff when deep, so that a pressing one does not merge.
    const push = times(overlap, plus(all(1), scaled(overlap, stiffening)));
    meet(own, other, towardX, towardZ, overlap, push);
    meet(other, own, f32x4.neg(towardX), f32x4.neg(towardZ), overlap, push);
  }
}

function meet(own: v128, other: v128, towardX: v128, towardZ: v128, overlap: v128, push: v128): void {
  const alignment = dot(towardX, towardZ, readField(own, Row.WISH_X), readField(own, Row.WISH_Z));
  // Pushing apart alone lets the back rows crush the front. Braking for what is ahead does not.
  const overlapAhead = times(overlap, greater(alignment, all(0)));
  const handholds = only(isAbove(alignment, all(HANDHOLD_ALIGNMENT)), readField(other, Row.IS_FOOTED));
  addContacts(own, f32x4.neg(times(towardX, push)), f32x4.neg(times(towardZ, push)), overlapAhead, handholds);
}

function rest(upper: i32, lower: i32, top: v128, weighs: i32): void {
  v128.store32_lane(upper, greater(v128.load32_zero(upper, Row.SUPPORT_Y), top), 0, Row.SUPPORT_Y);
  store<i32>(lower, load<i32>(lower, Row.IS_LOADED) | weighs, Row.IS_LOADED);
}

/** The upper body of each pair can rest on the lower. */
export function stand(start: i32, end: i32): void {
  pad(end);
  for (let at = start; at < end; at += 16) {
    const own = firstRows(v128.load(at));
    const other = secondRows(v128.load(at));
    const dx = minus(readField(other, Row.X), readField(own, Row.X));
    const dz = minus(readField(other, Row.Z), readField(own, Row.Z));
    const ownY = readField(own, Row.Y);
    const otherY = readField(other, Row.Y);
    const reach = plus(readField(other, Row.RADIUS), readField(own, Row.RADIUS));
    const isOwnUpper = isAbove(ownY, otherY);
    const upper = pick(isOwnUpper, own, other);
    const lower = pick(isOwnUpper, other, own);
    const top = plus(lesser(ownY, otherY), f32x4.sqrt(minus(times(reach, reach), dot(dx, dz, dx, dz))));
    const weighs = isBelow(greater(ownY, otherY), plus(top, all(LOAD_GAP)));
    rest(i32x4.extract_lane(upper, 0), i32x4.extract_lane(lower, 0), top, i32x4.extract_lane(weighs, 0));
    rest(
      i32x4.extract_lane(upper, 1),
      i32x4.extract_lane(lower, 1),
      all(f32x4.extract_lane(top, 1)),
      i32x4.extract_lane(weighs, 1),
    );
    rest(
      i32x4.extract_lane(upper, 2),
      i32x4.extract_lane(lower, 2),
      all(f32x4.extract_lane(top, 2)),
      i32x4.extract_lane(weighs, 2),
    );
    rest(
      i32x4.extract_lane(upper, 3),
      i32x4.extract_lane(lower, 3),
      all(f32x4.extract_lane(top, 3)),
      i32x4.extract_lane(weighs, 3),
    );
  }
}
