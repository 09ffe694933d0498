// Most bodies stand nowhere near scenery. This table says so in one look, and spares them the collision rule.
import { CELL_SIZE, MAX_FOOT_RADIUS } from '../../core/ground-grid';
import { length2 } from '../../core/maths';
import type { Arena } from '../arena/arena';
import type { Terrain } from '../arena/terrain';

/** A tile is a quarter of a cell, so a foot in it can touch only the three cells round that corner. */
export const TILE_SIZE = CELL_SIZE / 2;
const REACH = MAX_FOOT_RADIUS + TILE_SIZE * Math.SQRT1_2;

/** In rows of twice as many tiles as cells. 1 where the ground is level and no foot can touch anything higher. */
export function findClearTiles({ arena, propStarts, props }: Terrain): Uint8Array {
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
