import { z } from 'zod';
import { type Defined, owner, paintedIdentity, whole } from '../fields';
import { playerModifierSchema } from './modifier';
import { powers } from './perk';

export const talentSchema = z.strictObject({
  ...paintedIdentity,
  performer: owner('performers', 'The only Performer who is offered it. Leave it out for a shared Talent.').optional(),
  maxLevel: whole(1, 20, 'How often it can be picked.'),
  modifiers: z.array(playerModifierSchema).max(4).default([]).describe('The gains of one level at common rarity.'),
  ...powers,
});

export type Talent = Defined<typeof talentSchema>;
