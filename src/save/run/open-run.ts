import type { Content } from '../../content/catalog';
import { createCommand } from '../../sim/command';
import { restoreWorld, type Snapshot } from '../../sim/snapshot';
import { step } from '../../sim/step';
import type { World } from '../../sim/world';
import { SaveError } from '../save-error';
import { fitToContent } from './fit-to-content';
import { findGoneIds } from './named-content';
import type { RunPapers, RunRecord } from './run-record';

const REHEARSAL_TICKS = 20;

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
  const { snapshot, papers, bot } = record;
  const goneIds = findGoneIds(content, record.named);
  const fitted = fitToContent(content, snapshot, goneIds);
  const arrival = papers.checkpoint && fitToContent(content, { ...snapshot, ...papers.checkpoint }, goneIds);
  const checkpoint = papers.checkpoint && { ...papers.checkpoint, state: arrival!.state, entities: arrival!.entities };
  const opened = { papers: { ...papers, checkpoint }, bot, goneIds: [...goneIds] };

  const world = rehearse(content, fitted);
  if (world) return { ...opened, world, isFromCheckpoint: false };
  const fallback = arrival && rehearse(content, arrival);
  if (!fallback) throw new SaveError('unplayable', 'This run cannot be continued in this version of the game.');
  return { ...opened, world: fallback, bot: bot && { ...bot, memory: checkpoint!.botMemory }, isFromCheckpoint: true };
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
