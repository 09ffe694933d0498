import { z } from 'zod';
import { amount, offering, type Unchecked } from '../fields';
import { PLAYER_STAT_IDS, PLAYER_STATS, type StatInfo, unitOfStat, WEAPON_STAT_IDS, WEAPON_STATS } from '../stats';

const change = amount(-1000, 1000, 'What is added to the stat. For a percent stat, 10 means 10%.').refine(
  (value) => value !== 0,
  'Must not be 0, which would change nothing.',
);

/** Forms show whether the amount is a percentage, which depends on the stat. */
function changeOf(stats: Record<string, StatInfo | undefined>): typeof change {
  const unitIn = ({ stat }: Unchecked): string => {
    const info = stats[String(stat)];
    return info ? unitOfStat(info) : '';
  };
  return change.meta({ unitIn });
}

export const playerModifierSchema = z.strictObject({
  stat: z.enum(PLAYER_STAT_IDS).describe('What it changes.'),
  amount: changeOf(PLAYER_STATS),
});
export const weaponModifierSchema = z.strictObject({
  stat: offering((file, find) => find('weapons', file.weapon)?.supports, z.enum(WEAPON_STAT_IDS)).describe(
    'One that the weapon supports.',
  ),
  amount: changeOf(WEAPON_STATS),
});
