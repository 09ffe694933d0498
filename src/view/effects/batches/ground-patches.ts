// The ground is a plane for each cell, with cliffs between. Cutting a decal along those cells lays it exactly.
import { CELL_SIZE } from '../../../core/ground-grid';
import type { Point2 } from '../../../core/vectors';
import { type ArenaView, cellCentreX, cellCentreZ, gridLine, lineCentre, planeHeightAt } from '../../../sim/read';

/** A rectangle on the floor plan. */
export class Bounds {
  minX = 0;
  minZ = 0;
  maxX = 0;
  maxZ = 0;

  around(centre: Point2, reach: number): this {
    this.minX = centre.x - reach;
    this.minZ = centre.z - reach;
    this.maxX = centre.x + reach;
    this.maxZ = centre.z + reach;
    return this;
  }
}

const MAX_PATCHES = 512;

/** Cuts a rectangle into patches that each lie on one plane. */
export class GroundPatches {
  /** minX, minZ, maxX and maxZ of each patch of the last cut. */
  readonly patches = new Float32Array(MAX_PATCHES * 4);
  count = 0;

  cut(arena: ArenaView, bounds: Bounds): void {
    const firstColumn = gridLine(arena, bounds.minX);
    const lastColumn = gridLine(arena, bounds.maxX);
    const lastRow = gridLine(arena, bounds.maxZ);
    const { patches } = this;
    // The first cell of the last patch, while that patch spans whole rows and so can grow by another.
    let growingCell = -1;
    this.count = 0;
    for (let row = gridLine(arena, bounds.minZ); row <= lastRow; row++) {
      const rowStart = row * arena.cellsPerSide;
      const maxZ = Math.min(bounds.maxZ, lineCentre(arena, row) + CELL_SIZE / 2);
      for (let column = firstColumn; column <= lastColumn; column++) {
        const runStart = column;
        const cell = rowStart + column;
        while (column < lastColumn && sharePlane(arena, cell, rowStart + column + 1)) column++;
        const isWholeRow = runStart === firstColumn && column === lastColumn;
        if (isWholeRow && growingCell >= 0 && sharePlane(arena, growingCell, cell)) {
          patches[this.count * 4 - 1] = maxZ;
          continue;
        }
        if (this.count === MAX_PATCHES) return;
        growingCell = isWholeRow ? cell : -1;
        const at = this.count++ * 4;
        patches[at] = Math.max(bounds.minX, lineCentre(arena, runStart) - CELL_SIZE / 2);
        patches[at + 1] = Math.max(bounds.minZ, lineCentre(arena, row) - CELL_SIZE / 2);
        patches[at + 2] = Math.min(bounds.maxX, lineCentre(arena, column) + CELL_SIZE / 2);
        patches[at + 3] = maxZ;
      }
    }
  }

  /** Writes one patch as four floats. */
  copyPatch(index: number, into: Float32Array, at: number): void {
    for (let i = 0; i < 4; i++) into[at + i] = this.patches[index * 4 + i];
  }
}

function sharePlane(arena: ArenaView, cell: number, other: number): boolean {
  if (arena.slopesX[cell] !== arena.slopesX[other] || arena.slopesZ[cell] !== arena.slopesZ[other]) return false;
  const height = planeHeightAt(arena, cell, cellCentreX(arena, other), cellCentreZ(arena, other));
  return Math.abs(height - arena.heights[other]) < 0.01;
}
