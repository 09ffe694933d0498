import { cos, length2, sin } from '../../core/maths';
import type { Point2, Point3 } from '../../core/vectors';
import { cellCentreX, cellCentreZ } from './arena';
import type { WalkGraph } from './walk-graph';

export interface DoorRequest {
  near: Point3 | null;
  player: Point3;
  playerHeading: number;
  radius: number;
  fallbackDistance: number;
  reserved: readonly (Point2 & { radius: number })[];
}

export function findDoorSpot({ terrain }: WalkGraph, request: DoorRequest): Point3 & { isFallback: boolean } {
  const { player, playerHeading, fallbackDistance, radius, reserved } = request;
  const near = request.near ?? {
    x: player.x + sin(playerHeading) * fallbackDistance,
    z: player.z + cos(playerHeading) * fallbackDistance,
  };
  let best = { x: 0, y: 0, z: 0, isFallback: request.near === null };
  terrain.isOpen.forEach((isOpen, cell) => {
    const x = cellCentreX(terrain.arena, cell);
    const z = cellCentreZ(terrain.arena, cell);
    if (!isOpen || length2(x - near.x, z - near.z) >= length2(best.x - near.x, best.z - near.z)) return;
    if (reserved.some((other) => length2(other.x - x, other.z - z) < other.radius + radius)) return;
    best = { ...best, x, y: terrain.arena.heights[cell], z };
  });
  return best;
}
