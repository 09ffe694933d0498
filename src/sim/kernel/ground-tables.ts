// Tables by cell and by tile, worked out once for each arena.
import { CELL_SIZE, MAX_FOOT_RADIUS } from '../../core/ground-grid';
import { length2 } from '../../core/maths';
import type { Arena } from '../arena/arena';
import { Terrain } from '../arena/terrain';
import type { Kernel } from './kernel';
import { Cell, Region, TILE_SIZE } from './layout';

const REACH = MAX_FOOT_RADIUS + TILE_SIZE * Math.SQRT1_2;

export function writeGroundTables({ buffer, floats }: Kernel, terrain: Terrain, heapSlope: number): void {
  new Uint8Array(buffer, Region.CLEAR_TILES).set(findClearTiles(terrain));
  const { heights } = terrain.arena;
  const heapTops = findHeapTops(terrain.arena, heapSlope);
  for (let index = 0; index < heights.length; index++) {
    const cell = Region.CELLS + index * Cell.BYTES;
    floats[(cell + Cell.HEIGHT) >> 2] = heights[index];
    floats[(cell + Cell.HEAP_TOP) >> 2] = heapTops[index];
    floats[(cell + Cell.PACE) >> 2] = terrain.paces[index];
    floats[(cell + Cell.GRIP) >> 2] = terrain.grips[index];
    floats[(cell + Cell.DRIFT_X) >> 2] = terrain.driftsX[index];
    floats[(cell + Cell.DRIFT_Z) >> 2] = terrain.driftsZ[index];
  }
}

/**
 * In rows of twice as many tiles as cells. 1 where the ground is level and no foot can touch anything higher. Most
 * bodies stand on such a tile, which spares them the collision rule.
 */
function findClearTiles({ arena, propStarts, props }: Terrain): Uint8Array {
  const { cellsPerSide } = arena;
  const tilesPerSide = 2 * cellsPerSide;
  const isClear = new Uint8Array(tilesPerSide * tilesPerSide);
  for (let row = 0; row < tilesPerSide; row++) {
    for (let column = 0; column < tilesPerSide; column++) {
      const x = (column + 0.5 - cellsPerSide) * TILE_SIZE;
      const z = (row + 0.5 - cellsPerSide) * TILE_SIZE;
      if (length2(x, z) > arena.radius - REACH) continue;
      const cell = (row >> 1) * cellsPerSide + (column >> 1);
      const across = cell + (column & 1 ? 1 : -1);
      const along = row & 1 ? cellsPerSide : -cellsPerSide;
      const top = Math.max(
        topOf(arena, cell),
        topOf(arena, across),
        topOf(arena, cell + along),
        topOf(arena, across + along),
      );
      let isFree = top <= arena.heights[cell];
      for (let i = propStarts[cell]; i < propStarts[cell + 1]; i++) {
        const prop = props[i];
        isFree &&= length2(prop.x - x, prop.z - z) > prop.radius + REACH;
      }
      isClear[row * tilesPerSide + column] = +isFree;
    }
  }
  return isClear;
}

function topOf({ heights, slopesX, slopesZ }: Arena, cell: number): number {
  return heights[cell] + (Math.abs(slopesX[cell]) + Math.abs(slopesZ[cell])) * (CELL_SIZE / 2);
}

/** For each cell, how high a heap may stand there: as high as a ledge beside it, falling away at `slope`. */
function findHeapTops({ heights, cellsPerSide }: Arena, slope: number): Float32Array {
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
