import { cos, length2, lerp, sin, TAU } from '../../core/maths';
import { nextBetween, nextUnit } from '../../core/random';
import { Gait, NO_ENTITY } from '../ecs/components';
import { MAX_SCHEDULED_ENEMIES } from '../ecs/entities';
import type { World } from '../state/world';
import { placeBody, spawnBody } from './bodies';
import { definitionOf, isElite } from './enemies';
import { nearestPlayer } from './players';
import { readPressure } from './pressure';
import { currentCut } from './running-order';
import { stopSteering } from './steering';
import { scaleOf } from './troupe';

const ORDINARY = ['Body', 'Enemy'] as const;
const SPECIALIST = ['Body', 'Enemy', 'Brain'] as const;
/** Places in the pools that only elites and the Headliner may take. */
const KEPT_FOR_BOSSES = 8;
/** Of one enemy that falls off another, in u/s. */
const THROW_SPEED = { min: 7, max: 13 };

/** Starts an enemy coming out of the floor, as strong as the Act has become. NO_ENTITY when its pool is full. */
export function spawnEnemy(world: World, kind: number, x: number, z: number): number {
  const definition = world.content.bestiary.list[kind];
  const isHeadliner = world.content.headliners.has(definition.id);
  const placesToSpare = isHeadliner ? 0 : world.content.elites.has(definition.id) ? 1 : KEPT_FOR_BOSSES;
  const enemy = spawnBody(world, definition.brain ? SPECIALIST : ORDINARY, placesToSpare);
  if (enemy === NO_ENTITY) return enemy;
  world.components.Enemy.kind[enemy] = kind;
  const spread = paceSpreadOf(world, enemy);
  fitToDefinition(world, enemy, nextBetween(world.state.random.spawns, 1 - spread, 1 + spread));
  if (!definition.brain && definition.climbs) chooseApproach(world, enemy);
  startEmerging(world, enemy, x, z);
  return enemy;
}

/** The share by which an enemy's own speed may differ from that of its kind. */
export function paceSpreadOf(world: World, enemy: number): number {
  return world.content.headliners.has(definitionOf(world, enemy).id) ? 0 : world.content.config.crowd.paceSpread;
}

/** Gives an enemy all the numbers of one that arrives now. `pace` multiplies its speed. */
export function fitToDefinition(world: World, enemy: number, pace: number): void {
  const { Body, Brain, Enemy } = world.components;
  const { radius, speed, brain } = definitionOf(world, enemy);
  Body.radius[enemy] = radius * (brain ? 1 : world.house.crowd.sizeMultiplier);
  Enemy.speed[enemy] = speed * pace * (brain ? 1 : readPressure(world).speedMultiplier);
  Brain.patrolRadius[enemy] = brain?.patrolRadius ?? 0;
  fitToAct(world, enemy);
}

/** Some come straight on, some cut corners, and some go round the side. */
function chooseApproach({ components: { Enemy }, content, state }: World, enemy: number): void {
  const { interceptShare, flankShare } = content.config.crowd;
  const roll = nextUnit(state.random.spawns);
  if (roll < interceptShare) Enemy.lead[enemy] = lerp(0.5, 1, roll / interceptShare);
  else if (roll < interceptShare + flankShare) {
    Enemy.lead[enemy] = 0.4;
    Enemy.flank[enemy] = lerp(-1, 1, (roll - interceptShare) / flankShare);
  }
}

/** Gives an enemy the full health and the strength of one that arrives now. */
export function fitToAct(world: World, enemy: number): void {
  const { Enemy } = world.components;
  const { id, health } = definitionOf(world, enemy);
  const pressure = readPressure(world);
  const scale = scaleOf(world);
  const ofAct = world.content.headliners.has(id)
    ? (currentCut(world)?.headlinerHealthMultiplier ?? 1) * scale.bossHealthMultiplier
    : pressure.healthMultiplier * (isElite(world, enemy) ? scale.bossHealthMultiplier / scale.healthMultiplier : 1);
  const multiplier = pressure.tierHealthMultiplier * ofAct;
  Enemy.health[enemy] = Enemy.maxHealth[enemy] = Math.max(1, Math.round(health * multiplier));
  Enemy.strength[enemy] = pressure.damageMultiplier;
}

export function startEmerging(world: World, enemy: number, x: number, z: number): void {
  const { Body, Enemy, Brain } = world.components;
  const { index, motor: player } = nearestPlayer(world, x, z);
  const distance = length2(player.x - x, player.z - z);
  const footing = { x, y: -Infinity, z };
  // First the bare ground, and from there onto any low prop.
  world.terrain.dropOntoFooting(footing);
  world.terrain.dropOntoFooting(footing);
  placeBody(world, enemy, x, footing.y, z);
  Body.velocityX[enemy] = Body.velocityY[enemy] = Body.velocityZ[enemy] = 0;
  Body.facingX[enemy] = distance > 0 ? (player.x - x) / distance : 0;
  Body.facingZ[enemy] = distance > 0 ? (player.z - z) / distance : 1;
  Enemy.gait[enemy] = Gait.emerging;
  Enemy.emergeTick[enemy] = world.state.tick;
  Enemy.blockedTicks[enemy] = Enemy.towerRow[enemy] = 0;
  Enemy.target[enemy] = index;
  stopSteering(world, enemy);
  Brain.postX[enemy] = x;
  Brain.postZ[enemy] = z;
  world.crowdGrid.noteNewcomer(enemy);
}

/** Whether one more of a kind may be sent. A few of each specialist are a problem to solve; dozens are noise. */
export function hasRoomFor(world: World, kind: number): boolean {
  const { Brain, Enemy } = world.components;
  const { brain } = world.content.bestiary.list[kind];
  if (!brain) return true;
  const thinkers = world.members.Brain;
  let count = 0;
  for (let i = 0; i < thinkers.length; i++) {
    if (Enemy.kind[thinkers[i]] === kind && Brain.isGuard[thinkers[i]] === 0) count++;
  }
  return count < brain.mostAtOnce * scaleOf(world).crowdMultiplier;
}

/** A new enemy tumbles from the upper half of another, and joins the fight where it lands. False with no room. */
export function throwOff(world: World, host: number, enemyId: string): boolean {
  const { Body, Enemy } = world.components;
  if (host !== world.state.act.headlinerEntity && world.members.Enemy.length >= MAX_SCHEDULED_ENEMIES) return false;
  const { bestiary } = world.content;
  const { height } = definitionOf(world, host);
  const random = world.state.random.spawns;
  const body = spawnEnemy(world, bestiary.indexOf(enemyId), Body.x[host], Body.z[host]);
  if (body === NO_ENTITY) return false;
  const heading = nextBetween(random, 0, TAU);
  const speed = nextBetween(random, THROW_SPEED.min, THROW_SPEED.max);
  placeBody(world, body, Body.x[host], Body.y[host] + height * nextBetween(random, 0.4, 0.9), Body.z[host]);
  Body.velocityX[body] = sin(heading) * speed;
  Body.velocityZ[body] = cos(heading) * speed;
  Enemy.gait[body] = Gait.falling;
  return true;
}

/** Bodies fall off in proportion to the health lost, and join the fight where they land. */
export function shedBodies(world: World, giant: number): void {
  const { Enemy } = world.components;
  const { sheds } = definitionOf(world, giant);
  if (!sheds) return;
  const due = Math.floor(sheds.count * (1 - Enemy.health[giant] / Enemy.maxHealth[giant]));
  while (Enemy.shedCount[giant] < due && throwOff(world, giant, sheds.enemy)) Enemy.shedCount[giant]++;
}
