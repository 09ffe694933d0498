// Large bodies are few. Each shoulders the small ones aside, and shares overlaps with its own sort by mass.
import { GridSearch } from '../../core/spatial-grid';
import { POOL_CAPS } from '../ecs/entities';
import type { Crowd } from './crowd';
import { Row } from './crowd-batch';
import { SMALL_CELL_SIZE } from './crowd-grid';

const { X, Y, Z, RADIUS, WISH_X, WISH_Z, PUSH_X, PUSH_Z, OVERLAP_AHEAD } = Row;

/** Small bodies leave a large one's way this much faster than they leave each other's. */
const SHOULDER_STRENGTH = 3;
/** Small bodies in its way brake a large one of this mass as they would each other, and a heavier one less. */
const WADING_MASS = 3;

/** In a tick. Only a pack that makes the whole crowd large comes near it. */
const MAX_PAIRS = 500_000;

const search = new GridSearch(POOL_CAPS.Enemy);

export function touchLargeBodies(crowd: Crowd): void {
  const { small, large, largestRadius, heightByKind, massByKind } = crowd.grid;
  const { rows, rowOf } = crowd.batch;
  const { kind } = crowd.Enemy;
  for (let slot = 0, pairs = 0; slot < large.count && pairs < MAX_PAIRS; slot++, pairs += search.count) {
    const enemy = large.ids[slot];
    const own = rowOf[enemy];
    const mass = massByKind[kind[enemy]];
    const top = rows[own | Y] + heightByKind[kind[enemy]];
    search.x = rows[own | X];
    search.z = rows[own | Z];
    search.radius = rows[own | RADIUS];
    search.count = 0;
    search.margin = SMALL_CELL_SIZE / 2;
    small.collect(search);
    const smallCount = search.count;
    search.margin = largestRadius;
    large.collect(search);
    for (let n = 0; n < search.count; n++) {
      const neighbour = search.found[n];
      const other = rowOf[neighbour];
      const dx = rows[other | X] - search.x + (neighbour - enemy) * 1e-9;
      const dz = rows[other | Z] - search.z;
      const apart = Math.sqrt(dx * dx + dz * dz);
      const overlap = (search.radius + rows[other | RADIUS] - apart) / apart;
      if (overlap <= 0 || other === own || rows[other | Y] > top) continue;
      if (rows[other | Y] + heightByKind[kind[neighbour]] < rows[own | Y]) continue;
      const isSmall = n < smallCount;
      const strength = isSmall ? SHOULDER_STRENGTH : (2 * mass) / (mass + massByKind[kind[neighbour]]);
      const otherAlignment = -(dx * rows[other | WISH_X] + dz * rows[other | WISH_Z]);
      const ownAlignment = dx * rows[own | WISH_X] + dz * rows[own | WISH_Z];
      rows[other | PUSH_X] += dx * overlap * strength;
      rows[other | PUSH_Z] += dz * overlap * strength;
      rows[other | OVERLAP_AHEAD] += Math.max(0, otherAlignment) * overlap * Math.min(1, strength);
      if (isSmall) rows[own | OVERLAP_AHEAD] += (Math.max(0, ownAlignment) * overlap * WADING_MASS) / mass;
    }
  }
}
