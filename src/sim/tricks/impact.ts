// What every trick that meets the crowd has: a blow, and a moment of safety.
import { ticksOf } from '../../core/time';
import { readPressure } from '../rules/pressure';
import { orderStrike } from '../rules/strike-orders';
import type { Player, PlayerView } from '../state/player';
import type { StrikeOrder } from '../state/run';
import { NO_LAUNCHER } from '../state/tricks';
import type { World, WorldView } from '../state/world';

/** In or from a cannon, or on a trapeze. */
export function isRiding({ tricks: { ride } }: PlayerView): boolean {
  return ride.cannon !== NO_LAUNCHER || ride.trapeze !== NO_LAUNCHER;
}

/** Nobody can touch a Performer who is inside a cannon, fresh from a trick, or early in a surf. */
export function isOutOfTouch({ content }: WorldView, { motor, tricks }: PlayerView): boolean {
  const isBorne = motor.isSurfing && tricks.grip < content.config.tricks.surf.pinchGrip;
  return isBorne || tricks.safeTicks > 0 || tricks.ride.cannon !== NO_LAUNCHER;
}

/** Off heads, without touching the floor. */
export function bouncesAllowed({ content }: WorldView, { stats }: PlayerView): number {
  return Math.max(0, content.config.tricks.bounce.count + stats.rules.headBounces);
}

export function keepSafeFor({ tricks }: Player, seconds: number): void {
  tricks.safeTicks = Math.max(tricks.safeTicks, ticksOf(seconds));
}

/** A trick is as deadly at the end of a run as at its start: nothing that a player picks is needed for it. */
export function strikeWithTrick(
  world: World,
  player: Player,
  strike: string,
  changes: Partial<StrikeOrder> = {},
): void {
  const { healthMultiplier, tierHealthMultiplier } = readPressure(world);
  orderStrike(world, player, strike, { ...changes, power: healthMultiplier * tierHealthMultiplier });
}
