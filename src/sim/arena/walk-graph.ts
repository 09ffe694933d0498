// Where feet can go, cell by cell, by the controller's own step height and slope limit.
import type { MovementTuning } from '../../content/schemas/config/movement';
import { CELL_SIZE, MAX_FOOT_RADIUS } from '../../core/ground-grid';
import { length2, radians, tan } from '../../core/maths';
import type { Point3 } from '../../core/vectors';
import { type Arena, cellAt, cellCentreX, cellCentreZ, cellsAround, planeHeightAt } from './arena';
import type { Terrain } from './terrain';

/** The four sides, then the four corners. Direction `d ^ 1` is the opposite of `d`. */
const STEPS_X = [1, -1, 0, 0, 1, -1, 1, -1] as const;
const STEPS_Z = [0, 0, 1, -1, 1, -1, -1, 1] as const;
export const SIDE_COUNT = 4;
export const DIRECTION_COUNT = 8;
const EVERY_DIRECTION = 0xff;
const HALF_CELL = CELL_SIZE / 2;
/** In cells. No prop is so wide that free ground lies further from its middle. */
const SEARCH_REACH = 2;

export const NO_CELL = -1;

export class WalkGraph {
  readonly arena: Arena;
  /** Added to a cell's index, gives its neighbour in each direction. */
  readonly offsets: Int32Array;
  /** 1 where the widest feet fit at the cell's centre. */
  readonly isStandable: Uint8Array;
  /** Bit d is set where a walker can leave in direction d, dropping off a ledge included. */
  readonly exits: Uint8Array;
  /** Bit d is set where a walker can arrive from the neighbour in direction d. */
  readonly entries: Uint8Array;
  /** 1 where a walker can get from the start, and back again. */
  readonly isConnected: Uint8Array;

  constructor(
    readonly terrain: Terrain,
    private readonly movement: MovementTuning,
  ) {
    const arena = (this.arena = terrain.arena);
    this.offsets = Int32Array.from(STEPS_X, (stepX, direction) => STEPS_Z[direction] * arena.cellsPerSide + stepX);
    this.isStandable = findStandable(arena, tan(radians(movement.slopeLimitDegrees)));
    this.exits = new Uint8Array(arena.heights.length);
    this.entries = new Uint8Array(arena.heights.length);
    this.linkSides();
    this.linkCorners();
    const hasWayBack = this.flood(this.entries);
    this.isConnected = this.flood(this.exits).map((isReached, cell) => isReached & hasWayBack[cell]);
  }

  /** No wall, ledge or prop lies between this cell and any of its neighbours. */
  isRoomy(cell: number): boolean {
    return (this.exits[cell] & this.entries[cell]) === EVERY_DIRECTION;
  }

  /** The cell that a body counts as being in: the ledge whose lip holds it up, or the ground beside its prop. */
  cellUnder(point: Point3): number {
    const own = cellAt(this.arena, point.x, point.z);
    if (this.isRoomy(own)) return own;
    const lip = this.lipUnder(point, own);
    if (lip !== NO_CELL) return lip;
    return this.isStandable[own] === 1 ? own : this.nearestStandable(point, own);
  }

