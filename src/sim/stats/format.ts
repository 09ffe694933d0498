import { PLAYER_STATS, type PlayerStat, type StatInfo, unitOfStat } from '../../content/stats';

/** At most two decimals, and none that are not needed. */
export function formatNumber(value: number): string {
  return String(Math.round(value * 100) / 100 + 0);
}

export function formatStat(info: StatInfo, value: number): string {
  return `${info.form === 'bonus' && value >= 0 ? '+' : ''}${formatNumber(value)}${unitOfStat(info)}`;
}

export function formatModifier({ stat, amount }: { stat: PlayerStat; amount: number }): string {
  return `${amount < 0 ? '' : '+'}${formatNumber(amount)}${unitOfStat(PLAYER_STATS[stat])}`;
}
