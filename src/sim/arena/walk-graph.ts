import type { MovementTuning } from '../../content/schemas/config/movement';
import { CELL_SIZE, CellKind } from './arena';
import type { Terrain } from './terrain';

/** Which neighbouring cells a walker can pass between. */
export class WalkGraph {
  constructor(
    readonly terrain: Terrain,
    private readonly tuning: MovementTuning,
  ) {}

  canWalk(from: number, to: number): boolean {
    const { cellKinds, heights, slopesX, slopesZ } = this.terrain.arena;
    if (cellKinds[from] === CellKind.outside || cellKinds[to] === CellKind.outside) return false;
    const slopes = Math.abs(to - from) === 1 ? slopesX : slopesZ;
    const half = (Math.sign(to - from) * CELL_SIZE) / 2;
    return heights[to] - slopes[to] * half - (heights[from] + slopes[from] * half) <= this.tuning.stepHeight;
  }
}
