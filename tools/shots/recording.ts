// A bot's run on disk: a keyframe every few seconds, and the events that are worth a frame.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { gunzipSync, gzipSync } from 'node:zlib';
import { type BotSnapshot, LEAD_IN_TICKS } from '../../src/app/debug/snapshot-player';
import { createBot } from '../../src/bots/create-bot';
import { playUntil } from '../../src/bots/play';
import type { Content } from '../../src/content/catalog';
import { secondsOf } from '../../src/core/time';
import { startRun } from '../../src/sim/headless';
import { restoreWorld, takeSnapshot } from '../../src/sim/snapshot';
import { isOver, type RunSetup } from '../../src/sim/state/run';
import { formatClock } from '../../src/ui/format';
import { UserError } from '../lib/command-line';
import { readRulesKey } from '../lib/rules-key';
import { listShowTerms } from '../sim/show-options';
import { KEYFRAME_TICKS, noteEvent, type Timeline } from './frame-plan';

const KEYFRAMES_PER_REPORT = 24;

export interface Recording extends Timeline {
  /** As in `--run`. */
  name: string;
  rulesKey: string;
  outcome: 'running' | 'victory' | 'defeat';
}

export function readKeyframe(folder: string, tick: number): BotSnapshot {
  return deserialize(gunzipSync(readFileSync(join(folder, `${tick}.gz`)))) as BotSnapshot;
}

/** Keyframes fall one lead-in before the round times, so that most frames need no tick beyond it. */
function nextKeyframeTick(tick: number): number {
  return (Math.floor((tick + LEAD_IN_TICKS) / KEYFRAME_TICKS) + 1) * KEYFRAME_TICKS - LEAD_IN_TICKS;
}

/** Simulates only what the folder still lacks of the run up to this tick. */
export function recordRun(content: Content, setup: RunSetup, folder: string, lastTick: number): Recording {
  const indexPath = join(folder, 'recording.json');
  const name = [setup.performer, setup.seed, ...listShowTerms(setup)].join(':');
  const rulesKey = readRulesKey();
  const recording: Recording = existsSync(indexPath)
    ? (JSON.parse(readFileSync(indexPath, 'utf8')) as Recording)
    : { name, rulesKey, outcome: 'running', lastTick: 0, keyframes: [], events: [] };
  if (recording.name !== name) throw new UserError(`${folder} holds the run ${recording.name}, not ${name}.`);
  const isCurrent = recording.rulesKey === rulesKey;
  if (!isCurrent) console.error('warning: these snapshots were taken under other rules, and are used as they are.');
  if (!isCurrent || recording.outcome !== 'running' || recording.lastTick >= lastTick) return recording;

  mkdirSync(folder, { recursive: true });
  const last = recording.keyframes.at(-1);
  const resumed = last && readKeyframe(folder, last.tick);
  const world = resumed ? restoreWorld(content, resumed.snapshot) : startRun(content, setup);
  const bot = createBot('expert', setup.seed, resumed?.botMemory);
  const { state } = world;
  const keep = (): void => {
    const keyframe: BotSnapshot = { snapshot: takeSnapshot(world), botMemory: bot.memory };
    writeFileSync(join(folder, `${state.tick}.gz`), gzipSync(serialize(keyframe), { level: 1 }));
    recording.keyframes.push({ tick: state.tick, actIndex: state.act.index });
  };
  if (!resumed) keep();
  while (!isOver(world) && state.tick < lastTick) {
    playUntil(world, [bot], nextKeyframeTick(state.tick), ({ events }) => {
      for (const event of events) noteEvent(recording.events, event, state.tick);
      if (state.act.index !== recording.keyframes.at(-1)!.actIndex) keep();
    });
    if (isOver(world)) recording.outcome = state.phase === 'victory' ? 'victory' : 'defeat';
    else keep();
    recording.lastTick = state.tick;
    writeFileSync(indexPath, JSON.stringify(recording));
    if (recording.keyframes.length % KEYFRAMES_PER_REPORT === 0)
      console.error(`Simulated ${name} to ${formatClock(secondsOf(state.tick))}`);
  }
  return recording;
}
