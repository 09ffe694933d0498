import { z } from 'zod';
import { type Defined, identity, owner, ref } from '../fields';

/** Things that work well together, and how to play them. A bot can follow one. */
export const buildPlanSchema = z.strictObject({
  ...identity,
  performer: owner('performers', 'Who plays it.'),
  weapons: z.array(ref('weapons', 'A weapon.')).min(1).max(4).describe('The weapons to take, best first.'),
  talents: z.array(ref('talents', 'A Talent.')).min(1).max(8).describe('The Talents to take, best first.'),
  items: z.array(ref('items', 'An item.')).max(12).describe('The items to buy or hope for, best first.'),
  habit: z
    .enum(['run', 'stand', 'jump', 'slide', 'brawl', 'climb', 'freeze'])
    .describe(
      'What it rewards: keeping clear, standing still, being in the air, sliding, taking blows, being on the heads, or stopping now and then.',
    ),
});

export type BuildPlan = Defined<typeof buildPlanSchema>;
