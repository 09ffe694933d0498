import { z } from 'zod';
import { type Defined, identity, ref, whole } from '../fields';
import { playerModifierSchema } from './modifier';

export const performerSchema = z.strictObject({
  ...identity,
  billing: whole(0, 999, 'The place in the Performer select; lowest first.'),
  model: ref('models', 'The costume.'),
  weapon: ref('weapons', 'The weapon held at the start.'),
  modifiers: z.array(playerModifierSchema).max(8).describe('Strengths and weaknesses.'),
});

export type Performer = Defined<typeof performerSchema>;
