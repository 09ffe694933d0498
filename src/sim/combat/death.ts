import { dismiss } from '../brains/roster';
import { definitionOf } from '../definition-of';
import { emitAtBody } from '../emit';
import type { World } from '../world';

/** Call it once for each enemy. The entity lasts until the end of the tick, with no health. */
export function killEnemy(world: World, enemy: number): void {
  const { Enemy } = world.components;
  const { tally } = world.state;
  const definition = definitionOf(world, enemy);
  Enemy.health[enemy] = 0;
  tally.kills++;
  const event = emitAtBody(world, 'enemy-killed', enemy, definition.id);
  event.y += definition.height / 2;
  event.amount = definition.radius;
  event.flag = definition.brain !== undefined;
  world.kills.push(enemy);
  dismiss(world, enemy);
}
