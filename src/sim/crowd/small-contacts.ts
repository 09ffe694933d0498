// The hottest loop of the game. Each pair of neighbouring small bodies is visited once and answers for both.
import type { SpatialGrid } from '../../core/spatial-grid';
import type { CrowdBatch } from './crowd-batch';

/** A body higher than its neighbour by this share of their summed radii stands on it; a lower one jostles it. */
const STANDING_SHARE = 0.6;
/** Supports are looked for this far below, which is more than a body falls in a tick. */
export const SUPPORT_REACH = 0.35;
/** A body this close above its resting height weighs on the one below. */
const LOAD_GAP = 0.05;
/** The cosine of the widest angle at which a neighbour counts as being in the way. */
const HANDHOLD_ALIGNMENT = 0.4;

export function touchSmallBodies(grid: SpatialGrid, batch: CrowdBatch): void {
  const { starts, cells, xs, zs, cellsPerSide, count } = grid;
  const { y, radius, wishX, wishZ, isFooted, pushX, pushZ, overlapAhead, supportY, isLoaded, hasHandhold } = batch;
  for (let i = 0; i < count; i++) {
    const ownX = xs[i];
    const ownY = y[i];
    const ownZ = zs[i];
    const ownRadius = radius[i];
    // Two runs hold every neighbour not yet visited: the rest of this row, and three cells of the next.
    const nextRowStart = starts[cells[i] + cellsPerSide - 1];
    const restOfRow = starts[cells[i] + 2] - i - 1;
    const candidates = restOfRow + starts[cells[i] + cellsPerSide + 2] - nextRowStart;
    for (let n = 0; n < candidates; n++) {
      const j = n < restOfRow ? i + 1 + n : nextRowStart + n - restOfRow;
      let dx = xs[j] - ownX;
      const dz = zs[j] - ownZ;
      const reach = ownRadius + radius[j];
      let apartSquared = dx * dx + dz * dz;
      if (apartSquared >= reach * reach) continue;

      const dy = y[j] - ownY;
      if (Math.abs(dy) > reach * STANDING_SHARE) {
        if (Math.abs(dy) > reach + SUPPORT_REACH) continue;
        const rise = Math.sqrt(reach * reach - apartSquared);
        const upper = dy > 0 ? j : i;
        const lower = i + j - upper;
        supportY[upper] = Math.max(supportY[upper], y[lower] + rise);
        isLoaded[lower] |= +(Math.abs(dy) < rise + LOAD_GAP);
        continue;
      }

      if (apartSquared < 1e-8) {
        // Two bodies in the very same place need some direction to part in.
        dx = 1e-4;
        apartSquared = 1e-8 + dz * dz;
      }
      const apart = Math.sqrt(apartSquared);
      const overlap = Math.max(0, reach - (dy === 0 ? apart : Math.sqrt(apartSquared + dy * dy)));
      const towardX = dx / apart;
      const towardZ = dz / apart;
      pushX[i] -= towardX * overlap;
      pushZ[i] -= towardZ * overlap;
      pushX[j] += towardX * overlap;
      pushZ[j] += towardZ * overlap;
      // Pushing apart alone lets the back rows crush the front. Braking for what is ahead does not.
      const ownAlignment = towardX * wishX[i] + towardZ * wishZ[i];
      const otherAlignment = -(towardX * wishX[j] + towardZ * wishZ[j]);
      overlapAhead[i] += overlap * 0.5 * (ownAlignment + Math.abs(ownAlignment));
      overlapAhead[j] += overlap * 0.5 * (otherAlignment + Math.abs(otherAlignment));
      hasHandhold[i] |= isFooted[j] & +(ownAlignment > HANDHOLD_ALIGNMENT);
      hasHandhold[j] |= isFooted[i] & +(otherAlignment > HANDHOLD_ALIGNMENT);
    }
  }
}
