// The record of one unfinished run.
import { z } from 'zod';
import { secondsOf } from '../../core/time';
import { runningOrderOf } from '../../sim/rules/running-order';
import { type Snapshot, takeSnapshot } from '../../sim/snapshot';
import { MAX_PLAYERS } from '../../sim/state/player';
import { isOver, type RunSetup } from '../../sim/state/run';
import type { World } from '../../sim/state/world';
import { countsSchema, timeSchema } from '../career/progress';
import { recordingSchema } from '../replay/recording';
import { parseOrRefuse } from '../save-error';
import { dependenciesSchema, fingerprintsOf, listDependencies } from './dependencies';
import { checkGrid, checkMoment, entitiesSchema } from './snapshot-checks';
import { arenaSchema, playersSchema, stateSchema } from './snapshot-schema';

/** The bots check their own memories, and fill in what they cannot use. */
const memorySchema: z.ZodType<object> = z.record(z.string(), z.unknown());

/** The first player's bot has `memory`, and those of the others have `partners`. */
const botSchema = z.object({
  name: z.string(),
  memory: memorySchema,
  partners: z
    .array(memorySchema)
    .max(MAX_PLAYERS - 1)
    .optional(),
});

/** A snapshot without its arena. */
const momentSchema = z.object({ state: stateSchema, players: playersSchema, entities: entitiesSchema });

const snapshotSchema = momentSchema.extend({ arena: arenaSchema });

const word = z.string().max(100);

/** What it takes to open a run's room again, on a relay that has forgotten it. */
const roomSchema = z.object({
  code: word,
  /** The secret that keeps the player's seat. */
  key: word,
  seat: z
    .int()
    .min(0)
    .max(MAX_PLAYERS - 1),
  /** The `packs` parameter that it was played with. */
  packs: z.enum(['host', 'off']).nullable(),
  run: z.object({
    id: word,
    terms: z.object({
      build: z.object({ rules: word, content: word }),
      packs: z.array(word),
      startsAt: z.number().nullable(),
      setup: memorySchema,
    }),
    seats: z.array(z.object({ id: word.nullable(), name: word, performer: word })).max(MAX_PLAYERS),
  }),
});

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
  room: roomSchema.optional(),
  /** For its replay. It may reach past the snapshot, as it does after a defeat. */
  recording: recordingSchema.nullable().default(null),
  /** The run at the start of the present Act, in the same arena. Null before the first Act. */
  checkpoint: momentSchema.extend({ bot: botSchema.nullable() }).nullable(),
});

const recordSchema = z.object({
  savedAt: timeSchema,
  papers: papersSchema,
  /** Null when a person plays. */
  bot: botSchema.nullable(),
  /** What `npm run sim` has measured of the run so far. Only that command writes it, and checks it. */
  playLog: z.unknown().optional(),
  dependencies: dependenciesSchema,
  fingerprints: z.object({ cast: z.string(), difficulty: z.string() }),
  snapshot: snapshotSchema,
});

/** What is stored about a run besides its simulation. */
export type RunPapers = z.output<typeof papersSchema>;
export type RoomPapers = z.output<typeof roomSchema>;
export type RunRecord = z.output<typeof recordSchema>;

export type SavedBot = Readonly<z.output<typeof botSchema>>;

export interface RunSummary extends Pick<RunPapers, 'runId' | 'awaitsRetry' | 'rulePacks' | 'room'> {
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
    recording: null,
    checkpoint: null,
  };
}

export function savedPartOfBot(bot: SavedBot | undefined): SavedBot | null {
  return bot ? { name: bot.name, memory: bot.memory, ...(bot.partners && { partners: bot.partners }) } : null;
}

/** Takes a checkpoint if the run has come to an Act that has none. True if it did. */
export function noteArrival(papers: RunPapers, world: World, bot: SavedBot | undefined): boolean {
  const { phase, act } = world.state;
  if (phase === 'intermission' || papers.checkpoint?.state.act.index === act.index) return false;
  const { state, players, entities } = takeSnapshot(world);
  papers.checkpoint = { state, players, entities, bot: structuredClone(savedPartOfBot(bot)) };
  return true;
}

/** The same run, back at its arrival in the Act. */
export function rewindToCheckpoint(record: RunRecord): RunRecord | undefined {
  const { papers, snapshot, bot } = record;
  if (!papers.checkpoint) return undefined;
  const { bot: botThen, ...moment } = papers.checkpoint;
  return { ...record, snapshot: { ...snapshot, ...moment }, bot: bot && { memory: {}, ...botThen, name: bot.name } };
}

/** The moment of the save, then its checkpoint if it has one. */
export function listMoments({ snapshot, papers }: Pick<RunRecord, 'snapshot' | 'papers'>): Snapshot[] {
  if (!papers.checkpoint) return [snapshot];
  const { bot: _bot, ...moment } = papers.checkpoint;
  return [snapshot, { ...snapshot, ...moment }];
}

export function recordRun(world: World, papers: RunPapers, bot: SavedBot | undefined, savedAt: number): RunRecord {
  const snapshot = takeSnapshot(world);
  return {
    savedAt,
    papers: { ...papers },
    bot: structuredClone(savedPartOfBot(bot)),
    dependencies: listDependencies(
      world.content,
      listMoments({ snapshot, papers }),
      runningOrderOf(world.content, world.state.setup),
    ),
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

/** Throws a SaveError. */
export function checkSnapshot(data: unknown): Snapshot {
  const snapshot = parseOrRefuse(snapshotSchema, data, 'snapshot');
  checkGrid(snapshot.arena);
  checkMoment(snapshot);
  return snapshot;
}

export function isFinished({ snapshot }: RunRecord): boolean {
  return isOver(snapshot);
}

export function summariseRun(name: string, { savedAt, papers, bot, snapshot }: RunRecord): RunSummary {
  const { setup, act, tick } = snapshot.state;
  const { room } = papers;
  const { performer, progress } = snapshot.players[room?.seat ?? 0] ?? snapshot.players[0];
  return {
    name,
    runId: papers.runId,
    savedAt,
    setup: room ? { ...setup, performer } : setup,
    actIndex: act.index,
    level: progress.level,
    seconds: secondsOf(tick),
    bot: bot?.name ?? null,
    awaitsRetry: papers.awaitsRetry,
    rulePacks: papers.rulePacks,
    ...(room && { room }),
  };
}
