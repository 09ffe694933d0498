import type { Content } from '../../content/catalog';
import { cos, sin, TAU } from '../../core/maths';
import { createRandom, nextBetween, nextWhole, pickOne } from '../../core/random';
import {
  type Arena,
  CELL_SIZE,
  cellAt,
  cellCentreX,
  cellCentreZ,
  CellKind,
  createFlatArena,
  PROP_KINDS,
  TIER_HEIGHT,
} from './arena';
import { Terrain } from './terrain';

const RAMP_CELLS = 4;

export function generateArena(content: Content, seed: string, actIndex: number): Arena {
  const act = content.acts.get(content.config.run.acts[actIndex]);
  const random = createRandom(seed, 'arena', actIndex);
  const arena = createFlatArena(act.arenaRadius);
  for (let x = -68; x <= 68; x += 34) {
    for (let z = -68; z <= 68; z += 34) {
      if ((x === 0 && z === 0) || x * x + z * z > (arena.radius - 20) * (arena.radius - 20)) continue;
      raisePlatform(arena, cellAt(arena, x - 4, z - 8), nextWhole(random, 6, 9), nextWhole(random, 6, 10));
    }
  }
  const { isOpen } = new Terrain(arena);
  const takeSpot = (): { x: number; y: number; z: number } => {
    for (;;) {
      const heading = nextBetween(random, 0, TAU);
      const distance = nextBetween(random, arena.ringRadius, arena.radius);
      const cell = cellAt(arena, sin(heading) * distance, cos(heading) * distance);
      if (!isOpen[cell]) continue;
      for (let row = -1; row <= 1; row++)
        isOpen.fill(0, cell + row * arena.cellsPerSide - 1, cell + row * arena.cellsPerSide + 2);
      return { x: cellCentreX(arena, cell), y: arena.heights[cell], z: cellCentreZ(arena, cell) };
    }
  };
  for (let i = 0; i < 40; i++) {
    const kind = pickOne(random, PROP_KINDS);
    arena.props.push({ ...takeSpot(), kind, radius: 0.8, height: kind === 'pole' ? 45 : 1.3 });
  }
  for (const { reward, count } of act.rewards) {
    for (let i = 0; i < count; i++) arena.rewardSpots.push({ ...takeSpot(), reward, heading: 0, isFallback: false });
  }
  return arena;
}

function raisePlatform(arena: Arena, corner: number, columns: number, rows: number): void {
  for (let row = 0; row < rows; row++) {
    for (let column = row >= 1 && row <= 3 ? -RAMP_CELLS : 0; column < columns; column++) {
      const cell = corner + row * arena.cellsPerSide + column;
      arena.cellKinds[cell] = column < 0 ? CellKind.ramp : CellKind.platform;
      arena.heights[cell] = TIER_HEIGHT * Math.min(1, 1 + (column + 0.5) / RAMP_CELLS);
      arena.slopesX[cell] = column < 0 ? TIER_HEIGHT / (RAMP_CELLS * CELL_SIZE) : 0;
    }
  }
}
