import { PLAYER_STATS, type PlayerStat, type StatInfo, unitOfStat } from '../content/stats';

/** Two decimals under 10 and one from there on, and none that are not needed. */
export function formatNumber(value: number): string {
  const steps = Math.abs(value) < 10 ? 100 : 10;
  return String(Math.round(value * steps) / steps + 0);
}

export function formatStat(info: StatInfo, value: number): string {
  return `${info.form === 'bonus' && value >= 0 ? '+' : ''}${formatNumber(value)}${unitOfStat(info)}`;
}

export function formatModifier({ stat, amount }: { stat: PlayerStat; amount: number }): string {
  return `${amount < 0 ? '' : '+'}${formatNumber(amount)}${unitOfStat(PLAYER_STATS[stat])}`;
}

/** For a noun whose plural adds an "s". */
export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
