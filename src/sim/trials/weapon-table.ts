import type { Content } from '../../content/catalog';
import { type Investment, measureWeapon, type TrialResult } from './weapon-trial';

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

/** Every weapon at one investment, in the catalog's order: the mean of a trial for each seed. */
export function compareWeapons(
  content: Content,
  investment: Investment,
  seeds: readonly string[] = ['trial'],
): WeaponStanding[] {
  const results = content.weapons.list.map(({ id }) => {
    const trials = seeds.map((seed) => measureWeapon(content, id, investment, { seed }));
    const meanOf = (figure: keyof TrialResult): number =>
      trials.reduce((sum, trial) => sum + trial[figure], 0) / trials.length;
    return { weapon: id, damagePerSecond: meanOf('damagePerSecond'), killsPerSecond: meanOf('killsPerSecond') };
  });
  const sorted = results.map(({ damagePerSecond }) => damagePerSecond).sort((a, b) => a - b);
  const median = (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
  return results.map((result) => ({ ...result, shareOfMedian: median > 0 ? result.damagePerSecond / median : 0 }));
}
