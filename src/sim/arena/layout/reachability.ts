// Finds where a square of BROAD by BROAD cells can get to on a structure's grid. A square's index is its first cell's.
// Rows wrap round in these loops, but only from floor onto floor.
import { BROAD } from '../../../core/ground-grid';

/** Marks a ramp's cell in `tiers`. */
export const RAMP = -1;

export interface Reachability {
  /** The squares that can be reached from the surrounding floor. */
  isReached: Uint8Array;
  isComplete: boolean;
}

/** Each ramp is given as a square at each of its ends. Undefined when there is a sliver: level ground that no square covers. */
export function findReachability(
  tiers: Int8Array,
  columns: number,
  rampEnds: readonly number[][],
): Reachability | undefined {
  const isSquare = findSquares(tiers, columns, BROAD);
  if (hasSlivers(tiers, columns, isSquare, BROAD)) return undefined;
  const isReached = new Uint8Array(tiers.length);
  const pending = [0];
  while (pending.length > 0) {
    flood(isSquare, isReached, columns, pending);
    for (const ends of rampEnds) {
      if (ends.some((cell) => isReached[cell] === 1)) pending.push(...ends.filter((cell) => isSquare[cell] === 1));
    }
  }
  return { isReached, isComplete: !isSquare.includes(1) };
}

/** Moves every square that joins a pending one from `isSquare` to `isReached`, a run of a row at a time. */
function flood(isSquare: Uint8Array, isReached: Uint8Array, columns: number, pending: number[]): void {
  for (let start = pending.pop(); start !== undefined; start = pending.pop()) {
    if (isSquare[start] === 0) continue;
    while (start > 0 && isSquare[start - 1] === 1) start--;
    let wasAbove = 0;
    let wasBelow = 0;
    for (let cell = start; isSquare[cell] === 1; cell++) {
      isSquare[cell] = 0;
      isReached[cell] = 1;
      const isAbove = cell < columns ? 0 : isSquare[cell - columns];
      const isBelow = isSquare[cell + columns];
      if (isAbove > wasAbove) pending.push(cell - columns);
      if (isBelow > wasBelow) pending.push(cell + columns);
      wasAbove = isAbove;
      wasBelow = isBelow;
    }
  }
}

function findSquares(tiers: Int8Array, columns: number, side: number): Uint8Array {
  const isSquare = new Uint8Array(tiers.length);
  /** How many cells, from each one backward, begin a level row `side` long on its tier. */
  const depths = new Uint8Array(tiers.length + columns);
  let width = 0;
  for (let cell = tiers.length - 2; cell >= 0; cell--) {
    const tier = tiers[cell];
    width = tier === tiers[cell + 1] ? width + 1 : 1;
    if (width < side || tier < 0) continue;
    depths[cell] = depths[cell + columns] > 0 && tier === tiers[cell + columns] ? depths[cell + columns] + 1 : 1;
    isSquare[cell] = Number(depths[cell] >= side);
  }
  return isSquare;
}

function hasSlivers(tiers: Int8Array, columns: number, isSquare: Uint8Array, side: number): boolean {
  /** For how many rows, this one included, each cell's column is still covered. */
  const rowsCovered = new Int8Array(tiers.length + columns);
  let columnsCovered = 0;
  for (let cell = 0; cell < tiers.length - 1; cell++) {
    columnsCovered = isSquare[cell] === 1 ? side : columnsCovered - 1;
    const rows = columnsCovered > 0 ? side : rowsCovered[cell];
    if (rows > 0) rowsCovered[cell + columns] = rows - 1;
    else if (tiers[cell] >= 0) return true;
  }
  return false;
}
