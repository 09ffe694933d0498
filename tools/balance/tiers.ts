// Whether each tier is harder than the last. Wins are too few on the high ones to tell, so this goes by how long runs last.
import type { MeasuredRun } from '../../src/bots/measured-run';
import { countWins, groupBy } from '../../src/bots/run-summaries';
import { mean } from '../../src/core/statistics';
import { FORMATS, type Table } from './tables';
import { countMet, type TargetResult } from './targets';

interface TierResult {
  tier: string;
  runs: MeasuredRun[];
  /** A win counts as the longest of all the runs, so that winning quickly is no worse. */
  meanSeconds: number;
}

/** The expert's, lowest first, on the seeds that were played on all of them. None if there is but one. */
function compareTiers(allRuns: readonly MeasuredRun[]): TierResult[] {
  const played = allRuns.filter(({ bot }) => bot === 'expert').sort((a, b) => a.setup.tier - b.setup.tier);
  const tierCount = new Set(played.map(({ setup }) => setup.tier)).size;
  if (tierCount < 2) return [];
  const compared = groupBy(played, ({ setup }) => setup.seed).flatMap(([, runs]) =>
    runs.length === tierCount ? runs : [],
  );
  const longest = Math.max(...compared.map(({ seconds }) => seconds));
  return groupBy(compared, ({ setup }) => String(setup.tier)).map(([tier, runs]) => ({
    tier,
    runs,
    meanSeconds: mean(runs.map(({ outcome, seconds }) => (outcome === 'defeat' ? seconds : longest))),
  }));
}

export function checkTierOrder(runs: readonly MeasuredRun[]): TargetResult[] {
  const tiers = compareTiers(runs);
  const estimate = countMet(tiers.slice(1).map(({ meanSeconds }, below) => meanSeconds < tiers[below].meanSeconds));
  if (!estimate) return [];
  const name = 'Tiers that end runs sooner than the one below';
  return [{ name, bot: 'expert', unit: 'share', min: 1, ...estimate, isMet: estimate.value === 1 }];
}

export function tabulateTiers(allRuns: readonly MeasuredRun[]): Table[] {
  const rows = compareTiers(allRuns).map(({ tier, runs, meanSeconds }) => [
    tier,
    `${countWins(runs)} of ${runs.length}`,
    FORMATS.clock(meanSeconds),
  ]);
  return rows.length > 0 ? [{ title: 'Tiers', head: ['Tier', 'Wins', 'Mean time survived'], rows }] : [];
}
