// What the ground under a Performer's feet does to their movement.
import type { Frozen } from '../../core/freeze';
import { cellAt } from '../arena/arena';
import type { Terrain } from '../arena/terrain';
import type { Motor } from './motor';

export interface Footing {
  /** Shares of running speed, and of acceleration and a slide's friction. */
  pace: number;
  grip: number;
  /** In u/s. */
  driftX: number;
  driftZ: number;
}

const PLAIN: Footing = { pace: 1, grip: 1, driftX: 0, driftZ: 0 };

/** Plain in the air, and on top of a prop. */
export function footingOf({ x, y, z, isGrounded }: Readonly<Motor>, terrain: Frozen<Terrain>): Footing {
  const cell = cellAt(terrain.arena, x, z);
  if (!isGrounded || y > terrain.arena.heights[cell]) return PLAIN;
  const { paces, grips, driftsX, driftsZ } = terrain;
  return { pace: paces[cell], grip: grips[cell], driftX: driftsX[cell], driftZ: driftsZ[cell] };
}
