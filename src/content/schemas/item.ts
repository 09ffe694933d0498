import { z } from 'zod';
import { type Defined, onlyWhen, paintedIdentity, ref, whole } from '../fields';
import { RARITIES } from '../stats';
import { playerModifierSchema } from './modifier';
import { ROLES } from './motion';
import { powers } from './perk';

export const itemSchema = z.strictObject({
  ...paintedIdentity,
  rarity: z.enum(RARITIES).describe('The rarer it is, the less often a chest holds it.'),
  isCursed: z
    .boolean()
    .default(false)
    .describe('Its gift has a price. It is marked, and only ever offered beside another choice.'),
  stacking: z
    .enum(['linear', 'diminishing', 'unique'])
    .describe('linear: each copy counts in full. diminishing: each counts for less. unique: found only once.'),
  maxCopies: onlyWhen(
    ({ stacking }) => stacking !== 'unique',
    whole(1, 99, 'No more are found. If left out, the limit of its rarity.').optional(),
  ),
  modifiers: z.array(playerModifierSchema).max(4).default([]).describe('What one copy gives.'),
  worn: z
    .strictObject({
      model: ref('models', "Its origin goes to the joint's pivot."),
      joint: z.enum(ROLES).describe("The first of the Performer's joints with this role carries it."),
    })
    .optional()
    .describe('Shown on the Performer who holds it. Four show at most.'),
  ...powers,
});

export type Item = Defined<typeof itemSchema>;
