import { z } from 'zod';
import { amount, type Defined, identity, onlyWhen, owner, ref, text, type Unchecked, whole } from '../fields';
import { valueAt } from '../json-values';
import { MEASURE_NAMES, MEASURES } from '../measures';
import { unlocksSchema } from './unlocks';

const MOST = 1e9;

const measure = z
  .enum(MEASURE_NAMES)
  .describe(MEASURE_NAMES.map((name) => `${name}: ${MEASURES[name].help}`).join(' '));

const perOf = (goal: Unchecked): unknown => valueAt(MEASURES, [String(goal.measure), 'per']);
const onlyOne = (kind: string, help: string): z.ZodOptional<z.ZodString> =>
  onlyWhen((goal) => perOf(goal) === kind, ref(kind, help).optional());

const goalSchema = z.strictObject({
  measure,
  performer: onlyOne('performers', 'Count only this Performer, for a measure that is kept by Performer.'),
  weapon: onlyOne('weapons', 'Count only this weapon, for a measure that is kept by weapon.'),
  counts: onlyWhen(
    perOf,
    z
      .enum(['amount', 'kinds'])
      .default('amount')
      .describe(
        'amount: the measure itself. kinds: how many different Performers, weapons, Showstoppers or challenges.',
      ),
  ),
  over: z.enum(['run', 'career']).default('run').describe('run: within one run. career: added up over every run.'),
  atLeast: whole(1, MOST, 'The feat is earned at this much.'),
});

export const conditionSchema = z.strictObject({
  measure,
  atLeast: amount(0, MOST, 'The least that the run may have of it.').optional(),
  atMost: amount(0, MOST, 'The most that the run may have of it.').optional(),
});

export const featSchema = z.strictObject({
  ...identity,
  billing: whole(1, 9999, 'Its place in the list of feats, lowest first.').default(9999),
  goal: goalSchema.describe('What must be reached. The blurb says it in words.'),
  provided: onlyWhen(
    (feat) => valueAt(feat.goal, ['over']) !== 'career',
    z.array(conditionSchema).max(4).default([]).describe('What else must hold in that same run.'),
  ),
  unlocks: unlocksSchema,
  mastery: owner(
    'performers',
    "Makes it a star of this Performer's mastery. A goal over one run then counts only in theirs.",
  ).optional(),
  secretHint: text(140, 'Makes it a secret: until it is earned, players see only this line.').optional(),
});

export type Feat = Defined<typeof featSchema>;
export type Goal = Feat['goal'];
