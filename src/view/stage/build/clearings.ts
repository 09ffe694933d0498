import { CELL_SIZE } from '../../../core/ground-grid';
import { length2 } from '../../../core/maths';
import type { Point3 } from '../../../core/vectors';
import {
  type ArenaView,
  cellCentreX,
  cellCentreZ,
  CellKind,
  cellsAround,
  isOnPatch,
  landmarkAt,
} from '../../../sim/read';

/** A round patch of level ground. */
export interface Clearing extends Point3 {
  radius: number;
}

const RADII = [9, 7, 5, 3];
/** Bare ground kept between a clearing and a ledge, and between two clearings. */
const LEDGE_GAP = 0.9;
const GAP = 11;

function isLevel(arena: ArenaView, { x, y, z, radius }: Clearing): boolean {
  const isSame = (cell: number): boolean => arena.heights[cell] === y && arena.cellKinds[cell] !== CellKind.ramp;
  return (
    length2(x, z) + radius + LEDGE_GAP < arena.radius && cellsAround(arena, x, z, radius + LEDGE_GAP).every(isSame)
  );
}

/** Room for painted rings, largest first. None touches the centre ring, a ledge, a set piece, a patch or another. */
export function findClearings(arena: ArenaView): Clearing[] {
  const taken: Clearing[] = [{ x: 0, y: 0, z: 0, radius: arena.ringRadius }];
  for (const radius of RADII) {
    arena.heights.forEach((y, cell) => {
      // On a cell's corner, which is the middle of a platform more often than not.
      const [x, z] = [cellCentreX(arena, cell) + CELL_SIZE / 2, cellCentreZ(arena, cell) + CELL_SIZE / 2];
      const isApart = (other: Clearing): boolean =>
        length2(other.x - x, other.z - z) > other.radius + radius + (other.y === y ? GAP : 0);
      const isFree =
        taken.every(isApart) &&
        !landmarkAt(arena, x, z, radius) &&
        !(y === 0 && arena.patches.some((patch) => isOnPatch(patch, x, z, radius)));
      if (isFree && isLevel(arena, { x, y, z, radius })) taken.push({ x, y, z, radius });
    });
  }
  return taken.slice(1);
}
