// Where each body of a load sits: the geometry of shapes, with no world in it.
import type { Shape } from '../../../content/schemas/load';
import { clamp, cos, length2, lerp, sin, TAU } from '../../../core/maths';

/** Seats that are this share of a sweep apart never line up, so any number of them is evenly spread. */
const GOLDEN_SHARE = 0.6180339887498949;

/** In the carrier's own axes, in u. */
export class Seat {
  left = 0;
  up = 0;
  ahead = 0;
  /** The way that the body looks: a vector of any length. */
  lookLeft = 0;
  lookAhead = 1;
  /** From 0 to 1: how far along the outline it is, by area, and how far through the sweep. */
  along = 0;
  across = 0;
}

interface Measures {
  /** The area up to the end of each stretch of the outline. */
  areas: number[];
  height: number;
}

const measured = new WeakMap<Shape, Measures>();

export function measureShape(shape: Shape): Measures {
  const known = measured.get(shape);
  if (known) return known;
  const { outline, width } = shape;
  let area = 0;
  const areas = outline.slice(1).map(([ahead, up], index) => {
    const [fromAhead, fromUp] = outline[index];
    const sweep = width > 0 ? width : (Math.abs(ahead) + Math.abs(fromAhead)) * Math.PI;
    return (area += length2(ahead - fromAhead, up - fromUp) * sweep + 1e-6);
  });
  const measures = { areas, height: Math.max(...outline.map(([, up]) => up)) };
  measured.set(shape, measures);
  return measures;
}

function fraction(value: number): number {
  return value - Math.floor(value);
}

/** Fills in only `along` and `across`. `turns` is how far the shape's motion has gone. */
export function findShares(shape: Shape, index: number, count: number, turns: number, seat: Seat): void {
  const copies = shape.copies?.count ?? 1;
  const place = Math.floor(index / copies);
  seat.along = fraction((place + 0.5) / Math.ceil(count / copies) + (shape.motion === 'flows' ? turns : 0));
  seat.across = fraction(place * GOLDEN_SHARE);
}

/** Seat `index` of `count`, on a shape whose lengths are multiplied by `size`. */
export function findSeat(shape: Shape, index: number, count: number, size: number, turns: number, seat: Seat): void {
  findShares(shape, index, count, turns, seat);
  followOutline(shape, size, seat);
  if (shape.width > 0) sweepSideways(shape, size, seat);
  else sweepRound(shape, seat);
  if (shape.motion === 'rolls') roll(measureShape(shape).height * size * 0.5, turns * TAU, seat);
  else if (shape.motion === 'spins') spin(turns * TAU, seat);
  const { copies } = shape;
  if (copies) seat.left += ((index % copies.count) - (copies.count - 1) / 2) * copies.apart * size;
}

function followOutline(shape: Shape, size: number, seat: Seat): void {
  const { areas } = measureShape(shape);
  const area = seat.along * areas[areas.length - 1];
  let stretch = 0;
  while (stretch < areas.length - 1 && areas[stretch] < area) stretch++;
  const before = stretch === 0 ? 0 : areas[stretch - 1];
  const from = shape.outline[stretch];
  const to = shape.outline[stretch + 1];
  let share = (area - before) / (areas[stretch] - before);
  // A cone has more room toward its wide end.
  const near = Math.abs(from[0]);
  const far = Math.abs(to[0]);
  if (shape.width === 0 && Math.abs(far - near) > 1e-3)
    share = (Math.sqrt(Math.max(0, lerp(near * near, far * far, share))) - near) / (far - near);
  seat.up = lerp(from[1], to[1], share) * size;
  if (shape.rowHeight > 0) {
    seat.up = Math.floor(seat.up / shape.rowHeight) * shape.rowHeight;
    if (from[1] !== to[1]) share = clamp((seat.up / size - from[1]) / (to[1] - from[1]), 0, 1);
  }
  seat.ahead = lerp(from[0], to[0], share) * size;
}

function sweepSideways({ width, endHeightShare }: Shape, size: number, seat: Seat): void {
  const aside = 2 * seat.across - 1;
  seat.left = (aside * width * size) / 2;
  seat.up *= lerp(1, endHeightShare, aside * aside);
  seat.lookLeft = 0;
  seat.lookAhead = 1;
}

function sweepRound({ sides }: Shape, seat: Seat): void {
  const out = seat.ahead;
  const face = sides ? Math.floor(seat.across * sides) : 0;
  const heading = sides ? (face * TAU) / sides : seat.across * TAU;
  const aside = sides ? (2 * (seat.across * sides - face) - 1) * (sin(Math.PI / sides) / cos(Math.PI / sides)) : 0;
  seat.lookLeft = sin(heading);
  seat.lookAhead = cos(heading);
  seat.left = out * (seat.lookLeft + seat.lookAhead * aside);
  seat.ahead = out * (seat.lookAhead - seat.lookLeft * aside);
}

function roll(axleHeight: number, angle: number, seat: Seat): void {
  const above = seat.up - axleHeight;
  const sine = sin(angle);
  const cosine = cos(angle);
  seat.up = axleHeight + above * cosine - seat.ahead * sine;
  seat.lookAhead = seat.ahead = seat.ahead * cosine + above * sine;
  seat.lookLeft = seat.left;
}

function spin(angle: number, seat: Seat): void {
  const { left, ahead, lookLeft, lookAhead } = seat;
  const sine = sin(angle);
  const cosine = cos(angle);
  seat.left = left * cosine + ahead * sine;
  seat.ahead = ahead * cosine - left * sine;
  seat.lookLeft = lookLeft * cosine + lookAhead * sine;
  seat.lookAhead = lookAhead * cosine - lookLeft * sine;
}
