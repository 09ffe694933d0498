import { z } from 'zod';
import { amount, colour, type Defined, id, ref, text, whole } from '../fields';
import { GROUND_PATTERNS } from '../vocabulary';

export const GROUND_SHARES = { pace: [0.4, 1.6], grip: [0.15, 2] } as const;

const trainSchema = z.strictObject({
  cars: z.array(ref('props', 'It should be 7 u long and 3 u wide.')).min(1).max(8).describe('The engine first.'),
  speed: amount(2, 20, 'In u/s.'),
  everySeconds: amount(4, 120, 'About how often one passes.'),
  strike: ref('strikes', 'It goes off ahead of the engine, to the credit of a Performer who is near.').optional(),
});

const raftSchema = z.strictObject({
  prop: ref('props', 'What they ride in.'),
  radius: amount(1.5, 4, 'In u.'),
  leastBodies: whole(4, 40, 'It takes this many to launch one, and half as many to keep it afloat.'),
  speed: amount(1, 14, "In u/s, before the ground's pace."),
  seconds: amount(1, 20, 'The longest that it lasts.'),
});

/** What a patch of the floor is made of. Its rules are the same for Performers and for the crowd. */
export const groundSchema = z.strictObject({
  id,
  name: text(40, 'What it is called.'),
  pace: amount(...GROUND_SHARES.pace, 'On running speed. A slide skims over it.').default(1),
  grip: amount(...GROUND_SHARES.grip, 'On how fast bodies start, turn and stop, in a slide too.').default(1),
  train: trainSchema.optional().describe('It runs round each ring of this ground, and throws everybody clear.'),
  raft: raftSchema.optional().describe('The crowd packs into rafts here, and paddles at the Performer.'),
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
export type Train = Defined<typeof trainSchema>;
export type RaftRules = Defined<typeof raftSchema>;
