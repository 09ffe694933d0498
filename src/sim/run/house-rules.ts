// What house rules do in play, besides what they do as perks, as twists and to the crowd's numbers.
import { ticksOf } from '../../core/time';
import { NO_ENTITY } from '../ecs/components';
import { placeOf } from '../rules/bodies';
import { announce } from '../rules/emit';
import { ticksToFreeze } from '../rules/house';
import { spawnRewardNear } from '../rules/rewards';
import type { Kill, World } from '../state/world';

/** A freeze catches those who have arrived since it began this often. */
const FREEZE_SWEEP_TICKS = 20;

export function freezeCrowd(world: World): void {
  const { house, state, components, members } = world;
  const frozenTicks = -ticksToFreeze(world);
  if (!house.freeze || frozenTicks < 0 || frozenTicks % FREEZE_SWEEP_TICKS !== 0) return;
  if (frozenTicks === 0) announce(world, { type: 'freeze' });
  const endTick = state.tick + ticksOf(house.freeze.seconds) - frozenTicks;
  const { stunUntilTick } = components.Enemy;
  for (const enemy of members.Enemy) stunUntilTick[enemy] = Math.max(stunUntilTick[enemy], endTick);
}

/** Told of each kill, before the Headliner's defeat is noted. */
export function dropHousePrizes(world: World, { enemy, killer }: Kill): void {
  if (enemy !== world.state.act.headlinerEntity) return;
  for (const { prize } of world.house.rules) {
    const reward = prize ? spawnRewardNear(world, killer, prize, placeOf(world, enemy)) : NO_ENTITY;
    if (reward !== NO_ENTITY) world.components.Interactable.isFree[reward] = 1;
  }
}
