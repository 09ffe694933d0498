import type { Content } from '../../content/catalog';
import { type Investment, measureWeapon, type TrialOptions, type TrialResult } from './weapon-trial';

export interface WeaponStanding extends TrialResult {
  weapon: string;
  /** Its damage over the median of all the weapons' at the same investment. */
  shareOfMedian: number;
}

/** New, half grown, at the top level, and turned. */
export function listInvestments({ config }: Content): Investment[] {
  const top = config.progression.maxWeaponLevel;
  return [{ level: 1 }, { level: Math.ceil(top / 2) }, { level: top }, { level: top, isTurned: true }];
}

/** Every weapon at one investment, in the catalog's order. */
export function compareWeapons(content: Content, investment: Investment, options?: TrialOptions): WeaponStanding[] {
  const results = content.weapons.list.map(({ id }) => ({
    weapon: id,
    ...measureWeapon(content, id, investment, options),
  }));
  const sorted = results.map(({ damagePerSecond }) => damagePerSecond).sort((a, b) => a - b);
  const median = (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
  return results.map((result) => ({ ...result, shareOfMedian: median > 0 ? result.damagePerSecond / median : 0 }));
}
