// Who may come on stage, and ways on and off it other than the floor and death.
import { cos, sin, TAU } from '../../core/maths';
import { nextBetween } from '../../core/random';
import { Gait, NO_ENTITY } from '../components';
import { spawnEnemy } from '../crowd/spawn';
import { definitionOf } from '../definition-of';
import { MAX_SCHEDULED_ENEMIES } from '../ecs/entities';
import { placeBody } from '../ecs/spawn-body';
import type { World } from '../world';

/** In u/s. */
const THROW_SPEED = { min: 7, max: 13 };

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
  return count < brain.mostAtOnce;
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

/** Takes an enemy off the stage. By itself this is no kill: nothing is dropped or counted. */
export function dismiss(world: World, enemy: number): void {
  const { player } = world.state;
  world.components.Enemy.health[enemy] = 0;
  if (enemy === player.markedEntity) player.markedEntity = NO_ENTITY;
  world.entities.removeLater(enemy);
}
