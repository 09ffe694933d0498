import { cos, headingOf, length2, length3, sin, TAU } from '../../core/maths';
import type { Point3 } from '../../core/vectors';
import { cellAt, cellCentreX, cellCentreZ } from './arena';
import { type Footprint, isClearOfScenery, overlapsAny } from './footprints';
import type { WalkGraph } from './walk-graph';

/** Free ground round the door, so that it can be walked up to from any side. In u. */
const CLEARANCE = 1;

/** A row stands no farther than this from where it is wanted, in u. */
const FARTHEST_ROW = 30;
/** From facing the player, in the order tried. */
const ROW_TURNS = [0, 1, -1, 2].map((eighths) => (eighths * TAU) / 8);
/** The doors of a row differ in height by no more, in u. */
const LEVEL_TOLERANCE = 0.3;

export interface DoorRequest {
  /** Where the Headliner died, if that is known. */
  near: Point3 | null;
  player: Point3;
  playerHeading: number;
  radius: number;
  fallbackDistance: number;
  reserved: readonly Footprint[];
}

export interface DoorRow {
  /** From left to right, for somebody who faces them. */
  spots: Point3[];
  heading: number;
}

/** The reachable ground nearest to `near` or, when that is no place in the arena, to a point ahead of the player. */
export function findDoorSpot(graph: WalkGraph, request: DoorRequest): Point3 & { isFallback: boolean } {
  const wanted = findWantedPlace(graph, request);
  const spot = findNearest(graph, wanted, Infinity, (place) => (hasRoom(graph, place, request) ? place : undefined));
  // The start is always reachable, which matters more than having room.
  if (!spot) return { x: 0, y: graph.terrain.heightAt(0, 0), z: 0, isFallback: true };
  return { ...spot, isFallback: wanted !== request.near };
}

/** As `findDoorSpot`, for doors side by side on level ground, with `gap` between them. Undefined if none fits nearby. */
export function findDoorRow(graph: WalkGraph, request: DoorRequest, count: number, gap: number): DoorRow | undefined {
  const { arena } = graph;
  const { player, radius } = request;
  const rowAt = (middle: Point3, heading: number): DoorRow => ({
    heading,
    spots: Array.from({ length: count }, (_, index) => {
      const aside = (index - (count - 1) / 2) * (2 * radius + gap);
      const x = middle.x + cos(heading) * aside;
      const z = middle.z - sin(heading) * aside;
      return { x, y: graph.terrain.heightAt(x, z), z };
    }),
  });
  return findNearest(graph, findWantedPlace(graph, request), FARTHEST_ROW, (middle) => {
    const toPlayer = headingOf(player.x - middle.x, player.z - middle.z);
    const fits = (spot: Point3): boolean =>
      graph.isConnected[cellAt(arena, spot.x, spot.z)] === 1 &&
      Math.abs(spot.y - middle.y) <= LEVEL_TOLERANCE &&
      hasRoom(graph, spot, request);
    return ROW_TURNS.map((turn) => rowAt(middle, toPlayer + turn)).find(({ spots }) => spots.every(fits));
  });
}

function findWantedPlace({ arena }: WalkGraph, { near, player, playerHeading, fallbackDistance }: DoorRequest): Point3 {
  if (near !== null && Number.isFinite(near.y) && length2(near.x, near.z) <= arena.radius) return near;
  return {
    x: player.x + sin(playerHeading) * fallbackDistance,
    y: player.y,
    z: player.z + cos(playerHeading) * fallbackDistance,
  };
}

function hasRoom({ arena }: WalkGraph, { x, z }: Point3, { radius, reserved }: DoorRequest): boolean {
  const footprint = { x, z, radius: radius + CLEARANCE };
  return !overlapsAny(footprint, reserved) && isClearOfScenery(arena, footprint);
}

/** What `tryPlace` makes of the nearest reachable cell of which it makes anything. */
function findNearest<Found>(
  { arena, isConnected }: WalkGraph,
  wanted: Point3,
  farthest: number,
  tryPlace: (place: Point3) => Found | undefined,
): Found | undefined {
  let nearest: Found | undefined;
  let leastDistance = farthest;
  for (let cell = 0; cell < arena.heights.length; cell++) {
    if (isConnected[cell] === 0) continue;
    const x = cellCentreX(arena, cell);
    const z = cellCentreZ(arena, cell);
    const y = arena.heights[cell];
    const distance = length3(x - wanted.x, y - wanted.y, z - wanted.z);
    const found = distance < leastDistance ? tryPlace({ x, y, z }) : undefined;
    if (found === undefined) continue;
    leastDistance = distance;
    nearest = found;
  }
  return nearest;
}
