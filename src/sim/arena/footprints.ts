// Checks for placing a prop, a reward or the door on the ground.
import { cos, length2, sin, TAU } from '../../core/maths';
import type { Point2 } from '../../core/vectors';
import { type Arena, type ArenaView, cellAt, CellKind, type Landmark, someCellAround } from './arena';
import { isBusy, isOnPatch, type Patch } from './patches';

/** A disc of floor that something takes up. */
export interface Footprint extends Point2 {
  radius: number;
}

export function overlapsAny(footprint: Footprint, others: readonly Footprint[]): boolean {
  const { x, z, radius } = footprint;
  for (let i = 0; i < others.length; i++) {
    const other = others[i];
    const reach = radius + other.radius;
    if (Math.abs(other.x - x) < reach && length2(other.x - x, other.z - z) < reach) return true;
  }
  return false;
}

/** The set piece whose map a place lies in, or within `margin` of. */
export function landmarkAt({ setPieces }: ArenaView, x: number, z: number, margin = 0): Landmark | undefined {
  return setPieces.find(
    (piece) => Math.abs(x - piece.x) < piece.width / 2 + margin && Math.abs(z - piece.z) < piece.depth / 2 + margin,
  );
}

export function isSloped(arena: Arena, cell: number): boolean {
  return arena.slopesX[cell] !== 0 || arena.slopesZ[cell] !== 0;
}

/** The topmost, where the ground is floor. */
export function patchAt(arena: ArenaView, x: number, z: number): Patch | undefined {
  if (arena.cellKinds[cellAt(arena, x, z)] !== CellKind.floor) return undefined;
  return arena.patches.findLast((patch) => isOnPatch(patch, x, z));
}

/** Whether any of the disc lies on moving ground or on a track. */
export function isOnMovingGround({ patches }: Arena, { x, z, radius }: Footprint): boolean {
  return patches.some((patch) => isBusy(patch) && isOnPatch(patch, x, z, radius));
}

/** True when the whole disc lies on one still level, clear of walls, ledges, ramps, props and the barrier. */
export function isClearOfScenery(arena: Arena, footprint: Footprint): boolean {
  const { x, z, radius } = footprint;
  if (length2(x, z) + radius > arena.radius || isOnMovingGround(arena, footprint)) return false;
  const height = arena.heights[cellAt(arena, x, z)];
  const isUneven = someCellAround(arena, footprint, (cell) => arena.heights[cell] !== height || isSloped(arena, cell));
  return !isUneven && !overlapsAny(footprint, arena.props);
}

/** Call after placing a thing: lowers each candidate's `gap`, its distance to the nearest thing placed. */
export function updateGaps(candidates: readonly (Point2 & { gap: number })[], { x, z }: Point2): void {
  for (const candidate of candidates) {
    const squared = (candidate.x - x) * (candidate.x - x) + (candidate.z - z) * (candidate.z - z);
    if (squared < candidate.gap * candidate.gap) candidate.gap = Math.sqrt(squared);
  }
}

const PLACES_PER_RING = 8;

/** A place and then others round it, nearest first: where to look when something does not fit. */
export function ringsAround({ x, z }: Point2, ringSpacing: number, ringCount: number): Point2[] {
  const places = [{ x, z }];
  for (let ring = 1; ring <= ringCount; ring++) {
    for (let index = 0; index < PLACES_PER_RING; index++) {
      const bearing = (TAU * index) / PLACES_PER_RING;
      places.push({ x: x + sin(bearing) * ring * ringSpacing, z: z + cos(bearing) * ring * ringSpacing });
    }
  }
  return places;
}
