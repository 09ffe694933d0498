// An autosave in two halves: the little that the main thread must do, and the making of a record from that.
import { Catalog, type Content } from '../../content/catalog';
import type { Arena } from '../../sim/arena/arena';
import { copyEntities, type EntityCopy, snapshotOfCopy } from '../../sim/ecs/entity-copy';
import { runningOrderOf } from '../../sim/rules/running-order';
import { savedPartOf } from '../../sim/snapshot';
import type { PlayerState } from '../../sim/state/player';
import type { RunState } from '../../sim/state/run';
import type { World } from '../../sim/state/world';
import { type ContentNames, type Fingerprints, fingerprintsOf, listDependencies } from './dependencies';
import { listMoments, type RunPapers, type RunRecord, type SavedBot, savedPartOfBot } from './run-record';

/** What stays the same throughout an Act. */
export interface CaptureContext {
  names: Record<string, readonly { id: string; name?: string }[]>;
  packs: Content['packs']['list'];
  runTuning: Content['config']['run'];
  runningOrder: readonly string[];
  fingerprints: Fingerprints;
  arena: Arena;
  checkpoint: RunPapers['checkpoint'];
}

/** But for `entities` it is the live run, so it must be posted before the next tick. Posting copies it. */
export interface RunCapture {
  savedAt: number;
  papers: Omit<RunPapers, 'checkpoint'>;
  bot: SavedBot | null;
  state: RunState;
  players: PlayerState[];
  entities: EntityCopy;
}

export function captureContext({ content, state, terrain }: World, { checkpoint }: RunPapers): CaptureContext {
  const { config, packs, ...catalogs } = content;
  const names = Object.entries<Catalog<{ id: string; name?: string }>>(catalogs).map(([kind, { list }]) => [
    kind,
    list.map(({ id, name }) => ({ id, name })),
  ]);
  return {
    names: Object.fromEntries(names) as CaptureContext['names'],
    packs: packs.list,
    runTuning: config.run,
    runningOrder: runningOrderOf(content, state.setup),
    fingerprints: fingerprintsOf(content),
    arena: terrain.arena,
    checkpoint,
  };
}

export function captureRun(
  { state, players, entities }: World,
  { checkpoint: _checkpoint, ...papers }: RunPapers,
  bot: SavedBot | undefined,
  savedAt: number,
  spare?: ArrayBuffer,
): RunCapture {
  return {
    savedAt,
    papers,
    bot: savedPartOfBot(bot),
    state,
    players: players.map(savedPartOf),
    entities: copyEntities(entities, spare),
  };
}

/** What `recordRun` would have given when the run was captured. */
export function recordCapture(capture: RunCapture, context: CaptureContext): RunRecord {
  const { savedAt, bot, state, players, entities } = capture;
  const { names, packs, runTuning, fingerprints, arena, checkpoint } = context;
  const catalogs = Object.fromEntries(Object.entries(names).map(([kind, list]) => [kind, new Catalog(list)]));
  const content = { ...catalogs, packs: new Catalog(packs), config: { run: runTuning } } as ContentNames;
  const snapshot = { state, players, arena, entities: snapshotOfCopy(entities, content) };
  const papers = { ...capture.papers, checkpoint };
  const dependencies = listDependencies(content, listMoments({ snapshot, papers }), context.runningOrder);
  return { savedAt, papers, bot, dependencies, fingerprints, snapshot };
}
