import { cos, sin, TAU } from '../../core/maths';
import { nextBetween } from '../../core/random';
import { Gait, NO_ENTITY } from '../components';
import { spawnEnemy } from '../crowd/spawn';
import { placeBody } from '../ecs/spawn-body';
import { emitAtBody } from '../emit';
import { dropLoot } from '../rewards/drops';
import { recordHeadlinerDefeat } from '../run/headliner-defeat';
import type { World } from '../world';

const SHED_SPEED = { min: 7, max: 13 };

/** Call it once for each enemy. The entity lasts until the end of the tick, with no health. */
export function killEnemy(world: World, enemy: number): void {
  const { Enemy } = world.components;
  const { tally, act, player } = world.state;
  const definition = world.content.bestiary.list[Enemy.kind[enemy]];
  Enemy.health[enemy] = 0;
  tally.kills++;
  const event = emitAtBody(world, 'enemy-killed', enemy, definition.id);
  event.y += definition.height / 2;
  event.amount = definition.radius;
  event.flag = definition.brain !== undefined;
  dropLoot(world, enemy);
  if (enemy === act.headlinerEntity) recordHeadlinerDefeat(world, enemy);
  if (enemy === player.markedEntity) player.markedEntity = NO_ENTITY;
  world.entities.removeLater(enemy);
}

/** Bodies fall off in proportion to the health lost, and join the fight where they land. */
export function shedBodies(world: World, giant: number): void {
  const { Body, Enemy } = world.components;
  const { bestiary } = world.content;
  const { sheds, height } = bestiary.list[Enemy.kind[giant]];
  if (!sheds) return;
  const random = world.state.random.spawns;
  const due = Math.floor(sheds.count * (1 - Enemy.health[giant] / Enemy.maxHealth[giant]));
  for (; Enemy.shedCount[giant] < due; Enemy.shedCount[giant]++) {
    const body = spawnEnemy(world, bestiary.indexOf(sheds.enemy), Body.x[giant], Body.z[giant]);
    if (body === NO_ENTITY) continue;
    const heading = nextBetween(random, 0, TAU);
    const speed = nextBetween(random, SHED_SPEED.min, SHED_SPEED.max);
    placeBody(world, body, Body.x[giant], Body.y[giant] + height * nextBetween(random, 0.4, 0.9), Body.z[giant]);
    Body.velocityX[body] = sin(heading) * speed;
    Body.velocityZ[body] = cos(heading) * speed;
    Enemy.gait[body] = Gait.falling;
  }
}
