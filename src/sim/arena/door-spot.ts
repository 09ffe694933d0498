import { cos, length2, length3, sin } from '../../core/maths';
import type { Point3 } from '../../core/vectors';
import { cellCentreX, cellCentreZ } from './arena';
import { type Footprint, isClearOfScenery, overlapsAny } from './footprints';
import type { WalkGraph } from './walk-graph';

/** Free ground round the door, so that it can be walked up to from any side. In u. */
const CLEARANCE = 1;

export interface DoorRequest {
  /** Where the Headliner died, if that is known. */
  near: Point3 | null;
  player: Point3;
  playerHeading: number;
  radius: number;
  fallbackDistance: number;
  reserved: readonly Footprint[];
}

/** The reachable ground nearest to `near` or, when that is no place in the arena, to a point ahead of the player. */
export function findDoorSpot(graph: WalkGraph, request: DoorRequest): Point3 & { isFallback: boolean } {
  const { near, player, playerHeading, fallbackDistance } = request;
  const isUsable = near !== null && Number.isFinite(near.y) && length2(near.x, near.z) <= graph.arena.radius;
  const wanted = isUsable
    ? near
    : {
        x: player.x + sin(playerHeading) * fallbackDistance,
        y: player.y,
        z: player.z + cos(playerHeading) * fallbackDistance,
      };
  const spot = findNearestRoom(graph, wanted, request);
  // The start is always reachable, which matters more than having room.
  return spot ? { ...spot, isFallback: !isUsable } : { x: 0, y: graph.terrain.heightAt(0, 0), z: 0, isFallback: true };
}

function findNearestRoom(graph: WalkGraph, wanted: Point3, request: DoorRequest): Point3 | undefined {
  const { arena } = graph;
  const footprint = { x: 0, z: 0, radius: request.radius + CLEARANCE };
  let nearest: Point3 | undefined;
  let leastDistance = Infinity;
  for (let cell = 0; cell < arena.heights.length; cell++) {
    if (graph.isConnected[cell] === 0) continue;
    const x = (footprint.x = cellCentreX(arena, cell));
    const z = (footprint.z = cellCentreZ(arena, cell));
    const y = arena.heights[cell];
    const distance = length3(x - wanted.x, y - wanted.y, z - wanted.z);
    if (distance >= leastDistance || overlapsAny(footprint, request.reserved)) continue;
    if (!isClearOfScenery(arena, footprint)) continue;
    leastDistance = distance;
    nearest = { x, y, z };
  }
  return nearest;
}
