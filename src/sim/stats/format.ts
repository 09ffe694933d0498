import { PLAYER_STATS, type PlayerStat, type StatInfo } from '../../content/stats';

/** At most two decimals, and none that are not needed. */
export function formatNumber(value: number): string {
  return String(Math.round(value * 100) / 100 + 0);
}

export function formatStat({ form }: StatInfo, value: number): string {
  if (form === 'bonus') return `${value >= 0 ? '+' : ''}${formatNumber(value)}%`;
  return form === 'percent' ? `${formatNumber(value)}%` : formatNumber(value);
}

export function formatModifier({ stat, amount }: { stat: PlayerStat; amount: number }): string {
  const { form } = PLAYER_STATS[stat];
  return `${amount < 0 ? '' : '+'}${formatNumber(amount)}${form === 'bonus' || form === 'percent' ? '%' : ''}`;
}
