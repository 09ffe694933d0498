import type { MenuDirection } from '../../core/menu-intent';

export type Box = Pick<DOMRect, 'left' | 'top' | 'right' | 'bottom'>;

/** A box relative to a direction: `near` and `far` along it, `from` and `to` across it. */
interface Extent {
  near: number;
  far: number;
  from: number;
  to: number;
}

/** The cost of sideways distance, relative to distance along the direction. */
const SIDESTEP_COST = 3;
/** Among boxes that are all in line, the best centred wins. */
const OFF_CENTRE_COST = 0.02;

export function isVertical(direction: MenuDirection): boolean {
  return direction === 'up' || direction === 'down';
}

function extentAlong({ left, top, right, bottom }: Box, direction: MenuDirection): Extent {
  if (direction === 'down') return { near: top, far: bottom, from: left, to: right };
  if (direction === 'up') return { near: -bottom, far: -top, from: left, to: right };
  if (direction === 'right') return { near: left, far: right, from: top, to: bottom };
  return { near: -right, far: -left, from: top, to: bottom };
}

function sidestep(start: Extent, other: Extent): number {
  return Math.max(0, other.from - start.to, start.from - other.to);
}

function cost(start: Extent, other: Extent, sidestepCost: number): number {
  const offCentre = Math.abs(other.from + other.to - start.from - start.to) / 2;
  return other.near - start.far + sidestep(start, other) * sidestepCost + offCentre * OFF_CENTRE_COST;
}

/** Focus swells and tilts a button, so boxes that overlap a little still count as one beyond the other. */
function isBeyond(start: Extent, other: Extent): boolean {
  return other.near > (start.near + start.far) / 2 && (other.near + other.far) / 2 > start.far;
}

function cheapest<Item extends { box: Box }>(
  start: Box,
  items: readonly Item[],
  direction: MenuDirection,
  sidestepCost: number,
  isEligible: (start: Extent, other: Extent) => boolean,
): Item | undefined {
  const from = extentAlong(start, direction);
  const costOf = (item: Item): number => cost(from, extentAlong(item.box, direction), sidestepCost);
  return items
    .filter(({ box }) => isEligible(from, extentAlong(box, direction)))
    .sort((a, b) => costOf(a) - costOf(b))[0];
}

/** The item that lies next in a direction. Sideways it must be roughly level: the end of a row leads nowhere. */
export function neighbourOf<Item extends { box: Box }>(
  start: Box,
  items: readonly Item[],
  direction: MenuDirection,
): Item | undefined {
  const isLevel = (from: Extent, other: Extent): boolean =>
    sidestep(from, other) <= Math.max(0, other.near - from.far) / 2;
  return cheapest(
    start,
    items,
    direction,
    SIDESTEP_COST,
    (from, other) => isBeyond(from, other) && (isVertical(direction) || isLevel(from, other)),
  );
}

/** Wraps round: the farthest item in the opposite direction, and sideways only within the row. */
export function wrapRound<Item extends { box: Box }>(
  start: Box,
  items: readonly Item[],
  direction: MenuDirection,
): Item | undefined {
  const isInLine = (from: Extent, other: Extent): boolean => isVertical(direction) || sidestep(from, other) === 0;
  return cheapest(start, items, direction, 0, (from, other) => isBeyond(other, from) && isInLine(from, other));
}
