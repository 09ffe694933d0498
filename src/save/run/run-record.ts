// The record of one unfinished run.
import { z } from 'zod';
import { secondsOf } from '../../core/time';
import { type Snapshot, takeSnapshot } from '../../sim/snapshot';
import { isOver, type RunSetup } from '../../sim/state';
import type { World } from '../../sim/world';
import { countsSchema, timeSchema } from '../career/progress';
import { parseOrRefuse } from '../save-error';
import { dependenciesSchema, listDependencies } from './dependencies';
import { fingerprintsOf } from './fingerprints';
import { checkGrid, checkMoment, entitiesSchema } from './snapshot-checks';
import { arenaSchema, randomSchema, stateSchema } from './snapshot-schema';

/** A bot fills in what is left out. */
const memorySchema: z.ZodType<object> = z
  .object({ random: randomSchema, course: z.object({ x: z.number(), z: z.number() }) })
  .partial()
  .catchall(z.number());

const papersSchema = z.object({
  /** Shared by every copy and retry of the run. */
  runId: z.string().max(40),
  /** It has gone back to a checkpoint. */
  isRetried: z.boolean(),
  /** It ended in defeat, and is back at its checkpoint until the player retries or discards it. */
  awaitsRetry: z.boolean().default(false),
  /** It began as the Daily of its day. */
  isDaily: z.boolean().default(false),
  /** The names of the packs that have changed its rules, sorted. */
  rulePacks: z.array(z.string()).default([]),
  /** The measures that an earlier try has already added to the career's totals. */
  counted: countsSchema,
  featsEarned: z.array(z.string()),
  /** The arrival in the present Act, whose arena it shares. Null until the first. */
  checkpoint: z.object({ state: stateSchema, entities: entitiesSchema, botMemory: memorySchema }).nullable(),
});

const recordSchema = z.object({
  savedAt: timeSchema,
  papers: papersSchema,
  /** Null when a person plays. */
  bot: z.object({ name: z.string(), memory: memorySchema }).nullable(),
  dependencies: dependenciesSchema,
  fingerprints: z.object({ cast: z.string(), difficulty: z.string() }),
  snapshot: z.object({ state: stateSchema, arena: arenaSchema, entities: entitiesSchema }),
});

/** What is stored about a run besides its simulation. */
export type RunPapers = z.output<typeof papersSchema>;
export type RunRecord = z.output<typeof recordSchema>;

export interface SavedBot {
  readonly name: string;
  readonly memory: object;
}

export interface RunSummary extends Pick<RunPapers, 'runId' | 'awaitsRetry' | 'rulePacks'> {
  /** Of its record. */
  name: string;
  savedAt: number;
  setup: RunSetup;
  /** Counted from 0. */
  actIndex: number;
  level: number;
  seconds: number;
  bot: string | null;
}

export function createPapers(): RunPapers {
  return {
    runId: crypto.getRandomValues(new Uint32Array(2)).join('-'),
    isRetried: false,
    awaitsRetry: false,
    isDaily: false,
    rulePacks: [],
    counted: {},
    featsEarned: [],
    checkpoint: null,
  };
}

const copyMemory = (bot: SavedBot | undefined): object => structuredClone({ ...bot?.memory });

/** Takes a checkpoint if the run has come to an Act that has none. True if it did. */
export function noteArrival(papers: RunPapers, world: World, bot: SavedBot | undefined): boolean {
  const { phase, act } = world.state;
  if (phase === 'intermission' || papers.checkpoint?.state.act.index === act.index) return false;
  const { state, entities } = takeSnapshot(world);
  papers.checkpoint = { state, entities, botMemory: copyMemory(bot) };
  return true;
}

/** The same run, back at its arrival in the Act. */
export function rewindToCheckpoint(record: RunRecord): RunRecord | undefined {
  const { papers, snapshot, bot } = record;
  if (!papers.checkpoint) return undefined;
  const { state, entities, botMemory } = papers.checkpoint;
  return { ...record, snapshot: { ...snapshot, state, entities }, bot: bot && { ...bot, memory: botMemory } };
}

/** The moment of the save, then its checkpoint if it has one. */
export function listMoments({ snapshot, papers }: Pick<RunRecord, 'snapshot' | 'papers'>): Snapshot[] {
  if (!papers.checkpoint) return [snapshot];
  const { state, entities } = papers.checkpoint;
  return [snapshot, { ...snapshot, state, entities }];
}

export function recordRun(world: World, papers: RunPapers, bot: SavedBot | undefined, savedAt: number): RunRecord {
  const snapshot = takeSnapshot(world);
  return {
    savedAt,
    papers: { ...papers },
    bot: bot ? { name: bot.name, memory: copyMemory(bot) } : null,
    dependencies: listDependencies(world.content, listMoments({ snapshot, papers })),
    fingerprints: { ...fingerprintsOf(world.content) },
    snapshot,
  };
}

export function checkRunRecord(data: unknown): RunRecord {
  const record = parseOrRefuse(recordSchema, data, 'run');
  checkGrid(record.snapshot.arena);
  for (const moment of listMoments(record)) checkMoment(moment);
  return record;
}

export function isFinished({ snapshot }: RunRecord): boolean {
  return isOver(snapshot);
}

export function summariseRun(name: string, { savedAt, papers, bot, snapshot: { state } }: RunRecord): RunSummary {
  const { setup, act, progress, tick } = state;
  return {
    name,
    runId: papers.runId,
    savedAt,
    setup,
    actIndex: act.index,
    level: progress.level,
    seconds: secondsOf(tick),
    bot: bot?.name ?? null,
    awaitsRetry: papers.awaitsRetry,
    rulePacks: papers.rulePacks,
  };
}
