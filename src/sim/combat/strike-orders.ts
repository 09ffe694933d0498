// A strike is ordered now and launched by its own system, so that no hit ever fires from inside another.
import { NO_ENTITY } from '../components';
import { shareOfDamage } from '../stats/rules';
import type { World } from '../world';
import type { Hit } from './hit';
import { readMuzzle } from './targeting';

export interface StrikeOrder {
  strike: string;
  /** The id of the arm that is credited with its damage. */
  billed: string;
  tick: number;
  /** Where it goes off. */
  x: number;
  y: number;
  z: number;
  /** The enemy that set it off. The rule `victim` aims at it, and the others pass it over. */
  victim: number;
  /** Above 0, it stands in for the strike's own damage. */
  damage: number;
  /** Multiply the strike's damage, size and duration. */
  power: number;
  size: number;
  duration: number;
  /** For its look. */
  level: number;
  /** One more than that of the hit that led to it. */
  depth: number;
}

export function createStrikeOrder(): StrikeOrder {
  return {
    strike: '',
    billed: '',
    tick: 0,
    x: 0,
    y: 0,
    z: 0,
    victim: NO_ENTITY,
    damage: 0,
    power: 1,
    size: 1,
    duration: 1,
    level: 1,
    depth: 1,
  };
}

/** Returns the order, at the Performer, for the caller to adjust. Past the tick's budget it is thrown away. */
export function orderStrike(world: World, strike: string): StrikeOrder {
  const { strikeOrders, tick } = world.state;
  const { spareOrders, droppedOrder } = world.scratch;
  const hasRoom = strikeOrders.length < world.content.config.arms.maxStrikesPerTick;
  const order = hasRoom ? (spareOrders.pop() ?? createStrikeOrder()) : droppedOrder;
  if (hasRoom) strikeOrders.push(order);
  order.strike = order.billed = strike;
  order.tick = tick;
  order.victim = NO_ENTITY;
  order.damage = 0;
  order.power = order.size = order.duration = order.level = order.depth = 1;
  readMuzzle(world, order);
  return order;
}

/** A strike that is part of the hit's own weapon: at its place, grown with it and credited to it. */
export function orderFollowUp(world: World, hit: Hit, followUp: { strike: string; damageShare: number }): StrikeOrder {
  const order = orderStrike(world, followUp.strike);
  order.billed = world.content.arms.list[hit.billed].id;
  order.x = hit.x;
  order.y = hit.y;
  order.z = hit.z;
  order.damage = shareOfDamage(hit.damage, followUp.damageShare);
  order.size = hit.sizeMultiplier;
  order.duration = hit.durationMultiplier;
  order.level = hit.level;
  order.depth = hit.depth + 1;
  return order;
}
