import { length2 } from '../../core/maths';
import { nextBetween } from '../../core/random';
import { Gait, NO_ENTITY } from '../components';
import { definitionOf } from '../definition-of';
import { placeBody, spawnBody } from '../ecs/spawn-body';
import { readPressure } from '../run/pressure';
import type { World } from '../world';

const ORDINARY = ['Body', 'Enemy'] as const;
const SPECIALIST = ['Body', 'Enemy', 'Brain'] as const;
/** Places in the pools that only elites and the Headliner may take. */
const KEPT_FOR_STARS = 8;

/** Starts an enemy coming out of the floor, as strong as the Act has become. NO_ENTITY when its pool is full. */
export function spawnEnemy(world: World, kind: number, x: number, z: number): number {
  const { Body, Brain, Enemy } = world.components;
  const definition = world.content.bestiary.list[kind];
  const isHeadliner = world.content.headliners.has(definition.id);
  const placesToSpare = isHeadliner ? 0 : world.content.elites.has(definition.id) ? 1 : KEPT_FOR_STARS;
  const enemy = spawnBody(world, definition.brain ? SPECIALIST : ORDINARY, placesToSpare);
  if (enemy === NO_ENTITY) return enemy;
  const paceSpread = isHeadliner ? 0 : world.content.config.crowd.paceSpread;
  Body.radius[enemy] = definition.radius;
  Enemy.kind[enemy] = kind;
  fitToAct(world, enemy);
  const pace = nextBetween(world.state.random.spawns, 1 - paceSpread, 1 + paceSpread);
  Enemy.speed[enemy] = definition.speed * pace * (definition.brain ? 1 : readPressure(world).speedMultiplier);
  Brain.patrolRadius[enemy] = definition.brain?.patrolRadius ?? 0;
  startEmerging(world, enemy, x, z);
  return enemy;
}

/** Gives an enemy the full health and the strength of one that arrives now. */
export function fitToAct(world: World, enemy: number): void {
  const { Enemy } = world.components;
  const { id, health } = definitionOf(world, enemy);
  const pressure = readPressure(world);
  const multiplier = pressure.tierHealthMultiplier * (world.content.headliners.has(id) ? 1 : pressure.healthMultiplier);
  Enemy.health[enemy] = Enemy.maxHealth[enemy] = Math.max(1, Math.round(health * multiplier));
  Enemy.strength[enemy] = pressure.damageMultiplier;
}

export function startEmerging(world: World, enemy: number, x: number, z: number): void {
  const { Body, Enemy, Brain } = world.components;
  const player = world.state.player.motor;
  const distance = length2(player.x - x, player.z - z);
  const { footing } = world.scratch;
  footing.x = x;
  footing.y = -Infinity;
  footing.z = z;
  // First the bare ground, and from there onto any low prop.
  world.terrain.dropOntoFooting(footing);
  world.terrain.dropOntoFooting(footing);
  placeBody(world, enemy, x, footing.y, z);
  Body.velocityX[enemy] = Body.velocityY[enemy] = Body.velocityZ[enemy] = 0;
  Body.facingX[enemy] = distance > 0 ? (player.x - x) / distance : 0;
  Body.facingZ[enemy] = distance > 0 ? (player.z - z) / distance : 1;
  Enemy.gait[enemy] = Gait.emerging;
  Enemy.emergeTick[enemy] = world.state.tick;
  Enemy.blockedTicks[enemy] = Enemy.steerTicks[enemy] = 0;
  Brain.postX[enemy] = x;
  Brain.postZ[enemy] = z;
}
