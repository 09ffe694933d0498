import { z } from 'zod';
import { amount, colour, type Defined, identity, ref } from '../fields';
import { traitsSchema } from './brain';

export const MAX_AFFIXES = 3;

/** What makes one elite unlike another of its kind. It is announced as the elite arrives. */
export const affixSchema = z.strictObject({
  ...identity,
  colour: colour("Of its ring round the elite's feet, and its star over the elite's head."),
  flourish: ref('flourishes', 'Repeats round the elite, at the scale of its radius.'),
  healthMultiplier: amount(0.1, 10, 'On its health.').default(1),
  speedMultiplier: amount(0.2, 3, 'On its speed.').default(1),
  ...traitsSchema.shape,
});

export type Affix = Defined<typeof affixSchema>;
