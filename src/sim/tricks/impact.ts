// What every trick that meets the crowd has: a blow, and a moment of safety.
import { ticksOf } from '../../core/time';
import { createStrikeOrder, orderStrike } from '../combat/strike-orders';
import { readPressure } from '../run/pressure';
import type { World } from '../world';
import { NO_LAUNCHER } from './trick-state';

/** Nobody can touch a Performer who is inside a cannon, or fresh from a trick. */
export function isOutOfTouch({ state: { tricks } }: World): boolean {
  return tricks.safeTicks > 0 || tricks.ride.cannon !== NO_LAUNCHER;
}

export function keepSafeFor({ state: { tricks } }: World, seconds: number): void {
  tricks.safeTicks = Math.max(tricks.safeTicks, ticksOf(seconds));
}

/** A trick is as deadly at the end of a run as at its start: nothing that a player picks is needed for it. */
export function strikeWithBody(world: World, strikeId: string, victim: number): void {
  const { healthMultiplier, tierHealthMultiplier } = readPressure(world);
  orderStrike(world, { ...createStrikeOrder(world, strikeId), victim, power: healthMultiplier * tierHealthMultiplier });
}
