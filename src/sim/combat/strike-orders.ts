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

/** A plain order, at the Performer, for the caller to adjust and hand to `orderStrike`. */
export function createStrikeOrder(world: World, strike: string): StrikeOrder {
  const { tick } = world.state;
  const order = {
    strike,
    billed: strike,
    tick,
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
  readMuzzle(world, order);
  return order;
}

/** Once the queue is at its budget, an order adds its damage to the last one of its like, so that none is lost. */
export function orderStrike(world: World, order: StrikeOrder): void {
  const { strikeOrders } = world.state;
  const { maxStrikeDepth, maxStrikesPerTick } = world.content.config.arms;
  if (order.depth > maxStrikeDepth) return;
  const twin =
    strikeOrders.length < maxStrikesPerTick ? undefined : strikeOrders.findLast((other) => isLike(order, other));
  if (!twin) strikeOrders.push(order);
  else twin.power += order.power * (twin.damage > 0 ? order.damage / twin.damage : 1);
}

function isLike(one: StrikeOrder, other: StrikeOrder): boolean {
  return one.strike === other.strike && one.billed === other.billed && one.depth === other.depth;
}

/** A strike that is part of the hit's own weapon: at its place, grown with it and credited to it. */
export function orderFollowUp(
  world: World,
  hit: Hit,
  followUp: { strike: string; damageShare: number },
  victim = NO_ENTITY,
): void {
  orderStrike(world, {
    strike: followUp.strike,
    billed: world.content.arms.list[hit.billed].id,
    tick: world.state.tick,
    x: hit.x,
    y: hit.y,
    z: hit.z,
    victim,
    damage: shareOfDamage(hit.damage, followUp.damageShare),
    power: 1,
    size: hit.sizeMultiplier,
    duration: hit.durationMultiplier,
    level: hit.level,
    depth: hit.depth + 1,
  });
}
