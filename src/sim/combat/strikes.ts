import { HIT_LANES, MAX_WEAPON_SLOTS, NO_ENTITY } from '../components';
import { resolveStrike, type WeaponStats } from '../stats/resolve';
import type { World } from '../world';
import type { StrikeOrder } from './strike-orders';
import { fireVolley } from './volley';

/** Strikes that these order in turn go off in the same tick, and count toward the same budget. */
export function launchStrikes(world: World): void {
  const { strikeOrders } = world.state;
  for (let i = 0; i < strikeOrders.length; i++) {
    if (strikeOrders[i].depth <= world.content.config.arms.maxStrikeDepth) launch(world, strikeOrders[i]);
  }
  for (let order = strikeOrders.pop(); order; order = strikeOrders.pop()) world.scratch.spareOrders.push(order);
}

function launch(world: World, order: StrikeOrder): void {
  const { hit, from } = world.scratch;
  const { Body, Enemy } = world.components;
  const stats = statsOfStrike(world, order.strike);
  hit.takeStats(stats, MAX_WEAPON_SLOTS + (stats.arm % (HIT_LANES - MAX_WEAPON_SLOTS)));
  hit.billed = world.content.arms.indexOf(order.billed);
  hit.depth = order.depth;
  hit.level = order.level;
  hit.damage = (order.damage > 0 ? order.damage : stats.damage) * order.power;
  hit.sizeMultiplier *= order.size;
  hit.durationMultiplier *= order.duration;
  from.x = order.x;
  from.y = order.y;
  from.z = order.z;
  // An order can wait a tick, in which its victim's id may pass to somebody else.
  const isThere = Enemy.health[order.victim] > 0 && Body.bornTick[order.victim] <= order.tick;
  fireVolley(world, stats, isThere ? order.victim : NO_ENTITY);
}

/** Worked out when first needed after each change of build. */
function statsOfStrike({ scratch, stats, content }: World, id: string): WeaponStats {
  if (scratch.strikeStatsOf !== stats) scratch.strikeStats.clear();
  scratch.strikeStatsOf = stats;
  let resolved = scratch.strikeStats.get(id);
  if (!resolved) scratch.strikeStats.set(id, (resolved = resolveStrike(content, id, stats.player)));
  return resolved;
}
