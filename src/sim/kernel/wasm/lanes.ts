// Arithmetic on four bodies at once. A condition is a mask: all ones in each lane where it holds.

export function all(value: f32): v128 {
  return f32x4.splat(value);
}
export function allInt(value: i32): v128 {
  return i32x4.splat(value);
}
export function plus(a: v128, b: v128): v128 {
  return f32x4.add(a, b);
}
export function minus(a: v128, b: v128): v128 {
  return f32x4.sub(a, b);
}
export function times(a: v128, b: v128): v128 {
  return f32x4.mul(a, b);
}
export function over(a: v128, b: v128): v128 {
  return f32x4.div(a, b);
}
export function scaled(a: v128, factor: f32): v128 {
  return f32x4.mul(a, f32x4.splat(factor));
}
export function lesser(a: v128, b: v128): v128 {
  return f32x4.pmin(a, b);
}
export function greater(a: v128, b: v128): v128 {
  return f32x4.pmax(a, b);
}
export function dot(ax: v128, az: v128, bx: v128, bz: v128): v128 {
  return plus(times(ax, bx), times(az, bz));
}
export function length(x: v128, z: v128): v128 {
  return f32x4.sqrt(dot(x, z, x, z));
}

/** Moves this share of the way to `goal`. What is all but zero becomes zero: denormal numbers are slow to work with. */
export function toward(from: v128, goal: v128, share: v128): v128 {
  const value = plus(from, times(minus(goal, from), share));
  return only(isAbove(f32x4.abs(value), all(1e-12)), value);
}

export function isBelow(a: v128, b: v128): v128 {
  return f32x4.lt(a, b);
}
export function isAbove(a: v128, b: v128): v128 {
  return f32x4.gt(a, b);
}
export function isInt(a: v128, value: i32): v128 {
  return i32x4.eq(a, i32x4.splat(value));
}
export function both(a: v128, b: v128): v128 {
  return v128.and(a, b);
}
export function either(a: v128, b: v128): v128 {
  return v128.or(a, b);
}
/** `value` where the mask holds, and zero elsewhere. */
export function only(mask: v128, value: v128): v128 {
  return v128.and(mask, value);
}
export function unless(mask: v128, value: v128): v128 {
  return v128.andnot(value, mask);
}
export function pick(mask: v128, ifSo: v128, ifNot: v128): v128 {
  return v128.bitselect(ifSo, ifNot, mask);
}

/** From a column, the values of `entity` and the three after it. */
export function read(column: i32, entity: i32): v128 {
  return v128.load(column + (entity << 2));
}
export function readBytes(column: i32, entity: i32): v128 {
  return i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(v128.load32_zero(column + entity)));
}
export function write(column: i32, entity: i32, values: v128): void {
  v128.store(column + (entity << 2), values);
}
export function writeIf(mask: v128, column: i32, entity: i32, values: v128): void {
  write(column, entity, pick(mask, values, read(column, entity)));
}
export function writeBytes(column: i32, entity: i32, values: v128): void {
  const shorts = i16x8.narrow_i32x4_u(values, values);
  v128.store32_lane(column + entity, i8x16.narrow_i16x8_u(shorts, shorts), 0);
}

/** One field of four records, whose addresses are the lanes. */
export function readField(records: v128, field: i32): v128 {
  let values = v128.load32_zero(i32x4.extract_lane(records, 0) + field);
  values = v128.load32_lane(i32x4.extract_lane(records, 1) + field, values, 1);
  values = v128.load32_lane(i32x4.extract_lane(records, 2) + field, values, 2);
  return v128.load32_lane(i32x4.extract_lane(records, 3) + field, values, 3);
}

/** Four neighbouring fields of four records, from `firstField` on. */
export function writeFields(records: v128, firstField: i32, a: v128, b: v128, c: v128, d: v128): void {
  const lowAB = f32x4.shuffle(a, b, 0, 4, 1, 5);
  const lowCD = f32x4.shuffle(c, d, 0, 4, 1, 5);
  const highAB = f32x4.shuffle(a, b, 2, 6, 3, 7);
  const highCD = f32x4.shuffle(c, d, 2, 6, 3, 7);
  v128.store(i32x4.extract_lane(records, 0) + firstField, f32x4.shuffle(lowAB, lowCD, 0, 1, 4, 5));
  v128.store(i32x4.extract_lane(records, 1) + firstField, f32x4.shuffle(lowAB, lowCD, 2, 3, 6, 7));
  v128.store(i32x4.extract_lane(records, 2) + firstField, f32x4.shuffle(highAB, highCD, 0, 1, 4, 5));
  v128.store(i32x4.extract_lane(records, 3) + firstField, f32x4.shuffle(highAB, highCD, 2, 3, 6, 7));
}
