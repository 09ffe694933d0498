import type { Content } from '../../../content/catalog';
import type { Cluster, Layout } from '../../../content/schemas/layout';
import { CELL_SIZE, TIER_HEIGHT } from '../../../core/ground-grid';
import { cos, length2, sin, TAU } from '../../../core/maths';
import { nextBetween, nextWhole, type Random } from '../../../core/random';
import type { Point2 } from '../../../core/vectors';
import { type Arena, groundHeightAt, type Prop, someCellAround } from '../arena';
import { type Footprint, isClearOfScenery, isSloped, landmarkAt, overlapsAny, ringsAround } from '../footprints';

/** Free ground all round a pole or a cluster, wide enough that the widest feet always find a way past. In u. */
const PASSAGE = 3;
/** Nothing stands this near a ramp, so that it can be taken at a run. In u. */
const RAMP_APPROACH = 5;
/** The greatest distance from a leg-up (a prop to jump onto a ledge from) to its wall, in u. */
const MAX_LEG_UP_GAP = PASSAGE + 1;
const CLUSTER_SPACING = 9;
const CLUSTER_TRIES = 150;
const POLE_SEARCH_RINGS = 5;

export function placePoles(arena: Arena, layout: Layout, { props }: Content): void {
  for (const { prop, count, distance, radius } of layout.poles) {
    for (let index = 0; index < count; index++) {
      // Half a step round, so that no pole stands straight ahead of the start.
      const bearing = (TAU * (index + 0.5)) / count;
      const wanted = { x: sin(bearing) * distance, z: cos(bearing) * distance };
      const spot = ringsAround(wanted, CELL_SIZE, POLE_SEARCH_RINGS).find((place) =>
        hasRoom(arena, { x: place.x, z: place.z, radius }),
      );
      if (!spot) continue;
      const { x, z } = spot;
      arena.props.push({ x, y: groundHeightAt(arena, x, z), z, kind: prop, radius, height: props.get(prop).height });
    }
  }
}

export function scatterClusters(arena: Arena, layout: Layout, random: Random): void {
  for (const cluster of layout.clusters) {
    for (let index = 0; index < cluster.count; index++) {
      const members = arrangeCluster(cluster, random);
      const spot = findClusterSpot(arena, layout, { members, isLegUp: cluster.isLegUp }, random);
      if (!spot) continue;
      const y = groundHeightAt(arena, spot.x, spot.z);
      for (const { x, z, kind, radius, height } of members)
        arena.props.push({ x: x + spot.x, y, z: z + spot.z, kind, radius, height });
    }
  }
}

/** The largest at the origin and the rest touching it, so that they enclose nothing. */
function arrangeCluster({ kind, members, radius, height }: Cluster, random: Random): Prop[] {
  const radii = Array.from({ length: nextWhole(random, ...members) }, () => nextBetween(random, ...radius));
  const firstBearing = nextBetween(random, 0, TAU);
  return radii
    .toSorted((a, b) => b - a)
    .map((own, index, [largest]) => {
      const bearing = firstBearing + (index * TAU) / 6;
      const distance = index === 0 ? 0 : largest + own;
      const [x, z] = [sin(bearing) * distance, cos(bearing) * distance];
      return { x, y: 0, z, kind, radius: own, height: nextBetween(random, ...height) };
    });
}

function findClusterSpot(
  arena: Arena,
  layout: Layout,
  { members, isLegUp }: { members: readonly Prop[]; isLegUp: boolean },
  random: Random,
): Point2 | undefined {
  for (let tries = 0; tries < CLUSTER_TRIES; tries++) {
    const x = nextBetween(random, -arena.radius, arena.radius);
    const z = nextBetween(random, -arena.radius, arena.radius);
    const distance = length2(x, z);
    if (distance < layout.clearingRadius || distance > arena.radius) continue;
    if (isLegUp && !isBelowLedge(arena, { x, z, radius: members[0].radius + MAX_LEG_UP_GAP })) continue;
    if (overlapsAny({ x, z, radius: CLUSTER_SPACING }, arena.props)) continue;
    if (members.every((prop) => hasRoom(arena, { x: x + prop.x, z: z + prop.z, radius: prop.radius }))) return { x, z };
  }
  return undefined;
}

function isBelowLedge(arena: Arena, footprint: Footprint): boolean {
  const ledgeHeight = groundHeightAt(arena, footprint.x, footprint.z) + TIER_HEIGHT;
  return someCellAround(arena, footprint, (cell) => arena.heights[cell] === ledgeHeight);
}

function hasRoom(arena: Arena, { x, z, radius }: Footprint): boolean {
  return (
    !landmarkAt(arena, x, z, radius + PASSAGE) &&
    isClearOfScenery(arena, { x, z, radius: radius + PASSAGE }) &&
    !someCellAround(arena, { x, z, radius: radius + RAMP_APPROACH }, (cell) => isSloped(arena, cell))
  );
}
