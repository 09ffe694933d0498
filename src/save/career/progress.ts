// Everything that outlasts a run. Ids stay in it even while their content is gone.
import { z } from 'zod';
import { RUN_MODES } from '../../content/vocabulary';
import { MAX_PLAYERS } from '../../sim/state/player';
import { parseOrRefuse } from '../save-error';

/** The last moment that a Date can hold. */
const END_OF_TIME = 8.64e15;

/** In milliseconds since 1970. */
export const timeSchema = z.int().min(0).max(END_OF_TIME);
const count = z.number().min(0);
/** By measure, such as `kills`, and by measure and id, such as `damage/cannon`. */
export const countsSchema = z.record(z.string(), count);

export const setupSchema = z.looseObject({
  seed: z.string(),
  performer: z.string(),
  partners: z
    .array(z.string())
    .max(MAX_PLAYERS - 1)
    .optional(),
  tier: z.int().min(1),
  mode: z.enum(RUN_MODES).optional(),
  pool: z.enum(['starting', 'full']),
  isInvulnerable: z.boolean(),
  locked: z.array(z.string()).optional(),
  wagons: z.array(z.string()).optional(),
  challenge: z.string().optional(),
  bills: z
    .array(z.object({ venue: z.string(), headliner: z.string(), houseRule: z.string().nullable() }).partial())
    .optional(),
  hasUsualBills: z.boolean().optional(),
});

export const entrySchema = z.looseObject({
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
  /** The score. A run that ended in format 1 has none. */
  boxOffice: count.optional(),
  weapons: z.array(z.string()),
  /** Only for a challenge. */
  isChallengeMet: z.boolean().optional(),
  isRetried: z.boolean(),
  wasCheated: z.boolean(),
  isDaily: z.boolean().default(false),
  /** The names of the packs that changed its rules, sorted. */
  rulePacks: z.array(z.string()).default([]),
  bot: z.string().nullable(),
});

/** Loose, so that fields which a later game adds without a new version survive a visit to this one. */
const careerSchema = z.looseObject({
  /** When each was earned. */
  feats: z.record(z.string(), timeSchema).default({}),
  /** For each feat of one run, the nearest that any run has come. */
  bests: countsSchema.default({}),
  totals: countsSchema.default({}),
  /** Such as `items/horseshoe`. */
  found: z.array(z.string()).default([]),
  records: z.record(z.string(), entrySchema).default({}),
  /** By run id, what a run has added to the totals. Kept while a copy of it can still be finished. */
  countedRuns: z.record(z.string(), countsSchema).default({}),
  /** When each was bought. */
  wagons: z.record(z.string(), timeSchema).default({}),
  /** What the wagons cost at the time. The rest of `totals.guineas` can still be spent. */
  guineasSpent: count.default(0),
  /** Wagons that stay behind. */
  parked: z.array(z.string()).default([]),
  /** Weapons and items that the player keeps out of the pool. */
  shelved: z.array(z.string()).default([]),
  /** By Performer, the one that they wear. */
  costumes: z.record(z.string(), z.string()).default({}),
});

/** Its own fields are the main career: that of runs by the game's own rules. */
const progressSchema = careerSchema.extend({
  /** Of every career, the latest first. */
  history: z.array(entrySchema).default([]),
  /** One for each set of packs that has changed the rules of a run. */
  packCareers: z.array(careerSchema.extend({ rulePacks: z.array(z.string()) })).default([]),
});

export type Counts = z.output<typeof countsSchema>;
export type RunEntry = z.output<typeof entrySchema>;
export type Career = z.output<typeof careerSchema>;
export type Progress = z.output<typeof progressSchema>;

export function checkProgress(data: unknown): Progress {
  return parseOrRefuse(progressSchema, data, 'progress');
}

export function createProgress(): Progress {
  return checkProgress({});
}
