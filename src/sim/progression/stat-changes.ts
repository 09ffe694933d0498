// What a change of build really does. Cards show it, and a card that does nothing is not offered.
import { isSharedStat, PLAYER_STAT_IDS, PLAYER_STATS, type WeaponStat, WEAPON_STATS } from '../../content/stats';
import { formatNumber, formatStat } from '../stats/format';
import type { Stats, WeaponStats } from '../stats/resolve';

export interface StatChange {
  label: string;
  before: string;
  after: string;
}

const percent = (multiplier: number): string => `${formatNumber(multiplier * 100)}%`;

/** Each weapon stat as play uses it, after every bonus, floor and cap. */
const WEAPON_READINGS: Record<WeaponStat, (stats: WeaponStats) => string> = {
  damage: (stats) => formatNumber(stats.damage),
  count: (stats) => formatNumber(stats.count),
  attackSpeed: (stats) => `${formatNumber(1 / stats.intervalSeconds)}/s`,
  bounce: (stats) => formatNumber(stats.bounces),
  chain: (stats) => formatNumber(stats.chains),
  pierce: (stats) => formatNumber(stats.pierces),
  size: (stats) => percent(stats.sizeMultiplier),
  reach: (stats) => percent(stats.reachMultiplier),
  critChance: (stats) => percent(stats.critChance),
  critDamage: (stats) => percent(stats.critMultiplier),
  projectileSpeed: (stats) => percent(stats.speedMultiplier),
  duration: (stats) => percent(stats.durationMultiplier),
  knockback: (stats) => percent(stats.knockbackMultiplier),
};

export function readWeaponStat(stats: WeaponStats, stat: WeaponStat): string {
  return WEAPON_READINGS[stat](stats);
}

export function weaponChanges(before: WeaponStats, after: WeaponStats): StatChange[] {
  return (Object.keys(WEAPON_READINGS) as WeaponStat[])
    .map((stat) => ({
      label: WEAPON_STATS[stat].label,
      before: readWeaponStat(before, stat),
      after: readWeaponStat(after, stat),
    }))
    .filter((change) => change.before !== change.after);
}

/** A stat that works through weapons counts only if one of those held is changed by it. */
export function playerChanges(before: Stats, after: Stats): StatChange[] {
  const changesAWeapon = (stat: WeaponStat): boolean =>
    before.weapons.some((weapon, slot) => readWeaponStat(weapon, stat) !== readWeaponStat(after.weapons[slot], stat));
  return PLAYER_STAT_IDS.filter((stat) => before.player[stat] !== after.player[stat])
    .filter((stat) => !(isSharedStat(stat) || stat === 'damage') || changesAWeapon(stat))
    .map((stat) => ({
      label: PLAYER_STATS[stat].label,
      before: formatStat(PLAYER_STATS[stat], before.player[stat]),
      after: formatStat(PLAYER_STATS[stat], after.player[stat]),
    }));
}
