import { WEAPON_STATS } from '../../content/stats';
import { NO_ENTITY } from '../components';
import { resolveStrike, type WeaponStats } from '../stats/resolve';
import { multiplierOf } from '../stats/rules';
import type { World } from '../world';
import { MAX_HIT_DAMAGE } from './hit';
import type { StrikeOrder } from './strike-orders';
import { fireVolley } from './volley';

/** Strikes that these order in turn go off in the same tick. Their depth has a limit, so the queue ends. */
export function launchStrikes(world: World): void {
  const { strikeOrders } = world.state;
  for (let order = strikeOrders.shift(); order; order = strikeOrders.shift()) launch(world, order);
}

function launch(world: World, order: StrikeOrder): void {
  const { hit, from } = world.scratch;
  const { Body, Enemy } = world.components;
  const stats = statsOfStrike(world, order.strike);
  hit.takeStats(stats);
  hit.billed = world.content.arms.indexOf(order.billed);
  hit.depth = order.depth;
  hit.level = order.level;
  hit.damage = Math.min(MAX_HIT_DAMAGE, (order.damage > 0 ? order.damage : stats.damage) * order.power);
  hit.sizeMultiplier = Math.min(multiplierOf(WEAPON_STATS.size.limit), hit.sizeMultiplier * order.size);
  hit.durationMultiplier = Math.min(multiplierOf(WEAPON_STATS.duration.limit), hit.durationMultiplier * order.duration);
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
