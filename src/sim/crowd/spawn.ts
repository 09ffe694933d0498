import { length2 } from '../../core/maths';
import { nextBetween } from '../../core/random';
import { Gait, NO_ENTITY } from '../components';
import { placeBody, spawnBody } from '../ecs/spawn-body';
import { readPressure } from '../run/pressure';
import type { World } from '../world';

const ORDINARY = ['Body', 'Enemy'] as const;
const SPECIALIST = ['Body', 'Enemy', 'Brain'] as const;

/** Starts an enemy coming out of the floor, as strong as the Act has become. NO_ENTITY when its pool is full. */
export function spawnEnemy(world: World, kind: number, x: number, z: number): number {
  const { Body, Enemy } = world.components;
  const definition = world.content.bestiary.list[kind];
  const isHeadliner = world.content.headliners.has(definition.id);
  const enemy = spawnBody(world, definition.brain ? SPECIALIST : ORDINARY, isHeadliner ? 0 : 1);
  if (enemy === NO_ENTITY) return enemy;
  const pressure = readPressure(world);
  const paceSpread = isHeadliner ? 0 : world.content.config.crowd.paceSpread;
  const healthMultiplier = pressure.tierHealthMultiplier * (isHeadliner ? 1 : pressure.healthMultiplier);
  Body.radius[enemy] = definition.radius;
  Enemy.kind[enemy] = kind;
  Enemy.health[enemy] = Enemy.maxHealth[enemy] = Math.max(1, Math.round(definition.health * healthMultiplier));
  Enemy.strength[enemy] = pressure.damageMultiplier;
  Enemy.speed[enemy] = definition.speed * nextBetween(world.state.random.spawns, 1 - paceSpread, 1 + paceSpread);
  startEmerging(world, enemy, x, z);
  return enemy;
}

export function startEmerging(world: World, enemy: number, x: number, z: number): void {
  const { Body, Enemy, Brain } = world.components;
  const player = world.state.player.motor;
  const distance = length2(player.x - x, player.z - z);
  placeBody(world, enemy, x, world.terrain.heightAt(x, z), z);
  Body.velocityX[enemy] = Body.velocityY[enemy] = Body.velocityZ[enemy] = 0;
  Body.facingX[enemy] = distance > 0 ? (player.x - x) / distance : 0;
  Body.facingZ[enemy] = distance > 0 ? (player.z - z) / distance : 1;
  Enemy.gait[enemy] = Gait.emerging;
  Enemy.emergeTick[enemy] = world.state.tick;
  Enemy.blockedTicks[enemy] = Enemy.steerTicks[enemy] = 0;
  Brain.postX[enemy] = x;
  Brain.postZ[enemy] = z;
}
