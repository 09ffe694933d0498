// The report's tables as text cells, for the terminal and the page alike.
import type { MeasuredRun } from '../../src/bots/measured-run';
import { causeOfDeath, countWins, groupBy } from '../../src/bots/run-summaries';
import { estimateMedian, estimateShare } from '../../src/core/statistics';
import { formatClock } from '../../src/ui/format';
import type { Limits, Unit } from './limits';
import { nearInAct, type TargetResult } from './targets';

export interface Table {
  title: string;
  head: string[];
  rows: string[][];
}

export const FORMATS: Record<Unit, (value: number) => string> = {
  clock: formatClock,
  share: (value) => `${Math.round(value * 100)}%`,
  seconds: (value) => `${Math.round(value)} s`,
  number: (value) => String(value < 10 ? Number(value.toFixed(2)) : Math.round(value)),
};

export function describeTarget({ min, max, unit }: Limits): string {
  const format = FORMATS[unit];
  if (min === undefined) return `at most ${format(max!)}`;
  return max === undefined ? `at least ${format(min)}` : `${format(min)} to ${format(max)}`;
}

export function tabulateTargets(results: readonly TargetResult[]): Table {
  return {
    title: 'Targets',
    head: ['Bot', 'Measure', 'Result', '95% interval', 'Runs', 'Target', 'Met'],
    rows: results.map((result) => {
      const { bot, name, unit, value, low, high, sampleSize, isMet } = result;
      const format = FORMATS[unit];
      const interval = `${format(low)} to ${format(high)}`;
      return [bot, name, format(value), interval, String(sampleSize), describeTarget(result), isMet ? 'yes' : 'NO'];
    }),
  };
}

export function tabulatePerformers(runs: readonly MeasuredRun[]): Table {
  const runners = runs.filter(({ bot }) => bot !== 'idle');
  return {
    title: 'Performers',
    head: ['Bot', 'Performer', 'Wins', '95% interval', 'Median length', 'Median Box Office', 'Near, by Act'],
    rows: groupBy(runners, ({ bot, setup }) => `${bot} ${setup.performer}`).map(([, group]) => {
      const { low, high } = estimateShare(countWins(group), group.length);
      const near = group[0].play.nearByAct.map((_, act) => nearInAct(act)(group));
      return [
        group[0].bot,
        group[0].setup.performer,
        `${countWins(group)} of ${group.length}`,
        `${FORMATS.share(low)} to ${FORMATS.share(high)}`,
        formatClock(estimateMedian(group.map(({ seconds }) => seconds)).value),
        FORMATS.number(estimateMedian(group.map(({ boxOffice }) => boxOffice)).value),
        near.map((median) => (median ? FORMATS.number(median.value) : '-')).join(', '),
      ];
    }),
  };
}

export function tabulateRuns(runs: readonly MeasuredRun[]): Table {
  return {
    title: 'Every run',
    head: ['Bot', 'Performer', 'Seed', 'Outcome', 'Time', 'Level', 'Box Office', 'Killed by', 'Weapons'],
    rows: runs.map((run) => [
      run.bot,
      run.setup.performer,
      run.setup.seed,
      run.outcome,
      formatClock(run.seconds),
      String(run.level),
      String(run.boxOffice),
      causeOfDeath(run),
      run.weapons.join(', '),
    ]),
  };
}

export function printTable({ title, head, rows }: Table): string {
  const lines = [head, ...rows];
  const widths = head.map((_, column) => Math.max(...lines.map((cells) => cells[column].length)));
  const printLine = (cells: string[]): string => cells.map((cell, column) => cell.padEnd(widths[column])).join('  ');
  return [title, ...lines.map((cells) => printLine(cells).trimEnd())].join('\n');
}
