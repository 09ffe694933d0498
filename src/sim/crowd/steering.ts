import { Gait } from '../components';
import { definitionOf } from '../definition-of';
import type { World } from '../world';

/** Heavies look at the map this often, each on a tick of its own. */
const RETHINK_TICKS = 12;

/** Steers an enemy that cannot climb along the ground toward the Performer. */
export function steerByRamps(world: World, enemy: number): void {
  const { Body, Enemy } = world.components;
  if (Enemy.steerTicks[enemy] > 0 && (world.state.tick + Body.serial[enemy]) % RETHINK_TICKS !== 0) return;
  const { from, direction } = world.scratch;
  const field = world.ground.towardPlayer;
  const player = world.state.player.motor;
  from.x = Body.x[enemy];
  from.y = Body.y[enemy];
  from.z = Body.z[enemy];
  field.aimAt(player);
  const dx = player.x - from.x;
  const dz = player.z - from.z;
  const closeRange = Body.radius[enemy] + 1;
  const isClose = dx * dx + dz * dz < closeRange * closeRange && Math.abs(player.y - from.y) < 1;
  const hasWay = !isClose && field.steer(from, direction);
  Enemy.steerTicks[enemy] = hasWay ? RETHINK_TICKS : 0;
  Enemy.steerX[enemy] = hasWay ? direction.x * Enemy.speed[enemy] : 0;
  Enemy.steerZ[enemy] = hasWay ? direction.z * Enemy.speed[enemy] : 0;
}

/** Those with a brain steer themselves. */
export function steerHeavies(world: World): void {
  const { large } = world.crowdGrid;
  const { gait } = world.components.Enemy;
  for (let slot = 0; slot < large.count; slot++) {
    const enemy = large.ids[slot];
    const { climbs, brain } = definitionOf(world, enemy);
    if (!climbs && !brain && gait[enemy] !== Gait.falling) steerByRamps(world, enemy);
  }
}
