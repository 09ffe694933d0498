import { z } from 'zod';
import { type Defined, identity, ref, whole } from '../fields';
import { playerModifierSchema } from './modifier';
import { powers } from './perk';

export const performerSchema = z.strictObject({
  ...identity,
  billing: whole(0, 999, 'The place in the Performer select; lowest first.'),
  model: ref('models', 'The costume.'),
  weapon: ref('weapons', 'The weapon held at the start.'),
  modifiers: z.array(playerModifierSchema).max(8).describe('Strengths and weaknesses.'),
  passive: z
    .strictObject({ name: identity.name, blurb: identity.blurb, ...powers })
    .optional()
    .describe('What only this Performer does.'),
});

export type Performer = Defined<typeof performerSchema>;
