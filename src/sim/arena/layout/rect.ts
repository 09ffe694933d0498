import { CELL_SIZE } from '../../../core/ground-grid';

/** Whole cells: `left` and `front` are the first column and row, `right` and `back` are one past the last. */
export interface Rect {
  left: number;
  front: number;
  right: number;
  back: number;
}

/** A rectangle raised to a tier. */
export interface Slab extends Rect {
  tier: number;
}

/** The width of a gap that a running jump clears, in cells. */
export const JUMP_GAP_CELLS = 3;

export function cellsOf(length: number): number {
  return Math.round(length / CELL_SIZE);
}

export function rectAt(left: number, front: number, columns: number, rows: number): Rect {
  return { left, front, right: left + columns, back: front + rows };
}

export const columnsOf = (rect: Rect): number => rect.right - rect.left;
export const rowsOf = (rect: Rect): number => rect.back - rect.front;

export function boundsOf(rects: readonly Rect[]): Rect {
  return {
    left: Math.min(...rects.map(({ left }) => left)),
    front: Math.min(...rects.map(({ front }) => front)),
    right: Math.max(...rects.map(({ right }) => right)),
    back: Math.max(...rects.map(({ back }) => back)),
  };
}

export function isApart(a: Rect, b: Rect, gap: number): boolean {
  return Math.max(a.left - b.right, b.left - a.right, a.front - b.back, b.front - a.back) >= gap;
}

/** Going round a rectangle. */
export const SIDES = ['front', 'right', 'back', 'left'] as const;
export type Side = (typeof SIDES)[number];

export const runsAcross = (side: Side): boolean => side === 'front' || side === 'back';
export const lengthOf = (rect: Rect, side: Side): number => (runsAcross(side) ? columnsOf(rect) : rowsOf(rect));

/** The band between two distances out from one side of a rectangle. Negative distances lie inside it. */
export function outFrom({ left, front, right, back }: Rect, side: Side, near: number, far: number): Rect {
  if (side === 'front') return { left, front: front - far, right, back: front - near };
  if (side === 'back') return { left, front: back + near, right, back: back + far };
  if (side === 'left') return { left: left - far, front, right: left - near, back };
  return { left: right + near, front, right: right + far, back };
}

/** A rectangle `offset` cells along one side of another and `gap` cells out from it. A negative gap overlaps it. */
export function beside(
  rect: Rect,
  side: Side,
  { offset, gap, length, depth }: { offset: number; gap: number; length: number; depth: number },
): Rect {
  const { left, front } = outFrom(rect, side, gap, gap + depth);
  return runsAcross(side) ? rectAt(left + offset, front, length, depth) : rectAt(left, front + offset, depth, length);
}
