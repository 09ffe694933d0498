import type { SpatialGrid } from '../../core/spatial-grid';
import { Gait } from '../components';
import type { World } from '../world';

/** Bodies press this far into the Performer, so that they surely touch. */
const PRESS_DEPTH = 0.12;
/** They slow down over this last stretch. */
const ARRIVAL_DISTANCE = 0.3;
/** A body this far below the Performer's feet cannot reach them, and keeps looking for a way up. */
const OUT_OF_REACH_BELOW = 0.7;

/** Copies the crowd into the batch and decides what each body wants. */
export function gatherCrowd(world: World): void {
  const { crowdBatch: batch, crowdGrid } = world;
  batch.count = 0;
  gatherGrid(world, crowdGrid.small);
  gatherGrid(world, crowdGrid.large);
  batch.overlapAhead.fill(0, 0, batch.count);
  batch.supportY.fill(-Infinity, 0, batch.count);
  batch.isLoaded.fill(0, 0, batch.count);
  batch.hasHandhold.fill(0, 0, batch.count);
}

function gatherGrid(world: World, grid: SpatialGrid): void {
  const batch = world.crowdBatch;
  const { entities, slotOf, y, radius, wishX, wishZ, wishSpeed, isFooted, pushX, pushZ } = batch;
  const { y: bodyY, radius: bodyRadius } = world.components.Body;
  const { gait, speed, steerX, steerZ, steerTicks } = world.components.Enemy;
  const { x: playerX, y: playerY, z: playerZ } = world.state.player.motor;
  const stopMargin = world.content.config.movement.radius - PRESS_DEPTH;
  const { ids, xs, zs, count } = grid;
  const offset = batch.count;
  for (let slot = 0; slot < count; slot++) {
    const i = offset + slot;
    const enemy = ids[slot];
    entities[i] = enemy;
    slotOf[enemy] = i;
    y[i] = bodyY[enemy];
    radius[i] = bodyRadius[enemy];
    isFooted[i] = gait[enemy] === Gait.walking ? 1 : 0;

    const dx = playerX - xs[slot];
    const dz = playerZ - zs[slot];
    const distance = Math.sqrt(dx * dx + dz * dz) + 1e-6;
    const inverse = 1 / distance;
    const gap = y[i] > playerY - OUT_OF_REACH_BELOW ? distance - radius[i] - stopMargin : distance + ARRIVAL_DISTANCE;
    // The Performer shoulders through the crowd: the bodies give way, never the other way round.
    const intrusion = gap < 0 ? gap * inverse : 0;
    pushX[i] = dx * intrusion;
    pushZ[i] = dz * intrusion;

    if (steerTicks[enemy] > 0) {
      steerTicks[enemy]--;
      const steerSpeed = Math.sqrt(steerX[enemy] * steerX[enemy] + steerZ[enemy] * steerZ[enemy]);
      wishX[i] = steerX[enemy] / (steerSpeed + 1e-6);
      wishZ[i] = steerZ[enemy] / (steerSpeed + 1e-6);
      wishSpeed[i] = steerSpeed;
    } else {
      wishX[i] = dx * inverse;
      wishZ[i] = dz * inverse;
      wishSpeed[i] = gap >= ARRIVAL_DISTANCE ? speed[enemy] : gap > 0 ? (speed[enemy] * gap) / ARRIVAL_DISTANCE : 0;
    }
  }
  batch.count += count;
}
