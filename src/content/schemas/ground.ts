import { z } from 'zod';
import { amount, colour, type Defined, id, text } from '../fields';
import { GROUND_PATTERNS } from '../vocabulary';

export const GROUND_SHARES = { pace: [0.4, 1.6], grip: [0.15, 2] } as const;

/** What a patch of the floor is made of. Its rules are the same for Performers and for the crowd. */
export const groundSchema = z.strictObject({
  id,
  name: text(40, 'What it is called.'),
  pace: amount(...GROUND_SHARES.pace, 'On running speed. A slide skims over it.').default(1),
  grip: amount(...GROUND_SHARES.grip, 'On how fast bodies start, turn and stop, in a slide too.').default(1),
  look: z.strictObject({
    pattern: z.enum(GROUND_PATTERNS).describe('How it is painted.'),
    colours: z
      .tuple([colour('').meta({ title: 'Ground' }), colour('').meta({ title: 'Markings' })])
      .describe('Keep them dark and calm, so that the cast stands out.'),
    edge: colour('The line round it.'),
    sheen: amount(0, 1, 'How much it glitters.').default(0),
    ripple: amount(0, 1, 'How much it wavers, as water does.').default(0),
    depth: amount(0, 0.5, 'Feet sink this far into it, in u.').default(0),
  }),
});

export type GroundType = Defined<typeof groundSchema>;
