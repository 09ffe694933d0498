// A guard walks round its post, fights only those who come near it, and goes back afterwards.
import { cos, sin, TAU } from '../../core/maths';
import { NO_ENTITY } from '../ecs/components';
import { currentAct } from '../rules/clock';
import { spawnEnemy } from '../rules/spawn';
import type { World } from '../state/world';

/** For any enemy with a brain. It starts at its post, unless `startAngle` puts it somewhere on its round. */
export function postGuard(
  world: World,
  enemyId: string,
  x: number,
  z: number,
  patrolRadius?: number,
  startAngle?: number,
): number {
  const { bestiary } = world.content;
  const { Brain } = world.components;
  const { brain } = bestiary.get(enemyId);
  const radius = patrolRadius ?? brain?.patrolRadius ?? 0;
  const startX = x + sin(startAngle ?? 0) * radius;
  const startZ = z + cos(startAngle ?? 0) * radius;
  const startsOut = startAngle !== undefined && isLevelWith(world, startX, startZ, x, z);
  const guard = spawnEnemy(world, bestiary.indexOf(enemyId), startsOut ? startX : x, startsOut ? startZ : z);
  if (guard === NO_ENTITY || !brain) return guard;
  Brain.isGuard[guard] = 1;
  Brain.postX[guard] = x;
  Brain.postZ[guard] = z;
  Brain.patrolRadius[guard] = radius;
  return guard;
}

/** Whether a guard could stand at a place without leaving its post's platform. */
export function isLevelWith({ terrain }: World, x: number, z: number, postX: number, postZ: number): boolean {
  return Math.abs(terrain.heightAt(x, z) - terrain.heightAt(postX, postZ)) < 1;
}

/** As an Act begins, round each reward that the Act says is guarded. */
export function postRewardGuards(world: World): void {
  for (const { reward, enemy, count } of currentAct(world).guards) {
    for (const { x, z } of world.terrain.arena.rewardSpots.filter((spot) => spot.reward === reward)) {
      for (let i = 0; i < count; i++) postGuard(world, enemy, x, z, undefined, (i * TAU) / count);
    }
  }
}
