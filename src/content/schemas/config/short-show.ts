import { z } from 'zod';
import { MAX_ACTS } from '../../bill-choices';
import { amount, type Defined, identity, whole } from '../../fields';

const cutSchema = z.strictObject({
  headlinerAtSeconds: amount(20, 3600, "When the Headliner arrives. The Act's programme is squeezed to fit."),
  mostShowtimes: whole(0, 20, 'Later ones are left out, or they would run into each other.'),
  crowdHealthMultiplier: amount(0.05, 10, "On the health that the Act's schedule gives."),
  headlinerHealthMultiplier: amount(0.05, 10, "On the Headliner's health."),
  damageMultiplier: amount(0.1, 10, 'On all the damage that enemies deal.'),
  xpMultiplier: amount(0.1, 50, 'On all XP.'),
  ticketMultiplier: amount(0.1, 50, 'On all Tickets.'),
});

/** The run's Acts, cut down. */
export const shortShowSchema = z.strictObject({
  name: identity.name,
  blurb: identity.blurb,
  icon: identity.icon,
  cuts: z
    .array(cutSchema.meta({ title: 'Cut' }))
    .min(1)
    .max(MAX_ACTS)
    .describe('One for each Act, in the order played. The last serves for any further Acts.'),
});

export type ActCut = Defined<typeof cutSchema>;
