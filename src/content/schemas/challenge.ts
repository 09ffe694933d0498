import { z } from 'zod';
import { MAX_ACTS } from '../bill-choices';
import { type Defined, identity, onlyWhen, owner, text, whole } from '../fields';
import { RUN_MODES } from '../vocabulary';
import { conditionSchema } from './feat';

const actBillSchema = z.strictObject({
  act: owner('acts', 'Its clock, crowd and rewards.'),
  venue: owner('venues', "Drawn from the Act's own, if left out.").optional(),
  headliner: owner('headliners', "Drawn from the Act's own, if left out.").optional(),
  houseRule: owner('house-rules', 'For this Act alone.').optional(),
});

/** An authored run: a challenge, or a show of its own. It leaves the game with anything that it names. */
export const challengeSchema = z.strictObject({
  ...identity,
  listedUnder: z
    .enum(['challenges', 'shows'])
    .default('challenges')
    .describe(
      'challenges: players find it under Challenges, and it has only the house rules that it names. ' +
        'shows: it has a poster on the title, and an Act may draw a house rule of its own.',
    ),
  billing: whole(1, 9999, 'Its place in the list, lowest first.').default(9999),
  performer: owner('performers', "Who plays it. The player's choice, if left out.").optional(),
  mode: z
    .enum(RUN_MODES)
    .default('show')
    .describe('show: Acts at full length. short: Acts cut as in the short show. sold-out: one arena without end.'),
  tier: whole(1, 9, 'The difficulty, from 1. Beyond the last tier, it is the last.').default(1),
  seed: text(64, 'Makes it the same show every time. Random, if left out.').optional(),
  houseRules: z.array(owner('house-rules', 'Which.')).max(4).default([]).describe('In force from start to finish.'),
  venue: owner('venues', 'Of every Act that names none.').optional(),
  acts: onlyWhen(
    ({ mode }) => mode !== 'sold-out',
    z
      .array(actBillSchema)
      .max(MAX_ACTS)
      .default([])
      .describe('In the order played. With none, those of config/run.json.'),
  ),
  goal: z
    .strictObject({
      mustWin: z.boolean().default(true).describe('The run must end in a Curtain Call.'),
      provided: z
        .array(conditionSchema.meta({ title: 'Condition' }))
        .max(4)
        .default([])
        .describe('What must hold as the run ends.'),
    })
    .prefault({})
    .describe('What it takes. The blurb says it in words.'),
});

export type Challenge = Defined<typeof challengeSchema>;
