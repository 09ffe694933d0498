import type { ProgressionTuning } from '../../content/schemas/config/progression';
import { RARITIES, type Rarity } from '../../content/stats';
import { wholePower } from '../../core/maths';
import { pickWeighted, type Random } from '../../core/random';

/** Luck makes each tier likelier against the one below it, so every tier shifts upward. */
export function rarityWeight(rarity: Rarity, luck: number, tuning: ProgressionTuning): number {
  const ratio = Math.max(0.1, 1 + luck * tuning.luckShiftPerPoint);
  return tuning.rarities[rarity].weight * wholePower(ratio, RARITIES.indexOf(rarity));
}

/** `among` must not be empty. */
export function rollRarity(
  random: Random,
  luck: number,
  tuning: ProgressionTuning,
  among: readonly Rarity[] = RARITIES,
): Rarity {
  return pickWeighted(random, among, (rarity) => rarityWeight(rarity, luck, tuning)) ?? among[0];
}
