import type { SetPiece } from '../../content/schemas/set-piece';
import type { Frozen } from '../../core/freeze';
import { CELL_SIZE } from '../../core/ground-grid';
import type { Point2, Point3 } from '../../core/vectors';
import type { Patch } from './patches';

export const CellKind = { outside: 0, floor: 1, platform: 2, ramp: 3 } as const;

/** An upright cylinder standing on the ground at `y`. Bodies go round it, or stand on top. */
export interface Prop extends Point3 {
  /** An id of content/props. */
  kind: string;
  radius: number;
  height: number;
  /** Only a set piece's props have a front. */
  heading?: number;
}

/** Where a set piece stands: the middle of its map, and the way that its front faces. */
export interface Landmark extends Point2 {
  id: string;
  mat: SetPiece['mat'];
  /** Along x and along z, however it is turned. */
  width: number;
  depth: number;
  heading: number;
}

/** A set piece's place for a guard. */
export interface Post extends Point3 {
  enemy: string;
}

export interface RewardSpot extends Point3 {
  reward: string;
  heading: number;
  /** No place passed every test, so this is the best that was left. */
  isFallback: boolean;
}

/** Where a trampoline or a human cannon stands. */
export interface LauncherSpot extends Point3 {
  launcher: string;
  heading: number;
}

/**
 * One Act's ground, as plain data. A square grid centred on the origin, in rows of rising z; each cell is a plane.
 * The barrier is the circle of `radius`, and the Performer starts at the origin.
 */
export interface Arena {
  /** Null for the home venue. */
  venue: string | null;
  radius: number;
  /** The open ring in the middle. */
  ringRadius: number;
  cellsPerSide: number;
  cellKinds: Uint8Array;
  /** At each cell's centre. */
  heights: Float32Array;
  /** Rise per u along x and along z; zero except on ramps. */
  slopesX: Float32Array;
  slopesZ: Float32Array;
  patches: Patch[];
  props: Prop[];
  rewardSpots: RewardSpot[];
  launcherSpots: LauncherSpot[];
  setPieces: Landmark[];
  posts: Post[];
}

export type ArenaView = Frozen<Arena>;

/** Bare floor. Two spare cells on each side keep every neighbour of a usable cell inside the grid. */
export function createFlatArena(radius: number, ringRadius = 16): Arena {
  const cellsPerSide = 2 * (Math.ceil(radius / CELL_SIZE) + 2);
  const cellCount = cellsPerSide * cellsPerSide;
  const arena: Arena = {
    venue: null,
    radius,
    ringRadius,
    cellsPerSide,
    cellKinds: new Uint8Array(cellCount),
    heights: new Float32Array(cellCount),
    slopesX: new Float32Array(cellCount),
    slopesZ: new Float32Array(cellCount),
    patches: [],
    props: [],
    rewardSpots: [],
    launcherSpots: [],
    setPieces: [],
    posts: [],
  };
  for (let cell = 0; cell < cellCount; cell++) {
    const x = cellCentreX(arena, cell);
    const z = cellCentreZ(arena, cell);
    if (x * x + z * z < radius * radius) arena.cellKinds[cell] = CellKind.floor;
  }
  return arena;
}

/** The column of an x, or the row of a z. Places beyond the grid count as its edge. */
export function gridLine(arena: ArenaView, coordinate: number): number {
  const line = (coordinate / CELL_SIZE + arena.cellsPerSide / 2) | 0;
  return line < 0 ? 0 : line < arena.cellsPerSide ? line : arena.cellsPerSide - 1;
}

export function lineCentre(arena: ArenaView, line: number): number {
  return (line + 0.5 - arena.cellsPerSide / 2) * CELL_SIZE;
}

export function cellAt(arena: ArenaView, x: number, z: number): number {
  return gridLine(arena, z) * arena.cellsPerSide + gridLine(arena, x);
}

export function cellCentreX(arena: ArenaView, cell: number): number {
  return lineCentre(arena, cell % arena.cellsPerSide);
}

export function cellCentreZ(arena: ArenaView, cell: number): number {
  return lineCentre(arena, (cell / arena.cellsPerSide) | 0);
}

/** Writes into `out`, because returning a fraction from a call can allocate. */
export function readCellCentre({ cellsPerSide }: Arena, cell: number, out: Point2): void {
  const firstCentre = (0.5 - cellsPerSide / 2) * CELL_SIZE;
  out.x = firstCentre + (cell % cellsPerSide) * CELL_SIZE;
  out.z = firstCentre + ((cell / cellsPerSide) | 0) * CELL_SIZE;
}

/** The height of a cell's plane at a place, which may lie outside the cell. */
export function planeHeightAt(arena: ArenaView, cell: number, x: number, z: number): number {
  return (
    arena.heights[cell] +
    arena.slopesX[cell] * (x - cellCentreX(arena, cell)) +
    arena.slopesZ[cell] * (z - cellCentreZ(arena, cell))
  );
}

/** Floor, platform or ramp; props do not count. */
export function groundHeightAt(arena: ArenaView, x: number, z: number): number {
  return planeHeightAt(arena, cellAt(arena, x, z), x, z);
}

/** Whether any cell that a disc overlaps passes the test. */
export function someCellAround(
  arena: ArenaView,
  disc: Point2 & { radius: number },
  passes: (cell: number) => boolean,
): boolean {
  const { x, z, radius } = disc;
  const [left, right] = [gridLine(arena, x - radius), gridLine(arena, x + radius)];
  for (let row = gridLine(arena, z - radius); row <= gridLine(arena, z + radius); row++) {
    const gapZ = Math.max(0, Math.abs(z - lineCentre(arena, row)) - CELL_SIZE / 2);
    for (let column = left; column <= right; column++) {
      const gapX = Math.max(0, Math.abs(x - lineCentre(arena, column)) - CELL_SIZE / 2);
      if (gapX * gapX + gapZ * gapZ < radius * radius && passes(row * arena.cellsPerSide + column)) return true;
    }
  }
  return false;
}

export function cellsAround(arena: ArenaView, x: number, z: number, radius: number): number[] {
  const cells: number[] = [];
  someCellAround(arena, { x, z, radius }, (cell) => {
    cells.push(cell);
    return false;
  });
  return cells;
}
