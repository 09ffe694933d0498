import type { Layout } from '../../../content/schemas/layout';
import { CELL_SIZE } from '../../../core/ground-grid';
import { cos, length2, sin, TAU } from '../../../core/maths';
import { nextBetween, type Random } from '../../../core/random';
import { type Arena, cellAt, cellCentreX, cellCentreZ } from '../arena';
import { type Piece, raisePiece, turnPiece } from './piece';

const BEARING_TRIES = 40;
const SWEEP_TRIES = 180;
/** Testing a piece's cells this far apart finds an overlap much sooner than testing them in order. */
const FIT_STRIDE = 13;
/** From a cell's centre to its corners. */
const CELL_REACH = CELL_SIZE * Math.SQRT1_2;

/** The part of the arena, seen from its centre, in which a piece is wanted. */
export interface Sector {
  bearing: number;
  /** How far its bearing may differ to either side, in radians. */
  leeway: number;
  distance: readonly [number, number];
}

/** Where a piece was placed: the cell at its middle, and how many quarter turns it was given. */
export interface PiecePlacement {
  middle: number;
  turns: number;
}

/** Places pieces in an arena, keeping the clearing, the outer track and a lane round every piece free. */
export class PiecePlacer {
  private readonly isFree: Uint8Array;
  /** Added to a cell's index, gives each cell that is less than a lane from it. */
  private readonly laneOffsets: number[] = [];

  constructor(
    readonly arena: Arena,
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
   * Turns the piece to face the ring and places it as far out as it fits, which leaves the most room for the rest.
   * Undefined, with nothing changed, when the sector has no room for it.
   */
  place(piece: Piece, sector: Sector, random: Random): PiecePlacement | undefined {
    const bearingOffsetOf = (tries: number): number =>
      (nextBetween(random, -sector.leeway, sector.leeway) * tries) / BEARING_TRIES;
    return this.search(piece, sector, BEARING_TRIES, bearingOffsetOf);
  }

  /** The same, but it looks all the way round the ring, from the sector outward. */
  placeAnywhere(piece: Piece, sector: Sector): PiecePlacement | undefined {
    const bearingOffsetOf = (tries: number): number => ((tries % 2 === 0 ? tries : -1 - tries) / SWEEP_TRIES) * Math.PI;
    return this.search(piece, sector, SWEEP_TRIES, bearingOffsetOf);
  }

  /** Nothing is placed afterwards on a cell whose centre passes the test. */
  keepOff(isTaken: (x: number, z: number) => boolean): void {
    const { arena, isFree } = this;
    for (let cell = 0; cell < isFree.length; cell++)
      if (isFree[cell] === 1 && isTaken(cellCentreX(arena, cell), cellCentreZ(arena, cell))) isFree[cell] = 0;
  }

  private search(
    piece: Piece,
    sector: Sector,
    limit: number,
    bearingOffsetOf: (tries: number) => number,
  ): PiecePlacement | undefined {
    const [nearest, farthest] = sector.distance;
    const turned = [piece];
    const offsets: Int32Array[] = [];
    for (let tries = 0; tries < limit; tries++) {
      const bearing = sector.bearing + bearingOffsetOf(tries);
      const turns = Math.round((4 * bearing) / TAU) & 3;
      while (turned.length <= turns) turned.push(turnPiece(turned[turned.length - 1]));
      offsets[turns] ??= this.offsetsOf(turned[turns]);
      const outwardX = sin(bearing);
      const outwardZ = cos(bearing);
      for (let distance = farthest; distance >= nearest; distance -= CELL_SIZE) {
        const middle = cellAt(this.arena, outwardX * distance, outwardZ * distance);
        if (!this.fits(offsets[turns], middle)) continue;
        raisePiece(this.arena, turned[turns], middle);
        this.claim(offsets[turns], middle);
        return { middle, turns };
      }
    }
    return undefined;
  }

  /** Added to the index of its middle, these give its cells. */
  private offsetsOf(piece: Piece): Int32Array {
    const offsets = new Int32Array(piece.length);
    for (let i = 0; i < piece.length; i++) offsets[i] = piece[i].row * this.arena.cellsPerSide + piece[i].column;
    return offsets;
  }

  private fits(offsets: Int32Array, middle: number): boolean {
    for (let first = 0; first < FIT_STRIDE; first++) {
      for (let i = first; i < offsets.length; i += FIT_STRIDE) if (this.isFree[middle + offsets[i]] !== 1) return false;
    }
    return true;
  }

  private claim(offsets: Int32Array, middle: number): void {
    const { isFree, laneOffsets } = this;
    for (const offset of offsets) {
      for (let i = 0; i < laneOffsets.length; i++) isFree[middle + offset + laneOffsets[i]] = 0;
    }
  }
}
