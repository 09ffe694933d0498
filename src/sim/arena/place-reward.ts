import type { Point2, Point3 } from '../../core/vectors';
import { cellAt, groundHeightAt } from './arena';
import { type Footprint, isClearOfScenery, isSloped, overlapsAny, ringsAround } from './footprints';
import type { WalkGraph } from './walk-graph';

/** Free ground round a reward, so that there is somewhere to stand while holding. In u. */
const STANDING_ROOM = 1.2;
const OFFSET_SPACING = 1.5;
const OFFSET_RINGS = 3;

/** The tests, in the order in which they are made. */
const REJECTIONS = ['unreachable', 'slope', 'reserved', 'scenery'] as const;
export type RejectionReason = (typeof REJECTIONS)[number];

export interface Rejection extends Point2 {
  reason: RejectionReason;
}

export interface Placement extends Point3 {
  /** No place passed every test, so this is the one that passed the most. */
  isFallback: boolean;
  /** Every place that was tried and refused. */
  rejections: Rejection[];
}

/** At the wanted place or the nearest offset from it that passes every test. */
export function placeReward(graph: WalkGraph, wanted: Footprint, reserved: readonly Footprint[]): Placement {
  const rejections: Rejection[] = [];
  const settle = ({ x, z }: Point2, isFallback: boolean): Placement => {
    return { x, y: groundHeightAt(graph.arena, x, z), z, isFallback, rejections };
  };
  for (const place of ringsAround(wanted, OFFSET_SPACING, OFFSET_RINGS)) {
    const reason = findRejectionReason(
      graph,
      { x: place.x, z: place.z, radius: wanted.radius + STANDING_ROOM },
      reserved,
    );
    if (!reason) return settle(place, false);
    rejections.push({ ...place, reason });
  }
  const [best] = rejections.toSorted((a, b) => REJECTIONS.indexOf(b.reason) - REJECTIONS.indexOf(a.reason));
  // The start is always reachable, which matters more than having room.
  return settle(best.reason === 'unreachable' ? { x: 0, z: 0 } : best, true);
}

function findRejectionReason(
  graph: WalkGraph,
  footprint: Footprint,
  reserved: readonly Footprint[],
): RejectionReason | undefined {
  const cell = cellAt(graph.arena, footprint.x, footprint.z);
  if (graph.isConnected[cell] === 0) return 'unreachable';
  if (isSloped(graph.arena, cell)) return 'slope';
  if (overlapsAny(footprint, reserved)) return 'reserved';
  return isClearOfScenery(graph.arena, footprint) ? undefined : 'scenery';
}
