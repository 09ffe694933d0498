// The hottest loop of the game. Each pair of neighbouring small bodies is visited once and answers for both.
import { type Crowd, inBlocks } from './crowd';
import { Row } from './crowd-batch';

const { X, Y, Z, RADIUS, WISH_X, WISH_Z, IS_FOOTED, PUSH_X, PUSH_Z } = Row;
const { OVERLAP_AHEAD, SUPPORT_Y, IS_LOADED, HANDHOLDS, LENGTH } = Row;

/** A body higher than its neighbour by this share of their summed radii stands on it; a lower one jostles it. */
const STANDING_SHARE = 0.6;
/** A body this close above its resting height weighs on the one below. */
const LOAD_GAP = 0.05;
/** The cosine of the widest angle at which a neighbour counts as being in the way. */
const HANDHOLD_ALIGNMENT = 0.4;

/** More than the tallest tower holds. A pack can put thousands in one cell, and every pair of those would take seconds. */
const MAX_NEIGHBOURS = 256;

export function touchSmallBodies(crowd: Crowd): void {
  inBlocks(crowd, crowd.grid.small.count, touchBlock);
}

function touchBlock(crowd: Crowd, first: number, blockEnd: number): void {
  const { starts, cells, cellsPerSide } = crowd.grid.small;
  const { rows, touching } = crowd.batch;
  const { stiffening } = crowd.tuning;
  for (let i = first; i < blockEnd; i++) {
    const own = i * LENGTH;
    const ownX = rows[own | X];
    const ownZ = rows[own | Z];
    const ownRadius = rows[own | RADIUS];
    // Two runs hold every neighbour not yet visited: the rest of this row, and three cells of the next.
    const cell = cells[i];
    const restOfRow = starts[cell + 2];
    const jump = starts[cell + cellsPerSide - 1] - restOfRow;
    const end = Math.min(starts[cell + cellsPerSide + 2] - jump, i + MAX_NEIGHBOURS);
    let touchCount = 0;
    for (let n = i + 1; n < end; n++) {
      // No branch here: whether two bodies touch is a coin toss to the processor, and a wrong guess is dear.
      const other = ((n + (jump & ((restOfRow - 1 - n) >> 31))) * LENGTH) | 0;
      const dx = rows[other | X] - ownX;
      const dz = rows[other | Z] - ownZ;
      const reach = ownRadius + rows[other | RADIUS];
      touching[touchCount] = other;
      touchCount += +(dx * dx + dz * dz < reach * reach);
    }

    const ownY = rows[own | Y];
    const wishX = rows[own | WISH_X];
    const wishZ = rows[own | WISH_Z];
    const isFooted = rows[own | IS_FOOTED];
    let pushX = 0;
    let pushZ = 0;
    let overlapAhead = 0;
    let handholds = 0;
    for (let n = 0; n < touchCount; n++) {
      const other = touching[n];
      // Two bodies in the very same place need some direction to part in.
      const dx = rows[other | X] - ownX + 1e-9;
      const dy = rows[other | Y] - ownY;
      const dz = rows[other | Z] - ownZ;
      const reach = ownRadius + rows[other | RADIUS];
      const apartSquared = dx * dx + dz * dz;

      if (Math.abs(dy) > reach * STANDING_SHARE) {
        const rise = Math.sqrt(Math.abs(reach * reach - apartSquared));
        const upper = dy > 0 ? other : own;
        const lower = own ^ other ^ upper;
        const top = rows[lower | Y] + rise;
        if (top > rows[upper | SUPPORT_Y]) rows[upper | SUPPORT_Y] = top;
        if (Math.abs(dy) < rise + LOAD_GAP) rows[lower | IS_LOADED] = 1;
        continue;
      }

      const inverse = 1 / Math.sqrt(apartSquared);
      const depth = reach - Math.sqrt(apartSquared + dy * dy);
      const overlap = (depth + Math.abs(depth)) * 0.5;
      const towardX = dx * inverse;
      const towardZ = dz * inverse;
      // Soft at a touch, so that a standing crowd is still; stiff when deep, so that a pressing one does not merge.
      const push = overlap * (1 + overlap * stiffening);
      pushX += towardX * push;
      pushZ += towardZ * push;
      rows[other | PUSH_X] += towardX * push;
      rows[other | PUSH_Z] += towardZ * push;
      // Pushing apart alone lets the back rows crush the front. Braking for what is ahead does not.
      const ownAlignment = towardX * wishX + towardZ * wishZ;
      const otherAlignment = -(towardX * rows[other | WISH_X] + towardZ * rows[other | WISH_Z]);
      overlapAhead += overlap * (ownAlignment + Math.abs(ownAlignment));
      rows[other | OVERLAP_AHEAD] += overlap * 0.5 * (otherAlignment + Math.abs(otherAlignment));
      handholds += rows[other | IS_FOOTED] * +(ownAlignment > HANDHOLD_ALIGNMENT);
      rows[other | HANDHOLDS] += isFooted * +(otherAlignment > HANDHOLD_ALIGNMENT);
    }
    rows[own | PUSH_X] -= pushX;
    rows[own | PUSH_Z] -= pushZ;
    rows[own | OVERLAP_AHEAD] += overlapAhead * 0.5;
    rows[own | HANDHOLDS] += handholds;
  }
}
