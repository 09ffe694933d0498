// What a run adds to the career. Each rule is a pure edit, so that it can be applied to what another tab has left.
import type { Content } from '../../content/catalog';
import { secondsOf } from '../../core/time';
import type { World } from '../../sim/state/world';
import type { RunPapers } from '../run/run-record';
import { isChallengeMet, measureChallenge } from './challenges';
import { amountToward, hasEarned } from './feats';
import { listRecordsBroken } from './house-records';
import { listFinds, measureRun } from './measure-run';
import { editCareer } from './pack-careers';
import type { Career, Counts, Progress, RunEntry } from './progress';

/** What a run has earned so far. A cheated run earns nothing. */
export interface RunCredit {
  runId: string;
  counts: Counts;
  /** The part of `counts` that no earlier try of this record has added to the totals. */
  uncounted: Counts;
  finds: string[];
  time: number;
}

function isCheated({ state }: World): boolean {
  return state.cheats.wereUsed || state.setup.isInvulnerable;
}

/** `seat` is that of the person whose career it is. */
export function measureCredit(world: World, papers: RunPapers, time: number, seat = 0): RunCredit {
  const { runId } = papers;
  if (isCheated(world)) return { runId, counts: {}, uncounted: {}, finds: [], time };
  const player = world.players[seat];
  const counts = { ...measureRun(world, player, papers.isDaily), ...measureChallenge(world, seat) };
  const gains = Object.entries(counts).map(([key, amount]) => [key, amount - (papers.counted[key] ?? 0)] as const);
  const uncounted = Object.fromEntries(gains.filter(([, gain]) => gain > 0));
  return { runId, counts, uncounted, finds: listFinds(world, player), time };
}

export function describeEntry(
  world: World,
  papers: RunPapers,
  bot: string | undefined,
  endedAt: number,
  seat = 0,
): RunEntry {
  const { phase, setup, act, tick, peakEnemies } = world.state;
  const partners = setup.partners && world.players.filter(({ index }) => index !== seat).map((each) => each.performer);
  const { progress, tally, build, performer } = world.players[seat];
  return {
    endedAt,
    outcome: phase === 'victory' || phase === 'defeat' ? phase : 'abandoned',
    setup: structuredClone({ ...setup, performer, ...(partners && { partners }) }) as RunEntry['setup'],
    actIndex: act.index,
    seconds: secondsOf(tick),
    level: progress.level,
    kills: tally.kills,
    peakEnemies,
    tickets: tally.ticketsEarned,
    boxOffice: tally.boxOffice,
    weapons: build.weapons.map(({ id }) => id),
    ...(setup.challenge !== undefined && { isChallengeMet: isChallengeMet(world, seat) }),
    isRetried: papers.isRetried,
    wasCheated: isCheated(world),
    isDaily: papers.isDaily,
    rulePacks: papers.rulePacks,
    bot: bot ?? null,
  };
}

/** Adds only what goes beyond every finished copy of the same run. */
function totalsWith({ totals, countedRuns }: Career, { runId, counts, uncounted }: RunCredit): Counts {
  const sums = Object.entries(uncounted).map(([key, amount]) => {
    const beyondCopies = Math.max(0, counts[key] - (countedRuns[runId]?.[key] ?? 0));
    return [key, (totals[key] ?? 0) + Math.min(amount, beyondCopies)];
  });
  return { ...totals, ...Object.fromEntries(sums) };
}

/** Feats and finds count at once, in the middle of a run. Returns `career` itself when there is nothing new. */
export function creditDiscoveries(content: Content, career: Career, credit: RunCredit): Career {
  if (Object.keys(credit.counts).length === 0) return career;
  const totals = totalsWith(career, credit);
  const earned = content.feats.list.filter(
    (feat) => !hasEarned(career, feat.id) && amountToward(feat, credit.counts, totals) >= feat.goal.atLeast,
  );
  const finds = credit.finds.filter((key) => !career.found.includes(key));
  if (earned.length + finds.length === 0) return career;
  return {
    ...career,
    feats: { ...career.feats, ...Object.fromEntries(earned.map(({ id }) => [id, credit.time])) },
    found: [...career.found, ...finds],
  };
}

function creditResults(
  content: Content,
  before: Career,
  credit: RunCredit,
  entry: RunEntry,
  unfinishedRunIds: readonly string[],
): Career {
  if (entry.wasCheated) return before;
  const career = creditDiscoveries(content, before, credit);
  const bests = content.feats.list
    .filter(({ goal }) => goal.over === 'run')
    .map((feat) => [feat.id, amountToward(feat, credit.counts, {})] as const)
    .filter(([id, amount]) => amount > (Object.hasOwn(career.bests, id) ? career.bests[id] : 0));
  const records = listRecordsBroken(career, entry).map((key) => [key, entry]);
  const counted = { ...career.countedRuns[credit.runId] };
  for (const [key, amount] of Object.entries(credit.counts)) counted[key] = Math.max(amount, counted[key] ?? 0);
  const stillNeeded = Object.entries(career.countedRuns).filter(([id]) => unfinishedRunIds.includes(id));
  return {
    ...career,
    countedRuns: { ...Object.fromEntries(stillNeeded), [credit.runId]: counted },
    totals: totalsWith(career, credit),
    bests: { ...career.bests, ...Object.fromEntries(bests) },
    records: { ...career.records, ...Object.fromEntries(records) },
  };
}

export function creditFinishedRun(
  content: Content,
  before: Progress,
  credit: RunCredit,
  entry: RunEntry,
  unfinishedRunIds: readonly string[] = [],
): Progress {
  const progress = editCareer(before, entry.rulePacks, (career) =>
    creditResults(content, career, credit, entry, unfinishedRunIds),
  );
  return { ...progress, history: [entry, ...progress.history] };
}
