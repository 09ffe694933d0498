import type { Content } from '../../content/catalog';
import { createCommand } from '../../sim/command';
import { restoreWorld, type Snapshot } from '../../sim/snapshot';
import { step } from '../../sim/step';
import type { World } from '../../sim/world';
import { SaveError } from '../save-error';
import { fingerprintCast } from './fit-entities';
import { fitToContent } from './fit-to-content';
import { findGoneIds } from './named-content';
import { rewindToCheckpoint, type RunPapers, type RunRecord } from './run-record';

const REHEARSAL_TICKS = 60;
const MOST_IDS_LISTED = 5;

export interface OpenedRun {
  world: World;
  papers: RunPapers;
  bot: RunRecord['bot'];
  /** The content that the run has had to do without. */
  goneIds: string[];
  /** The moment of the save would not play, so this is the arrival in its Act. */
  isFromCheckpoint: boolean;
}

/** The run as it was saved, or as near to that as today's content allows. Throws a SaveError. */
export function openRun(content: Content, record: RunRecord): OpenedRun {
  const goneIds = findGoneIds(content, record.named);
  const changes = { goneIds, isRecast: record.cast !== fingerprintCast(content) };
  const latest = fitToContent(content, record.snapshot, changes);
  const rewound = rewindToCheckpoint(record);
  const arrival = rewound && fitToContent(content, rewound.snapshot, changes);
  const botMemory = rewound?.bot?.memory ?? {};
  const checkpoint = arrival ? { state: arrival.state, entities: arrival.entities, botMemory } : null;
  const opened = { papers: { ...record.papers, checkpoint }, goneIds: [...goneIds] };

  const world = rehearse(content, latest);
  if (world) return { ...opened, world, bot: structuredClone(record.bot), isFromCheckpoint: false };
  const fallback = arrival && rehearse(content, arrival);
  if (!fallback) throw new SaveError('unplayable', 'This run cannot be continued in this version of the game.');
  return { ...opened, world: fallback, bot: structuredClone(rewound.bot), isFromCheckpoint: true };
}

/** Undefined for a run that is just as it was saved. */
export function describeLosses({ goneIds, isFromCheckpoint }: OpenedRun): string | undefined {
  const more = goneIds.length > MOST_IDS_LISTED ? ` and ${goneIds.length - MOST_IDS_LISTED} more` : '';
  const gone = `This run uses content that is not in the game now: ${goneIds.slice(0, MOST_IDS_LISTED).join(', ')}${more}.`;
  const rewound =
    'The game has changed too much for the moment of the save, so the run goes back to the start of its Act.';
  return [goneIds.length > 0 && gone, isFromCheckpoint && rewound].filter(Boolean).join(' ') || undefined;
}

/** Plays a twin for a moment first, so that what no check foresaw fails here and not in front of the player. */
function rehearse(content: Content, snapshot: Snapshot): World | undefined {
  try {
    const twin = restoreWorld(content, snapshot);
    const command = { ...createCommand(), choice: 0 };
    for (let tick = 0; tick < REHEARSAL_TICKS; tick++) step(twin, command);
    const { motor, health } = twin.state.player;
    if (!Number.isFinite(motor.x + motor.y + motor.z + health)) return undefined;
    const world = restoreWorld(content, snapshot, twin.ground.walkGraph);
    world.state.player.health = Math.min(world.state.player.health, world.stats.player.maxHealth);
    return world;
  } catch {
    return undefined;
  }
}
