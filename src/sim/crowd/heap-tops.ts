import { CELL_SIZE } from '../../core/ground-grid';
import type { Arena } from '../arena/arena';

/** For each cell, how high a heap may stand there: as high as a ledge beside it, falling away at `slope`. */
export function findHeapTops({ heights, cellsPerSide }: Arena, slope: number): Float32Array {
  const tops = Float32Array.from(heights);
  // From a cell's centre the ledge is only half a cell away, so the first cell loses half the drop.
  const drop = slope * CELL_SIZE;
  const spread = (cell: number, from: number): void => {
    tops[cell] = Math.max(tops[cell], tops[from] - drop, heights[from] - drop / 2);
  };
  for (let cell = cellsPerSide; cell < tops.length; cell++) {
    spread(cell, cell - 1);
    spread(cell, cell - cellsPerSide);
  }
  for (let cell = tops.length - cellsPerSide - 1; cell >= 0; cell--) {
    spread(cell, cell + 1);
    spread(cell, cell + cellsPerSide);
  }
  return tops;
}
