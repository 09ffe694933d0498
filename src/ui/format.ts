import { WEAPON_STATS } from '../content/stats';
import type { Availability, WeaponStats } from '../sim/read';
import { readWeaponStat } from '../text/stat-changes';
import type { RunReport } from './screen-data';
import type { LabelledValue } from './view-data';

const WHOLE = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });
const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });
const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });
const DATE_TIME = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
const SHORTEN_FROM = 100_000;
const SHORTEN_SCORE_FROM = 1_000_000_000;
const ORDINALS = ['One', 'Two', 'Three', 'Four', 'Five', 'Six', 'Seven', 'Eight', 'Nine'];

/** Never more than six characters. */
export function formatCount(value: number): string {
  return (value < SHORTEN_FROM ? WHOLE : COMPACT).format(value);
}

/** In full for as long as it fits, since every point counts toward a record. */
export function formatScore(value: number): string {
  return (value < SHORTEN_SCORE_FROM ? WHOLE : COMPACT).format(value);
}

export function formatGuineas(count: number): string {
  return `${formatCount(count)} ${count === 1 ? 'Guinea' : 'Guineas'}`;
}

export function formatClock(seconds: number): string {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

export const formatDay = (time: number): string => DAY.format(time);
export const formatDateTime = (time: number): string => DATE_TIME.format(time);
/** For file names: 2031-04-09, by the player's own calendar. */
export const formatFileDay = (time: number): string => new Date(time).toLocaleDateString('sv');

/** Shown in place of a ware's price. */
export const WARE_STAMPS: Partial<Record<Availability, string>> = { sold: 'Sold', 'no-use': 'No room' };

/** Stands where an Act's number would, in Sold Out. */
export const ENDLESS_KICKER = 'No last Act';

export function formatActNumber(actIndex: number): string {
  return `Act ${ORDINALS[actIndex]}`;
}

/** Only the stats that this weapon uses. */
export function listWeaponValues(stats: WeaponStats): LabelledValue[] {
  return [...new Set(['damage', 'attackSpeed', ...stats.weapon.supports] as const)].map((stat) => ({
    label: WEAPON_STATS[stat].label,
    value: readWeaponStat(stats, stat),
  }));
}

/** The most that can be typed, and shown. A seed from the address may be longer. */
export const LONGEST_SEED = 60;

export function formatSeed(seed: string): string {
  return seed.length > LONGEST_SEED ? `${seed.slice(0, LONGEST_SEED)}…` : seed;
}

export const MOST_STARS = 5;

/** One star for each Act reached; all of them for a victory. */
export function countStars({ isVictory, actIndex }: Pick<RunReport, 'isVictory' | 'actIndex'>): number {
  return isVictory ? MOST_STARS : Math.min(actIndex + 1, MOST_STARS - 1);
}
