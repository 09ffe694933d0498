import { z } from 'zod';
import { type Defined, identity, owner, whole } from '../fields';
import { playerModifierSchema } from './modifier';

export const talentSchema = z.strictObject({
  ...identity,
  performer: owner('performers', 'The only Performer who is offered it. Leave it out for a shared Talent.').optional(),
  maxLevel: whole(1, 20, 'How often it can be picked.'),
  modifiers: z.array(playerModifierSchema).min(1).max(4).describe('The gains of one level at common rarity.'),
});

export type Talent = Defined<typeof talentSchema>;
