// The record of everything that outlasts a run. Ids stay in it even while their content is gone.
import { z } from 'zod';
import { parseOrRefuse } from '../save-error';
import { setupSchema } from '../setup-schema';

export const MAX_HISTORY = 100;
/** The last moment that a Date can hold. */
const END_OF_TIME = 8.64e15;

/** In milliseconds since 1970. */
export const timeSchema = z.int().min(0).max(END_OF_TIME);
const count = z.number().min(0);
/** By measure, such as `kills`, and by measure and id, such as `damage/cannon`. */
export const countsSchema = z.record(z.string(), count);

const entrySchema = z.looseObject({
  endedAt: timeSchema,
  outcome: z.enum(['victory', 'defeat', 'abandoned']),
  setup: setupSchema,
  /** Counted from 0. */
  actIndex: z.int().min(0),
  seconds: count,
  level: count,
  kills: count,
  peakEnemies: count,
  tickets: count,
  weapons: z.array(z.string()),
  isRetried: z.boolean(),
  wasCheated: z.boolean(),
  bot: z.string().nullable(),
});

/** Loose, so that fields which a later game adds without a new version survive a visit to this one. */
const progressSchema = z.looseObject({
  /** When each was earned. */
  feats: z.record(z.string(), timeSchema).default({}),
  /** For each feat of one run, the nearest that any run has come. */
  bests: countsSchema.default({}),
  totals: countsSchema.default({}),
  /** Such as `items/horseshoe`. */
  found: z.array(z.string()).default([]),
  /** The latest first. */
  history: z
    .array(entrySchema)
    .transform((entries) => entries.slice(0, MAX_HISTORY))
    .default([]),
  records: z.record(z.string(), entrySchema).default({}),
});

export type Counts = z.output<typeof countsSchema>;
export type RunEntry = z.output<typeof entrySchema>;
export type Progress = z.output<typeof progressSchema>;

export function checkProgress(data: unknown): Progress {
  return parseOrRefuse(progressSchema, data, 'progress');
}

export function createProgress(): Progress {
  return checkProgress({});
}
