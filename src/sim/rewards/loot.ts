// What a kill pays. drops.ts puts it on the floor.
import { nextChance } from '../../core/random';
import { NO_ENTITY, PickupKind } from '../components';
import { definitionOf } from '../definition-of';
import { readPressure } from '../run/pressure';
import type { World } from '../world';
import { dropPickup } from './drops';
import { spawnRewardNear } from './spawn-reward';

/** The last gem of a big drop carries whatever is left. */
const MAX_GEMS_PER_DROP = 16;
/** Finding room for a reward reads the whole arena. */
const MAX_CROWD_REWARDS_PER_TICK = 8;

export function dropLoot(world: World, enemy: number): void {
  const { drops } = definitionOf(world, enemy);
  const random = world.state.random.drops;
  const { dropMultiplier, perSecond } = readPressure(world);
  dropGems(world, enemy, Math.round(drops.xp * dropMultiplier));
  if (nextChance(random, drops.ticketChance * dropMultiplier))
    dropPickup(world, enemy, PickupKind.ticket, drops.tickets);
  // At a flat chance, a Finale's hundreds of kills a second would heal faster than anything hurts.
  const treatShare = Math.min(1, world.content.config.pickups.fullTreatChanceUpToPerSecond / perSecond);
  if (nextChance(random, drops.treatChance * dropMultiplier * treatShare))
    dropPickup(world, enemy, PickupKind.treat, 1);
  if (drops.reward !== undefined) dropReward(world, enemy, drops.reward);
}

/** The largest gems that fit; change too small for a gem of its own goes into the last one. */
function dropGems(world: World, source: number, xp: number): void {
  const sizes = world.content.config.pickups.gemValues;
  for (let left = xp, dropped = 1; left > 0; dropped++) {
    let size = sizes.length - 1;
    while (size > 0 && sizes[size] > left) size--;
    const isLast = left - sizes[size] < sizes[0] || dropped === MAX_GEMS_PER_DROP;
    const value = isLast ? left : sizes[size];
    dropPickup(world, source, PickupKind.gem, value);
    left -= value;
  }
}

function dropReward(world: World, enemy: number, rewardId: string): void {
  const { Body, Interactable } = world.components;
  const isElite = world.content.elites.has(definitionOf(world, enemy).id);
  const source = enemy === world.state.act.headlinerEntity ? 'headliner' : isElite ? 'prize' : 'crowd';
  if (source === 'crowd' && countBornNow(world) >= MAX_CROWD_REWARDS_PER_TICK) return;
  const reward = spawnRewardNear(world, rewardId, { x: Body.x[enemy], y: Body.y[enemy], z: Body.z[enemy] }, source);
  if (reward !== NO_ENTITY) Interactable.isFree[reward] = 1;
}

function countBornNow({ members, components: { Body }, state }: World): number {
  return members.Interactable.reduce((count, entity) => count + Number(Body.bornTick[entity] === state.tick), 0);
}
