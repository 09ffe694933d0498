import { TAU } from '../../../core/maths';

/** A closed figure round the origin, anticlockwise, with y upward. */
export type Outline = readonly (readonly [number, number])[];

export function times<Item>(count: number, make: (index: number, share: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index, index / count));
}

/** Goes round a list for ever. */
export function inTurn<Item>(items: readonly Item[], index: number): Item {
  return items[index % items.length];
}

/** `share` of a turn, anticlockwise from the top. */
export function onCircle(radius: number, share: number): [number, number] {
  return [-Math.sin(share * TAU) * radius, Math.cos(share * TAU) * radius];
}

export function ovalOutline(radiusX: number, radiusY = radiusX, sides = 20): Outline {
  return times(sides, (_, share) => [onCircle(radiusX, share)[0], onCircle(radiusY, share)[1]]);
}

export function starOutline(radius: number, points = 5, waist = 0.44): Outline {
  return times(points * 2, (index, share) => onCircle(index % 2 === 0 ? radius : radius * waist, share));
}
