// Large bodies are few. Each shoulders the small ones aside unhindered, and shares overlaps with its own sort by mass.
import type { World } from '../world';

/** Small bodies leave a large one's way this much faster than they leave each other's. */
const SHOULDER_STRENGTH = 2;

export function touchLargeBodies(world: World): void {
  const { crowdGrid, crowdBatch: batch } = world;
  const { small, large } = crowdGrid;
  const { slotOf, y, radius, pushX, pushZ, overlapAhead, wishX, wishZ } = batch;
  const { kind } = world.components.Enemy;
  const { x, z } = world.components.Body;
  const kinds = world.content.bestiary.list;
  const search = world.scratch.search;
  for (let slot = 0; slot < large.count; slot++) {
    const i = small.count + slot;
    const enemy = large.ids[slot];
    const { mass, height } = kinds[kind[enemy]];
    search.x = x[enemy];
    search.z = z[enemy];
    search.radius = radius[i];
    search.minY = y[i];
    search.maxY = y[i] + height;
    crowdGrid.find(search);
    for (let n = 0; n < search.count; n++) {
      const other = search.found[n];
      if (other === enemy) continue;
      const j = slotOf[other];
      const dx = x[other] - x[enemy] || (other > enemy ? 1e-4 : -1e-4);
      const dz = z[other] - z[enemy];
      const apart = Math.sqrt(dx * dx + dz * dz);
      const overlap = (radius[i] + radius[j] - apart) / apart;
      const strength = j < small.count ? SHOULDER_STRENGTH : (2 * mass) / (mass + kinds[kind[other]].mass);
      pushX[j] += dx * overlap * strength;
      pushZ[j] += dz * overlap * strength;
      overlapAhead[j] += Math.max(0, -(dx * wishX[j] + dz * wishZ[j])) * overlap * Math.min(1, strength);
    }
  }
}
