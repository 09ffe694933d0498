// What a change of build really does. Cards show it, and a card that gains nothing is not offered.
import { isSharedStat, PLAYER_STAT_IDS, PLAYER_STATS, WEAPON_STATS, type WeaponStat } from '../../content/stats';
import { formatNumber, formatStat } from '../stats/format';
import type { Stats, WeaponStats } from '../stats/resolve';

export interface StatChange {
  label: string;
  before: string;
  after: string;
  /** False for a downside. */
  isGain: boolean;
}

/** Each weapon stat as play uses it, after every bonus, floor and cap, with its unit. More is always better. */
const WEAPON_READINGS: Record<WeaponStat, (stats: WeaponStats) => [value: number, unit: string]> = {
  damage: (stats) => [stats.damage, ''],
  count: (stats) => [stats.count, ''],
  attackSpeed: (stats) => [1 / stats.intervalSeconds, '/s'],
  bounce: (stats) => [stats.bounces, ''],
  chain: (stats) => [stats.chains, ''],
  pierce: (stats) => [stats.pierces, ''],
  size: (stats) => [stats.sizeMultiplier * 100, '%'],
  reach: (stats) => [stats.reachMultiplier * 100, '%'],
  critChance: (stats) => [stats.critChance * 100, '%'],
  critDamage: (stats) => [stats.critMultiplier * 100, '%'],
  projectileSpeed: (stats) => [stats.speedMultiplier * 100, '%'],
  duration: (stats) => [stats.durationMultiplier * 100, '%'],
  knockback: (stats) => [stats.knockbackMultiplier * 100, '%'],
};

export function readWeaponStat(stats: WeaponStats, stat: WeaponStat): string {
  const [value, unit] = WEAPON_READINGS[stat](stats);
  return formatNumber(value) + unit;
}

function isChanged(before: WeaponStats, after: WeaponStats, stat: WeaponStat): boolean {
  if (stat === 'critDamage' && after.critChance === 0) return false;
  return readWeaponStat(before, stat) !== readWeaponStat(after, stat);
}

export function weaponChanges(before: WeaponStats, after: WeaponStats): StatChange[] {
  return (Object.keys(WEAPON_READINGS) as WeaponStat[])
    .filter((stat) => isChanged(before, after, stat))
    .map((stat) => ({
      label: WEAPON_STATS[stat].label,
      before: readWeaponStat(before, stat),
      after: readWeaponStat(after, stat),
      isGain: WEAPON_READINGS[stat](after)[0] > WEAPON_READINGS[stat](before)[0],
    }));
}

/** A stat that works through weapons counts only if one of those held is changed by it. */
export function playerChanges(before: Stats, after: Stats): StatChange[] {
  const changesAWeapon = (stat: WeaponStat): boolean =>
    before.weapons.some((weapon, slot) => isChanged(weapon, after.weapons[slot], stat));
  return PLAYER_STAT_IDS.filter((stat) => before.player[stat] !== after.player[stat])
    .filter((stat) => !(isSharedStat(stat) || stat === 'damage') || changesAWeapon(stat))
    .map((stat) => ({
      label: PLAYER_STATS[stat].label,
      before: formatStat(PLAYER_STATS[stat], before.player[stat]),
      after: formatStat(PLAYER_STATS[stat], after.player[stat]),
      isGain: after.player[stat] > before.player[stat],
    }));
}
