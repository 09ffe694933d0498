// A finished patch of raised ground, from a structure or a set piece, ready to be turned and placed in an arena.
import { CELL_SIZE, TIER_HEIGHT } from '../../../core/ground-grid';
import { type Arena, CellKind } from '../arena';
import { columnsOf, rowsOf, runsAcross } from './rect';
import type { Ramp, StructureGrid } from './structure-grid';

/** Counted from the piece's middle. Height and slopes mean what they do in an Arena. */
export interface RaisedCell {
  column: number;
  row: number;
  height: number;
  slopeX: number;
  slopeZ: number;
}

/** Its front is toward falling rows. It can be walked all over from the floor round it. */
export type Piece = readonly RaisedCell[];

/** A quarter turn about the grid corner at its middle: the back, which faced +z, then faces +x. */
export function turnPiece(piece: Piece): Piece {
  return piece.map(({ column, row, height, slopeX, slopeZ }) => ({
    column: row,
    row: -1 - column,
    height,
    slopeX: slopeZ,
    slopeZ: 0 - slopeX,
  }));
}

/** Writes its ground into an arena, round the cell `middle`. */
export function raisePiece(arena: Arena, piece: Piece, middle: number): void {
  for (const { column, row, height, slopeX, slopeZ } of piece) {
    if (height === 0) continue;
    const cell = middle + row * arena.cellsPerSide + column;
    arena.cellKinds[cell] = slopeX === 0 && slopeZ === 0 ? CellKind.platform : CellKind.ramp;
    arena.heights[cell] = height;
    arena.slopesX[cell] = slopeX;
    arena.slopesZ[cell] = slopeZ;
  }
}

export function pieceOf(grid: StructureGrid): Piece {
  const { left, front, right, back } = grid.bounds;
  const cells: RaisedCell[] = [];
  for (let row = front; row < back; row++) {
    for (let column = left; column < right; column++) {
      const tier = grid.tiers[grid.cellAt(column, row)];
      if (tier > 0) cells.push({ column, row, height: tier * TIER_HEIGHT, slopeX: 0, slopeZ: 0 });
    }
  }
  cells.push(...grid.ramps.flatMap(rampCells));
  for (const cell of cells) {
    cell.column -= (left + right) >> 1;
    cell.row -= (front + back) >> 1;
  }
  return cells;
}

function rampCells(ramp: Ramp): RaisedCell[] {
  const uphill = ramp.side === 'front' || ramp.side === 'left' ? 1 : -1;
  const slopeX = runsAcross(ramp.side) ? 0 : (uphill * TIER_HEIGHT) / (columnsOf(ramp) * CELL_SIZE);
  const slopeZ = runsAcross(ramp.side) ? (uphill * TIER_HEIGHT) / (rowsOf(ramp) * CELL_SIZE) : 0;
  const cells: RaisedCell[] = [];
  for (let row = ramp.front; row < ramp.back; row++) {
    for (let column = ramp.left; column < ramp.right; column++) {
      const x = (column + 0.5 - (ramp.left + ramp.right) / 2) * CELL_SIZE;
      const z = (row + 0.5 - (ramp.front + ramp.back) / 2) * CELL_SIZE;
      cells.push({ column, row, height: (ramp.tier - 0.5) * TIER_HEIGHT + slopeX * x + slopeZ * z, slopeX, slopeZ });
    }
  }
  return cells;
}
