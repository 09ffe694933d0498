// What a run adds to the career. Each rule is a pure edit, so that it can be applied to what another tab has left.
import type { Content } from '../../content/catalog';
import { secondsOf } from '../../core/time';
import type { World } from '../../sim/world';
import type { RunPapers } from '../run/run-record';
import { amountToward, hasEarned } from './feats';
import { listFinds, measureRun } from './measure-run';
import { type Counts, MAX_HISTORY, type Progress, type RunEntry } from './progress';
import { listRecordsBroken } from './house-records';

/** A run as the career sees it at one moment. A cheated one has done and found nothing. */
export interface Showing {
  counts: Counts;
  /** The part of `counts` that is not yet in the totals. */
  uncounted: Counts;
  finds: string[];
  time: number;
}

function isCheated({ state }: World): boolean {
  return state.cheats.wereUsed || state.setup.isInvulnerable;
}

export function reviewRun(world: World, papers: RunPapers, time: number): Showing {
  if (isCheated(world)) return { counts: {}, uncounted: {}, finds: [], time };
  const counts = measureRun(world);
  const gains = Object.entries(counts).map(([key, amount]) => [key, amount - (papers.counted[key] ?? 0)] as const);
  return { counts, uncounted: Object.fromEntries(gains.filter(([, gain]) => gain > 0)), finds: listFinds(world), time };
}

export function describeEntry(world: World, papers: RunPapers, bot: string | undefined, endedAt: number): RunEntry {
  const { phase, setup, act, tick, progress, tally, build } = world.state;
  return {
    endedAt,
    outcome: phase === 'victory' || phase === 'defeat' ? phase : 'abandoned',
    setup: { ...setup },
    actIndex: act.index,
    seconds: secondsOf(tick),
    level: progress.level,
    kills: tally.kills,
    peakEnemies: tally.peakEnemies,
    tickets: tally.ticketsEarned,
    weapons: build.weapons.map(({ id }) => id),
    isRetried: papers.isRetried,
    wasCheated: isCheated(world),
    bot: bot ?? null,
  };
}

function addCounts(totals: Counts, more: Counts): Counts {
  const sums = Object.entries(more).map(([key, amount]) => [key, (totals[key] ?? 0) + amount]);
  return { ...totals, ...Object.fromEntries(sums) };
}

/** Feats and finds count at once, in the middle of a run. Returns `progress` itself when there is nothing new. */
export function creditDiscoveries(content: Content, progress: Progress, showing: Showing): Progress {
  if (Object.keys(showing.counts).length === 0) return progress;
  const totals = addCounts(progress.totals, showing.uncounted);
  const earned = content.feats.list.filter(
    (feat) => !hasEarned(progress, feat.id) && amountToward(feat, showing.counts, totals) >= feat.goal.atLeast,
  );
  const finds = showing.finds.filter((key) => !progress.found.includes(key));
  if (earned.length + finds.length === 0) return progress;
  return {
    ...progress,
    feats: { ...progress.feats, ...Object.fromEntries(earned.map(({ id }) => [id, showing.time])) },
    found: [...progress.found, ...finds],
  };
}

export function creditFinishedRun(content: Content, before: Progress, showing: Showing, entry: RunEntry): Progress {
  const progress = creditDiscoveries(content, before, showing);
  const bests = content.feats.list
    .filter(({ goal }) => goal.over === 'run')
    .map((feat) => [feat.id, amountToward(feat, showing.counts, {})] as const)
    .filter(([id, amount]) => amount > (progress.bests[id] ?? 0));
  const records = listRecordsBroken(progress, entry).map((key) => [key, entry]);
  return {
    ...progress,
    totals: addCounts(progress.totals, showing.uncounted),
    bests: { ...progress.bests, ...Object.fromEntries(bests) },
    history: [entry, ...progress.history].slice(0, MAX_HISTORY),
    records: { ...progress.records, ...Object.fromEntries(records) },
  };
}
