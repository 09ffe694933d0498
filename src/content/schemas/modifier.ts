import { z } from 'zod';
import { amount, offering } from '../fields';
import { PLAYER_STAT_IDS, WEAPON_STAT_IDS } from '../stats';

const change = amount(-1000, 1000, 'What is added to the stat. For a percent stat, 10 means 10%.').refine(
  (value) => value !== 0,
  'Must not be 0, which would change nothing.',
);

export const playerModifierSchema = z.strictObject({
  stat: z.enum(PLAYER_STAT_IDS).describe('What it changes.'),
  amount: change,
});
export const weaponModifierSchema = z.strictObject({
  stat: offering((file, find) => find('weapons', file.weapon)?.supports, z.enum(WEAPON_STAT_IDS)).describe(
    'One that the weapon supports.',
  ),
  amount: change,
});
