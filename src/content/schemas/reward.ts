import { z } from 'zod';
import { amount, type Defined, identity, ref, whole } from '../fields';
import { shopSchema } from './shop';
import { sideshowSchema } from './sideshow';

const payoutSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('tickets'),
    min: whole(1, 10_000, 'The least in all.'),
    max: whole(1, 10_000, 'The most in all.'),
    instalments: whole(1, 10, 'Paid evenly through the hold.'),
  }),
  z.strictObject({
    type: z.literal('item'),
    price: whole(0, 10_000, 'In Tickets, for the first one bought.'),
    priceStep: whole(0, 10_000, 'Added for each chest bought in the run.'),
    luck: amount(0, 1000, "Added to the Performer's luck for this roll."),
    choices: whole(1, 4, 'The player takes one of this many items.').default(1),
  }),
  z.strictObject({ type: z.literal('treats'), min: whole(1, 20, 'The fewest.'), max: whole(1, 20, 'The most.') }),
  shopSchema,
  sideshowSchema,
  z.strictObject({ type: z.literal('exit') }).describe('Ends the Act.'),
]);

/** Anything used by holding Interact. */
export const rewardSchema = z.strictObject({
  ...identity,
  model: ref('models', 'Its body.'),
  verb: identity.name.describe('The word in its prompt, such as "Open".'),
  radius: amount(0.2, 4, 'The floor that it needs, in u.'),
  holdSeconds: amount(0.1, 20, 'How long Interact is held.'),
  hangHeight: amount(0, 14, 'Above 0 it hangs this far over the floor, in u, and is taken by reaching it.').default(0),
  priority: whole(0, 9, 'The higher wins when several are in range.'),
  worth: whole(1, 10, 'How good a find it is. Better finds stand higher up.'),
  payout: payoutSchema,
  sound: ref('sounds', 'Played when the hold completes.'),
});

export type Reward = Defined<typeof rewardSchema>;
export type Payout = Reward['payout'];
