import { z } from 'zod';
import { amount } from '../fields';
import { PLAYER_STAT_IDS, WEAPON_STAT_IDS } from '../stats';

const change = amount(-1000, 1000, 'What is added to the stat. For a percent stat, 10 means 10%.').refine(
  (value) => value !== 0,
  'Must not be 0, which would change nothing.',
);

export const playerModifierSchema = z.strictObject({ stat: z.enum(PLAYER_STAT_IDS), amount: change });
export const weaponModifierSchema = z.strictObject({ stat: z.enum(WEAPON_STAT_IDS), amount: change });
