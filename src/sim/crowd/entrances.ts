import { ticksOf } from '../../core/time';
import { Gait } from '../ecs/components';
import { definitionOf, dismiss } from '../rules/enemies';
import { isCarried } from '../rules/loads';
import { targetOf } from '../rules/players';
import { readPressure } from '../rules/pressure';
import { startEmerging } from '../rules/spawn';
import { farthestSpawnDistance, findSpawnSpot } from '../rules/spawn-spot';
import type { World } from '../state/world';

/** Each enemy is checked for straggling once in this many ticks. */
const STRAGGLER_CHECK_TICKS = 40;

export function finishEmerging(world: World): void {
  const { gait, emergeTick } = world.components.Enemy;
  const { ids, count } = world.crowdGrid.emerging;
  const dueTick = world.state.tick - ticksOf(world.content.config.crowd.emergeSeconds);
  for (let slot = 0; slot < count; slot++) {
    const enemy = ids[slot];
    if (gait[enemy] === Gait.emerging && emergeTick[enemy] <= dueTick) gait[enemy] = Gait.walking;
  }
}

/** A guard keeps its post, and a thief its distance. */
function staysAfar(world: World, enemy: number): boolean {
  const { Brain } = world.components;
  return definitionOf(world, enemy).brain !== undefined && Brain.isGuard[enemy] + Brain.loot[enemy] > 0;
}

/** Those who came for a partner who has since left the stage go home. */
function isSurplus(world: World, enemy: number): boolean {
  const { state, players, members } = world;
  if (state.headcount === players.length || definitionOf(world, enemy).brain) return false;
  return members.Enemy.length > readPressure(world).cap;
}

/** Those left far behind come up again near their target, as hurt as they were. */
export function bringBackStragglers(world: World): void {
  const { Body, Enemy } = world.components;
  const enemies = world.members.Enemy;
  const limit = farthestSpawnDistance(world, enemies.length) + world.content.config.crowd.stragglerDistance;
  for (let i = world.state.tick % STRAGGLER_CHECK_TICKS; i < enemies.length; i += STRAGGLER_CHECK_TICKS) {
    const enemy = enemies[i];
    const player = targetOf(world, enemy);
    const dx = Body.x[enemy] - player.motor.x;
    const dz = Body.z[enemy] - player.motor.z;
    if (dx * dx + dz * dz < limit * limit || Enemy.gait[enemy] === Gait.emerging) continue;
    if (enemy === world.state.act.headlinerEntity || staysAfar(world, enemy) || isCarried(world, enemy)) continue;
    if (isSurplus(world, enemy)) {
      dismiss(world, enemy);
      continue;
    }
    const spot = findSpawnSpot(world, player, Body.radius[enemy], enemies.length);
    if (spot) startEmerging(world, enemy, spot.x, spot.z);
  }
}
