import type { Layout } from '../../../content/schemas/layout';
import { cos, length2, sin, TAU } from '../../../core/maths';
import { nextBetween, type Random } from '../../../core/random';
import { type Arena, CELL_SIZE, cellAt, cellCentreX, cellCentreZ, CellKind } from '../arena';
import { type Piece, turnPiece } from './piece';

const BEARING_TRIES = 40;
/** Testing a piece's cells this far apart finds an overlap much sooner than testing them in order. */
const FIT_STRIDE = 13;
/** From a cell's centre to its corners. */
const CELL_REACH = CELL_SIZE * Math.SQRT1_2;

/** Where a piece would like to stand. */
export interface Plot {
  bearing: number;
  /** How far it may stray to either side, in radians. */
  leeway: number;
  distance: readonly [number, number];
}

/** Stitches pieces into an arena, keeping the clearing, the outer track and a lane round every piece free. */
export class BuildingSite {
  private readonly isFree: Uint8Array;
  /** Added to a cell's index, gives each cell that is less than a lane from it. */
  private readonly laneOffsets: number[] = [];

  constructor(
    private readonly arena: Arena,
    { clearingRadius, trackWidth, laneWidth }: Layout,
  ) {
    this.isFree = arena.cellKinds.map((_, cell) => {
      const distance = length2(cellCentreX(arena, cell), cellCentreZ(arena, cell));
      return Number(distance - CELL_REACH >= clearingRadius && distance + CELL_REACH <= arena.radius - trackWidth);
    });
    const reach = Math.ceil(laneWidth / CELL_SIZE);
    const gapOf = (steps: number): number => Math.max(0, Math.abs(steps) - 1) * CELL_SIZE;
    for (let row = -reach; row <= reach; row++) {
      for (let column = -reach; column <= reach; column++) {
        if (length2(gapOf(column), gapOf(row)) < laneWidth) this.laneOffsets.push(row * arena.cellsPerSide + column);
      }
    }
  }

  /**
   * Turns the piece to face the ring and stands it as far out as it will go, which leaves the most room for the rest.
   * False, with nothing changed, when the plot has no room for it.
   */
  stitch(piece: Piece, plot: Plot, random: Random): boolean {
    const [nearest, farthest] = plot.distance;
    const turns = [piece];
    while (turns.length < 4) turns.push(turnPiece(turns[turns.length - 1]));
    for (let tries = 0; tries < BEARING_TRIES; tries++) {
      const bearing = plot.bearing + (nextBetween(random, -plot.leeway, plot.leeway) * tries) / BEARING_TRIES;
      const turned = turns[Math.round((4 * bearing) / TAU) & 3];
      const outwardX = sin(bearing);
      const outwardZ = cos(bearing);
      for (let distance = farthest; distance >= nearest; distance -= CELL_SIZE) {
        const middle = cellAt(this.arena, outwardX * distance, outwardZ * distance);
        if (!this.fits(turned, middle)) continue;
        this.raise(turned, middle);
        return true;
      }
    }
    return false;
  }

  private fits(piece: Piece, middle: number): boolean {
    for (let first = 0; first < FIT_STRIDE; first++) {
      for (let i = first; i < piece.length; i += FIT_STRIDE) {
        if (this.isFree[middle + piece[i].row * this.arena.cellsPerSide + piece[i].column] !== 1) return false;
      }
    }
    return true;
  }

  private raise(piece: Piece, middle: number): void {
    const { arena, isFree, laneOffsets } = this;
    for (const { column, row, height, slopeX, slopeZ } of piece) {
      const cell = middle + row * arena.cellsPerSide + column;
      arena.cellKinds[cell] = slopeX === 0 && slopeZ === 0 ? CellKind.platform : CellKind.ramp;
      arena.heights[cell] = height;
      arena.slopesX[cell] = slopeX;
      arena.slopesZ[cell] = slopeZ;
      for (let i = 0; i < laneOffsets.length; i++) isFree[cell + laneOffsets[i]] = 0;
    }
  }
}
