// A strike is ordered now and launched by its own system, so that no hit ever fires from inside another.
import { NO_ENTITY } from '../ecs/components';
import type { Player } from '../state/player';
import type { StrikeOrder } from '../state/run';
import type { World } from '../state/world';
import { muzzleOf } from './players';

/**
 * At the Performer and at its own strength, unless `changes` say otherwise. Once the queue is at its budget, an order
 * adds its damage to the last one of its like, so that none is lost.
 */
export function orderStrike(world: World, player: Player, strike: string, changes: Partial<StrikeOrder> = {}): void {
  const { strikeOrders, tick } = world.state;
  const { maxStrikeDepth, maxStrikesPerTick } = world.content.config.arms;
  const { x, y, z } = muzzleOf(world, player);
  const order: StrikeOrder = {
    owner: player.index,
    strike,
    billed: strike,
    tick,
    x,
    y,
    z,
    victim: NO_ENTITY,
    damage: 0,
    power: 1,
    size: 1,
    duration: 1,
    level: 1,
    depth: 1,
    ...changes,
  };
  if (order.depth > maxStrikeDepth) return;
  const isFull = strikeOrders.length >= maxStrikesPerTick * world.players.length;
  const twin = isFull ? strikeOrders.findLast((other) => isLike(order, other)) : undefined;
  if (!twin) strikeOrders.push(order);
  else twin.power += order.power * (twin.damage > 0 ? order.damage / twin.damage : 1);
}

function isLike(one: StrikeOrder, other: StrikeOrder): boolean {
  return (
    one.owner === other.owner && one.strike === other.strike && one.billed === other.billed && one.depth === other.depth
  );
}
