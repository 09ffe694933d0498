import { CELL_SIZE } from '../../../core/ground-grid';
import { type ArenaView, cellCentreX, cellCentreZ, CellKind, planeHeightAt } from '../../../sim/read';

const SIDES = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
] as const;
const LEVEL = 0.01;

/** A straight drop. Seen from below, facing it, it starts at its left end and runs to the right. */
export interface Edge {
  x: number;
  z: number;
  /** The way it faces. */
  heading: number;
  length: number;
  startHeight: number;
  endHeight: number;
  /** The lowest and the highest ground at its foot. */
  foot: number;
  highestFoot: number;
  isRamp: boolean;
}

function edgeOfCell(arena: ArenaView, cell: number, [outX, outZ]: readonly number[]): Edge | undefined {
  const below = cell + outX + outZ * arena.cellsPerSide;
  const x = cellCentreX(arena, cell) + ((outX - outZ) * CELL_SIZE) / 2;
  const z = cellCentreZ(arena, cell) + ((outZ + outX) * CELL_SIZE) / 2;
  const endsOf = (owner: number): number[] =>
    [0, CELL_SIZE].map((run) => planeHeightAt(arena, owner, x + outZ * run, z - outX * run));
  const [tops, feet] = [endsOf(cell), endsOf(below)];
  if (tops[0] < feet[0] + LEVEL && tops[1] < feet[1] + LEVEL) return undefined;
  return {
    x,
    z,
    heading: Math.atan2(outX, outZ),
    length: CELL_SIZE,
    startHeight: tops[0],
    endHeight: tops[1],
    foot: Math.min(...feet),
    highestFoot: Math.max(...feet),
    isRamp: arena.cellKinds[cell] === CellKind.ramp,
  };
}

function slopeOf(edge: Edge): number {
  return (edge.endHeight - edge.startHeight) / edge.length;
}

function continues(edge: Edge, next: Edge): boolean {
  const isInLine =
    Math.abs(next.startHeight - edge.endHeight) < LEVEL && Math.abs(slopeOf(next) - slopeOf(edge)) < LEVEL;
  return isInLine && next.isRamp === edge.isRamp;
}

/** Every place where the ground steps down, joined into the longest straight runs. */
export function findEdges(arena: ArenaView): Edge[] {
  const edges: Edge[] = [];
  const cellCount = arena.heights.length;
  for (const side of SIDES) {
    const along = side[1] - side[0] * arena.cellsPerSide;
    const runs = new Map<number, Edge>();
    for (let i = 0; i < cellCount; i++) {
      const cell = along > 0 ? i : cellCount - 1 - i;
      const piece = arena.heights[cell] > 0 ? edgeOfCell(arena, cell, side) : undefined;
      if (!piece) continue;
      const run = runs.get(cell - along);
      if (run && continues(run, piece)) {
        run.length += piece.length;
        run.endHeight = piece.endHeight;
        run.foot = Math.min(run.foot, piece.foot);
        run.highestFoot = Math.max(run.highestFoot, piece.highestFoot);
        runs.set(cell, run);
      } else {
        edges.push(piece);
        runs.set(cell, piece);
      }
    }
  }
  return edges;
}
