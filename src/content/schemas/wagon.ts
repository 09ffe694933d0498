import { z } from 'zod';
import { amount, type Defined, identity, ref, whole } from '../fields';
import { unlocksSchema } from './unlocks';

/** A part of the caravan. It is bought once, with Guineas. */
export const wagonSchema = z.strictObject({
  ...identity,
  price: whole(1, 100_000, 'In Guineas. The caravan lists the cheapest first.'),
  model: ref('models', 'Its body in the parade on the title. Its height is that of its deck.'),
  cargo: z
    .strictObject({
      model: ref('models', 'Which.'),
      scale: amount(0.05, 20, "A multiplier on the model's size.").default(1),
      lift: amount(-5, 5, 'Above the deck, in u.').default(0),
    })
    .optional()
    .describe('What rides on it.'),
  attraction: ref('rewards', 'One of these stands in every arena.').optional(),
  spares: z
    .strictObject({
      rerolls: whole(0, 5, 'More rerolls.').default(0),
      skips: whole(0, 5, 'More skips.').default(0),
      banishes: whole(0, 5, 'More banishes.').default(0),
    })
    .prefault({})
    .describe('What each run starts with, beside the usual.'),
  shelfSpace: whole(0, 20, 'The player may keep this many more weapons and items out of the pool.').default(0),
  unlocks: unlocksSchema,
});

export type Wagon = Defined<typeof wagonSchema>;
