import { dismiss } from '../brains/roster';
import { seeOff } from '../brains/traits';
import { definitionOf } from '../definition-of';
import { emitAtBody } from '../emit';
import { raiseAt } from '../procs/raise';
import { dropLoot } from '../rewards/loot';
import { recordHeadlinerDefeat } from '../run/headliner-defeat';
import { offerSecondWind } from '../run/twists';
import type { World } from '../world';

/** Call it once for each enemy. The entity lasts until the end of the tick, with no health. */
export function killEnemy(world: World, enemy: number): void {
  const { Enemy } = world.components;
  const { tally, act } = world.state;
  const definition = definitionOf(world, enemy);
  Enemy.health[enemy] = 0;
  tally.kills++;
  const event = emitAtBody(world, 'enemy-killed', enemy, definition.id);
  event.y += definition.height / 2;
  event.amount = definition.radius;
  event.flag = definition.brain !== undefined;
  dropLoot(world, enemy);
  raiseAt(world, 'kill', enemy);
  seeOff(world, enemy);
  offerSecondWind(world, enemy);
  if (enemy === act.headlinerEntity) recordHeadlinerDefeat(world, enemy);
  dismiss(world, enemy);
}