  private lipUnder(point: Point3, own: number): number {
    const { arena, offsets } = this;
    const { stepHeight } = this.movement;
    const ground = planeHeightAt(arena, own, point.x, point.z);
    if (point.y <= ground + stepHeight) return NO_CELL;
    for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
      const cell = own + offsets[direction];
      if (this.isStandable[cell] !== 1) continue;
      const gapX = Math.max(0, Math.abs(point.x - cellCentreX(arena, cell)) - HALF_CELL);
      const gapZ = Math.max(0, Math.abs(point.z - cellCentreZ(arena, cell)) - HALF_CELL);
      const top = planeHeightAt(arena, cell, point.x, point.z);
      const isUnderfoot = top > ground + stepHeight && top <= point.y + stepHeight;
      if (isUnderfoot && length2(gapX, gapZ) < MAX_FOOT_RADIUS) return cell;
    }
    return NO_CELL;
  }

  private nearestStandable(point: Point3, own: number): number {
    const { arena } = this;
    let nearest = NO_CELL;
    let leastDistance = Infinity;
    for (let row = -SEARCH_REACH; row <= SEARCH_REACH; row++) {
      for (let column = -SEARCH_REACH; column <= SEARCH_REACH; column++) {
        const cell = own + row * arena.cellsPerSide + column;
        if (this.isStandable[cell] !== 1) continue;
        const distance =
          length2(point.x - cellCentreX(arena, cell), point.z - cellCentreZ(arena, cell)) +
          Math.abs(arena.heights[cell] - arena.heights[own]);
        if (distance >= leastDistance) continue;
        leastDistance = distance;
        nearest = cell;
      }
    }
    return nearest;
  }

  private linkSides(): void {
    for (let cell = 0; cell < this.exits.length; cell++) {
      if (this.isStandable[cell] === 0) continue;
      for (let direction = 0; direction < SIDE_COUNT; direction++) {
        if (this.isStandable[cell + this.offsets[direction]] === 0) continue;
        if (this.riseAcrossSide(cell, direction) <= this.movement.stepHeight) this.link(cell, direction);
      }
    }
  }

  /** The greatest step up anywhere along the side that a cell shares with a neighbour. */
  private riseAcrossSide(cell: number, direction: number): number {
    const { heights, slopesX, slopesZ } = this.arena;
    const other = cell + this.offsets[direction];
    const across = STEPS_X[direction] === 0 ? slopesZ : slopesX;
    const along = STEPS_X[direction] === 0 ? slopesX : slopesZ;
    const toSide = (STEPS_X[direction] + STEPS_Z[direction]) * HALF_CELL;
    const riseAtMiddle = heights[other] - across[other] * toSide - (heights[cell] + across[cell] * toSide);
    return riseAtMiddle + Math.abs(along[other] - along[cell]) * HALF_CELL;
  }

  /** A corner can be cut only where the four cells round it are one surface. */
  private linkCorners(): void {
    for (let cell = 0; cell < this.exits.length; cell++) {
      for (let direction = SIDE_COUNT; direction < DIRECTION_COUNT; direction++) {
        const alongX = STEPS_X[direction] > 0 ? 0 : 1;
        const alongZ = STEPS_Z[direction] > 0 ? 2 : 3;
        const isOneSurface =
          this.isTwoWay(cell, alongX) &&
          this.isTwoWay(cell, alongZ) &&
          this.isTwoWay(cell + this.offsets[alongX], alongZ) &&
          this.isTwoWay(cell + this.offsets[alongZ], alongX);
        if (isOneSurface) this.link(cell, direction);
      }
    }
  }

  isTwoWay(cell: number, direction: number): boolean {
    return (this.exits[cell] & this.entries[cell] & (1 << direction)) !== 0;
  }

  private link(cell: number, direction: number): void {
    this.exits[cell] |= 1 << direction;
    this.entries[cell + this.offsets[direction]] |= 1 << (direction ^ 1);
  }

  private flood(links: Uint8Array): Uint8Array {
    const isReached = new Uint8Array(links.length);
    const start = cellAt(this.arena, 0, 0);
    const pending = [start];
    isReached[start] = 1;
    for (const cell of pending) {
      for (let direction = 0; direction < SIDE_COUNT; direction++) {
        const other = cell + this.offsets[direction];
        if ((links[cell] & (1 << direction)) === 0 || isReached[other] === 1) continue;
        isReached[other] = 1;
        pending.push(other);
      }
    }
    return isReached;
  }
}

function findStandable(arena: Arena, maxSlope: number): Uint8Array {
  const isStandable = new Uint8Array(arena.heights.length);
  for (let cell = 0; cell < isStandable.length; cell++) {
    const isInside = length2(cellCentreX(arena, cell), cellCentreZ(arena, cell)) <= arena.radius - MAX_FOOT_RADIUS;
    isStandable[cell] = Number(isInside && length2(arena.slopesX[cell], arena.slopesZ[cell]) <= maxSlope);
  }
  for (const { x, z, radius } of arena.props) {
    const reach = radius + MAX_FOOT_RADIUS;
    for (const cell of cellsAround(arena, x, z, reach)) {
      if (length2(cellCentreX(arena, cell) - x, cellCentreZ(arena, cell) - z) < reach) isStandable[cell] = 0;
    }
  }
  return isStandable;
}
