// A change of build in words and figures, as cards show it.
import { PLAYER_STATS, WEAPON_STATS, type WeaponStat } from '../content/stats';
import { type Change, type ProcFigure, weaponFigure, type WeaponStats } from '../sim/read';
import { formatSeconds, formatShare } from './describe-rule';
import { formatNumber, formatStat } from './format';

export interface StatChange {
  label: string;
  /** Empty for what is new. */
  before: string;
  after: string;
  /** False for a downside. */
  isGain: boolean;
}

type Reading = [label: string, format: (value: number) => string];

const PROC_READINGS: Record<ProcFigure, Reading> = {
  uses: ['Uses', String],
  strength: ['Its effect', formatShare],
  chance: ['Chance', formatShare],
  every: ['Every', String],
  cooldownSeconds: ['Every', formatSeconds],
};

function formatWeaponFigure(stat: WeaponStat, value: number): string {
  return formatNumber(value) + (stat === 'attackSpeed' ? '/s' : WEAPON_STATS[stat].form === 'whole' ? '' : '%');
}

export function readWeaponStat(stats: WeaponStats, stat: WeaponStat): string {
  return formatWeaponFigure(stat, weaponFigure(stats, stat));
}

function readingOf(change: Change): Reading {
  switch (change.of) {
    case 'weapon':
      return [WEAPON_STATS[change.figure].label, (value) => formatWeaponFigure(change.figure, value)];
    case 'player':
      return [PLAYER_STATS[change.figure].label, (value) => formatStat(PLAYER_STATS[change.figure], value)];
    case 'proc':
      return PROC_READINGS[change.figure];
    case 'rule':
      return ['Its effect', formatNumber];
    case 'supplies':
      return [change.figure === 'health' ? 'Health' : 'Tickets', formatNumber];
  }
}

export function describeChange(change: Change): StatChange {
  const [label, format] = readingOf(change);
  const before = change.before === null ? '' : format(change.before);
  return { label, before, after: format(change.after), isGain: change.isGain };
}
