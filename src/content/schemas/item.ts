import { z } from 'zod';
import { type Defined, onlyWhen, paintedIdentity, whole } from '../fields';
import { RARITIES } from '../stats';
import { playerModifierSchema } from './modifier';
import { powers } from './perk';

export const itemSchema = z.strictObject({
  ...paintedIdentity,
  rarity: z.enum(RARITIES).describe('The rarer it is, the less often a chest holds it.'),
  stacking: z
    .enum(['linear', 'diminishing', 'unique'])
    .describe('linear: each copy counts in full. diminishing: each counts for less. unique: found only once.'),
  maxCopies: onlyWhen(
    ({ stacking }) => stacking !== 'unique',
    whole(1, 99, 'No more are found. If left out, the limit of its rarity.').optional(),
  ),
  modifiers: z.array(playerModifierSchema).max(4).default([]).describe('What one copy gives.'),
  ...powers,
});

export type Item = Defined<typeof itemSchema>;
