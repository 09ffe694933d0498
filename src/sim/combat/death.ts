import { throwOff } from '../brains/roster';
import { seeOff } from '../brains/traits';
import { NO_ENTITY } from '../components';
import { emitAtBody } from '../emit';
import { raiseAt } from '../procs/raise';
import { dropLoot } from '../rewards/drops';
import { recordHeadlinerDefeat } from '../run/headliner-defeat';
import { offerSecondWind } from '../run/twists';
import type { World } from '../world';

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
  raiseAt(world, 'kill', enemy);
  seeOff(world, enemy);
  offerSecondWind(world, enemy);
  if (enemy === act.headlinerEntity) recordHeadlinerDefeat(world, enemy);
  if (enemy === player.markedEntity) player.markedEntity = NO_ENTITY;
  world.entities.removeLater(enemy);
}

/** Bodies fall off in proportion to the health lost, and join the fight where they land. */
export function shedBodies(world: World, giant: number): void {
  const { Enemy } = world.components;
  const { sheds } = world.content.bestiary.list[Enemy.kind[giant]];
  if (!sheds) return;
  const due = Math.floor(sheds.count * (1 - Enemy.health[giant] / Enemy.maxHealth[giant]));
  for (; Enemy.shedCount[giant] < due; Enemy.shedCount[giant]++) throwOff(world, giant, sheds.enemy);
}
