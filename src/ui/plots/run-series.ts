// Reduces runs to the data of each plot.
import type { MeasuredRun } from '../../bots/measured-run';
import { causeOfDeath, countWins, groupBy } from '../../bots/run-summaries';
import { mean, percentile } from '../../core/statistics';
import type { Bar, Series } from './plots';

const MOST_BARS = 20;

const minutesOf = (seconds: number): number => seconds / 60;

function ranked(bars: Bar[]): Bar[] {
  return bars.toSorted((a, b) => b.value - a.value).slice(0, MOST_BARS);
}

/** The percentage of runs not yet lost. */
export function survival(runs: readonly MeasuredRun[]): Series[] {
  return groupBy(runs, ({ bot }) => bot).map(([name, group]) => {
    const deaths = group.filter(({ outcome }) => outcome === 'defeat').map(({ seconds }) => minutesOf(seconds));
    const aliveAfter = (count: number): number => 100 * (1 - count / group.length);
    const steps = deaths
      .toSorted((a, b) => a - b)
      .flatMap((x, count) => [
        { x, y: aliveAfter(count) },
        { x, y: aliveAfter(count + 1) },
      ]);
    const end = { x: minutesOf(Math.max(...group.map(({ seconds }) => seconds))), y: aliveAfter(deaths.length) };
    return { name, points: [{ x: 0, y: 100 }, ...steps, end] };
  });
}

/** The median and the quartiles of the runs still going. */
export function overTime(runs: readonly MeasuredRun[], field: 'level' | 'enemies' | 'health'): Series[] {
  return groupBy(runs, ({ bot }) => bot).map(([name, group]) => {
    const longest = group.reduce((a, b) => (b.samples.length > a.samples.length ? b : a));
    const points = longest.samples.map(({ seconds }, index) => {
      const values = group.flatMap(({ samples }) => samples.at(index)?.[field] ?? []);
      const [low, y, high] = [0.25, 0.5, 0.75].map((share) => percentile(values, share));
      return { x: minutesOf(seconds), y, low, high };
    });
    return { name, points };
  });
}

export function winsByPerformer(runs: readonly MeasuredRun[]): Bar[] {
  return groupBy(runs, ({ setup }) => setup.performer).map(([name, group]) => ({
    name,
    value: countWins(group) / group.length,
    label: `${countWins(group)} of ${group.length}`,
  }));
}

/** Each key's mean share of its run's total, over the runs in which it appears. */
export function meanShares(runs: readonly MeasuredRun[], tally: 'damageByWeapon' | 'damageTakenFrom'): Bar[] {
  const shares = runs.flatMap((run) => {
    const total = Object.values(run[tally]).reduce((sum, amount) => sum + amount, 0);
    return Object.entries(run[tally]).map(([id, amount]) => ({ id, share: amount / (total || 1) }));
  });
  return ranked(
    groupBy(shares, ({ id }) => id).map(([name, group]) => {
      const value = mean(group.map(({ share }) => share));
      return { name, value, label: `${Math.round(value * 100)}% (${group.length})` };
    }),
  );
}

export function causesOfDeath(runs: readonly MeasuredRun[]): Bar[] {
  const lost = runs.filter(({ killedBy }) => killedBy);
  return ranked(groupBy(lost, causeOfDeath).map(([name, { length }]) => ({ name, value: length, label: `${length}` })));
}
