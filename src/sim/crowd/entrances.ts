import { ticksOf } from '../../core/time';
import { Gait } from '../components';
import { definitionOf } from '../definition-of';
import type { World } from '../world';
import { startEmerging } from './spawn';
import { farthestSpawnDistance, findSpawnSpot } from './spawn-spot';

/** Each enemy is checked for straggling once in this many ticks. */
const STRAGGLER_CHECK_TICKS = 120;

export function finishEmerging(world: World): void {
  const { gait, emergeTick } = world.components.Enemy;
  const enemies = world.members.Enemy;
  const dueTick = world.state.tick - ticksOf(world.content.config.crowd.emergeSeconds);
  for (let i = 0; i < enemies.length; i++) {
    const enemy = enemies[i];
    if (gait[enemy] === Gait.emerging && emergeTick[enemy] <= dueTick) gait[enemy] = Gait.walking;
  }
}

/** A guard keeps its post, and a thief its distance. */
function hasBusinessAfar(world: World, enemy: number): boolean {
  const { Brain } = world.components;
  return definitionOf(world, enemy).brain !== undefined && Brain.isGuard[enemy] + Brain.loot[enemy] > 0;
}

/** Those left far behind come up again near the Performer, as hurt as they were. */
export function bringBackStragglers(world: World): void {
  const { Body, Enemy } = world.components;
  const enemies = world.members.Enemy;
  const player = world.state.player.motor;
  const spot = world.scratch.spot;
  const limit = farthestSpawnDistance(world, enemies.length) + world.content.config.crowd.stragglerDistance;
  for (let i = world.state.tick % STRAGGLER_CHECK_TICKS; i < enemies.length; i += STRAGGLER_CHECK_TICKS) {
    const enemy = enemies[i];
    const dx = Body.x[enemy] - player.x;
    const dz = Body.z[enemy] - player.z;
    if (dx * dx + dz * dz < limit * limit || Enemy.gait[enemy] === Gait.emerging) continue;
    if (enemy === world.state.act.headlinerEntity || hasBusinessAfar(world, enemy)) continue;
    if (findSpawnSpot(world, Body.radius[enemy], enemies.length, spot)) startEmerging(world, enemy, spot.x, spot.z);
  }
}
