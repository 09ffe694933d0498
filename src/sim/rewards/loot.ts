// What a kill pays. rules/drops.ts puts it on the floor.
import { nextChance } from '../../core/random';
import { SECONDS_PER_TICK } from '../../core/time';
import { NO_ENTITY, PickupKind } from '../ecs/components';
import { placeOf } from '../rules/bodies';
import { takeBoxOffice } from '../rules/closeness';
import { dropPickup } from '../rules/drops';
import { definitionOf, isElite } from '../rules/enemies';
import { readPressure } from '../rules/pressure';
import { spawnRewardNear } from '../rules/rewards';
import type { Player } from '../state/player';
import type { Kill, World } from '../state/world';

/** The last gem of a big drop carries whatever is left. */
const MAX_GEMS_PER_DROP = 16;
/** Finding room for a reward reads the whole arena. */
const MAX_CROWD_REWARDS_PER_TICK = 8;

/** The rate of kills is a mean over about this long. */
const KILL_RATE_SECONDS = 5;

export function fadeKillRate({ state: { act } }: World): void {
  act.killsPerSecond *= 1 - SECONDS_PER_TICK / KILL_RATE_SECONDS;
}

export function dropLoot(world: World, { enemy, killer }: Kill): void {
  const { drops, brain } = definitionOf(world, enemy);
  const { act } = world.state;
  const random = world.state.random.drops;
  const { dropMultiplier } = readPressure(world);
  takeBoxOffice(world, killer, drops.xp * dropMultiplier);
  dropGems(world, enemy, Math.round(drops.xp * dropMultiplier));
  const isBoss = enemy === act.headlinerEntity || isElite(world, enemy);
  if (!brain) act.killsPerSecond += 1 / KILL_RATE_SECONDS / world.state.headcount;
  // At a flat chance, a Finale's hundreds of kills a second would heal faster than anything hurts, and buy everything.
  const share = brain ? 1 : Math.min(1, world.content.config.pickups.fullTreatChanceUpToPerSecond / act.killsPerSecond);
  for (const player of world.players) {
    // Each player has a draw of their own, whoever made the kill. The crowd is larger, so each draw is less likely.
    const chance = drops.ticketChance * dropMultiplier * share * (isBoss ? 1 : 1 / world.state.headcount);
    if (!player.troupe.isAway && nextChance(random, chance))
      dropPickup(world, enemy, PickupKind.ticket, drops.tickets, player.index);
  }
  if (nextChance(random, drops.treatChance * dropMultiplier * share)) dropPickup(world, enemy, PickupKind.treat, 1);
  if (drops.reward !== undefined) dropReward(world, killer, enemy, drops.reward);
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

function dropReward(world: World, killer: Player, enemy: number, rewardId: string): void {
  const { Interactable } = world.components;
  const source = enemy === world.state.act.headlinerEntity ? 'headliner' : isElite(world, enemy) ? 'prize' : 'crowd';
  if (source === 'crowd' && countBornNow(world) >= MAX_CROWD_REWARDS_PER_TICK) return;
  const reward = spawnRewardNear(world, killer, rewardId, placeOf(world, enemy), source);
  if (reward !== NO_ENTITY) Interactable.isFree[reward] = 1;
}

function countBornNow({ members, components: { Body }, state }: World): number {
  return members.Interactable.reduce((count, entity) => count + Number(Body.bornTick[entity] === state.tick), 0);
}
