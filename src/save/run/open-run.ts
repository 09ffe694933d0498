import type { Content } from '../../content/catalog';
import type { WalkGraph } from '../../sim/arena/walk-graph';
import { createCommand } from '../../sim/command';
import { restoreWorld, type Snapshot, takeSnapshot } from '../../sim/snapshot';
import type { World } from '../../sim/state/world';
import { step } from '../../sim/step';
import { SaveError } from '../save-error';
import { findMissing, fingerprintsOf, type Missing } from './dependencies';
import { describeMissing } from './describe-missing';
import { fitToContent } from './fit-to-content';
import { retuneEntities } from './retune-entities';
import { listMoments, rewindToCheckpoint, type RunPapers, type RunRecord } from './run-record';

const DRY_RUN_TICKS = 60;

export interface OpenedRun {
  world: World;
  papers: RunPapers;
  bot: RunRecord['bot'];
  /** The content that the run has had to do without. */
  missing: Missing;
  /** The moment of the save would not play, so this is the arrival in its Act. */
  isFromCheckpoint: boolean;
}

/** The run as it was saved, or as near to that as today's content allows. Throws a SaveError. */
export function openRun(content: Content, record: RunRecord): OpenedRun {
  const { dependencies, fingerprints } = record;
  const today = fingerprintsOf(content);
  const isCastChanged = fingerprints.cast !== today.cast;
  const isRetuned = isCastChanged || fingerprints.difficulty !== today.difficulty;
  const [latest, arrival] = listMoments(record).map((moment) =>
    fitToContent(content, moment, dependencies, isCastChanged),
  );

  // Every world here has the same arena, so its routes are worked out once.
  let walkGraph: WalkGraph | undefined;
  const restore = (snapshot: Snapshot): World => {
    const world = restoreWorld(content, snapshot, walkGraph);
    walkGraph = world.walkGraph;
    if (isRetuned) retuneEntities(world);
    for (const player of world.players) player.health = Math.min(player.health, player.stats.maxHealth);
    return world;
  };
  const isFromCheckpoint = !passesDryRun(() => restore(latest));
  const hasSoundCheckpoint = arrival !== undefined && passesDryRun(() => restore(arrival));
  if (isFromCheckpoint && !hasSoundCheckpoint)
    throw new SaveError('unplayable', 'This run cannot be continued in this version of the game.');

  const botAtArrival = rewindToCheckpoint(record)?.bot ?? null;
  const retry = hasSoundCheckpoint ? takeSnapshot(restore(arrival)) : null;
  const checkpoint = retry && {
    state: retry.state,
    players: retry.players,
    entities: retry.entities,
    bot: botAtArrival,
  };
  return {
    world: restore(isFromCheckpoint ? arrival : latest),
    papers: { ...record.papers, checkpoint },
    bot: structuredClone(isFromCheckpoint ? botAtArrival : record.bot),
    missing: findMissing(content, listMoments(record), dependencies),
    isFromCheckpoint,
  };
}

/** One line for each loss. Undefined for a run that has lost nothing. */
export function describeLosses({ missing, isFromCheckpoint }: OpenedRun): string | undefined {
  const rewound =
    'The game has changed too much for the moment of the save, so the run goes back to the start of its Act.';
  return [...describeMissing(missing), ...(isFromCheckpoint ? [rewound] : [])].join('\n') || undefined;
}

/** Plays a copy for a second, so that a fault which the checks missed shows here and not during play. */
function passesDryRun(restore: () => World): boolean {
  try {
    const copy = restore();
    const commands = copy.players.map(() => ({ ...createCommand(), choice: 0 }));
    for (let tick = 0; tick < DRY_RUN_TICKS; tick++) step(copy, commands);
    return copy.players.every(({ motor, health }) => Number.isFinite(motor.x + motor.y + motor.z + health));
  } catch {
    return false;
  }
}
