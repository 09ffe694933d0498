// The measures of the tent, which its builders and the camera share. Distances run outward from the barrier.

export const BARRIER_HEIGHT = 1.3;
export const BARRIER_WIDTH = 1.2;
/** The bleachers start here, and the camera never passes it. */
export const STANDS_START = 7;
export const WALL_DISTANCE = 25;
export const EAVE_HEIGHT = 28;
/** Over the arena and its apron, the cloth never sags below this. */
export const HEADROOM = 27;

/** The roof along a seam, where `inward` runs from 0 at the eave to 1 at the peak. It hangs in two spans. */
export function seamHeight(arenaRadius: number, inward: number): number {
  const rise = (arenaRadius + WALL_DISTANCE) * 0.5;
  return EAVE_HEIGHT + rise * inward * (0.45 + 0.55 * inward) - 2.5 * Math.abs(Math.sin(inward * Math.PI * 2));
}

export function roofHeightAt(arenaRadius: number, x: number, z: number): number {
  return seamHeight(arenaRadius, 1 - Math.hypot(x, z) / (arenaRadius + WALL_DISTANCE));
}
