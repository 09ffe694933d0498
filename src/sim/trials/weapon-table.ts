import type { Content } from '../../content/catalog';
import { estimateMedian, mean } from '../../core/statistics';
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
    const meanOf = (figure: keyof TrialResult): number => mean(trials.map((trial) => trial[figure]));
    return { weapon: id, damagePerSecond: meanOf('damagePerSecond'), killsPerSecond: meanOf('killsPerSecond') };
  });
  const median = estimateMedian(results.map(({ damagePerSecond }) => damagePerSecond)).value;
  return results.map((result) => ({ ...result, shareOfMedian: median > 0 ? result.damagePerSecond / median : 0 }));
}
