import { bytesPerExtraBody, type CrowdMetrics, MAX_BYTES_PER_EXTRA_BODY } from './measure-crowd';
import type { ProcMetrics } from './measure-procs';

const LABEL_WIDTH = 34;
const COLUMN_WIDTH = 10;

type Row<Metrics> = (label: string, digits: number, read: (metrics: Metrics) => number) => string;

/** Makes the rows of a table that has a column for each set of figures. */
function rowsOf<Metrics>(columns: readonly Metrics[]): Row<Metrics> {
  return (label, digits, read) =>
    label.padEnd(LABEL_WIDTH) + columns.map((metrics) => read(metrics).toFixed(digits).padStart(COLUMN_WIDTH)).join('');
}

export function describeProcs(procs: readonly ProcMetrics[]): string {
  const row = rowsOf(procs);
  return [
    'A maxed, proc-heavy build'.padEnd(LABEL_WIDTH) + procs.map(({ crowd }) => crowd.padStart(COLUMN_WIDTH)).join(' '),
    row('  enemies', 0, ({ enemies }) => enemies),
    row('  killed a second', 0, ({ killsPerSecond }) => killsPerSecond),
    row('  trigger rules', 0, ({ rules }) => rules),
    row('  firings a second', 0, ({ firingsPerSecond }) => firingsPerSecond),
    row('Whole tick, median (ms)', 3, ({ tickMsP50 }) => tickMsP50),
    row('Times the ordinary tick, median', 2, ({ tickMsP50, ordinaryMsP50 }) => tickMsP50 / ordinaryMsP50),
    row('Times the ordinary tick, mean', 2, ({ tickMsMean, ordinaryMsMean }) => tickMsMean / ordinaryMsMean),
  ].join('\n');
}

export function describeCrowd(crowd: readonly CrowdMetrics[]): string {
  const row = rowsOf(crowd);
  return [
    row('Enemies', 0, ({ enemies }) => enemies),
    row('  alive, mean', 0, ({ meanEnemiesAlive }) => meanEnemiesAlive),
    row('  off the ground, mean', 0, ({ meanEnemiesAloft }) => meanEnemiesAloft),
    row('  killed a second', 0, ({ killsPerSecond }) => killsPerSecond),
    row('Whole tick, median (ms)', 3, ({ tickMsP50 }) => tickMsP50),
    row('Whole tick, p99 (ms)', 3, ({ tickMsP99 }) => tickMsP99),
    row('DetourCrowd, median (ms)', 3, ({ detourMsP50 }) => detourMsP50),
    row('Times faster than DetourCrowd', 1, ({ detourMsP50, tickMsP50 }) => detourMsP50 / tickMsP50),
    row('Times the smallest crowd’s tick', 1, ({ tickMsP50 }) => tickMsP50 / crowd[0].tickMsP50),
    row('p99 over median', 1, ({ tickMsP99, tickMsP50 }) => tickMsP99 / tickMsP50),
    row('Overlapping, worst (%)', 2, ({ overlapShare }) => overlapShare * 100),
    row('Bytes allocated a tick', 0, ({ bytesPerTick }) => bytesPerTick),
    row('  with nobody dying', 0, ({ steadyBytesPerTick }) => steadyBytesPerTick),
    `  for each extra body: ${bytesPerExtraBody(crowd).toFixed(2)} (at most ${MAX_BYTES_PER_EXTRA_BODY})`,
    'Mean time of each system (ms)',
    ...Object.keys(crowd[0].systemMs).map((system) => row(`  ${system}`, 3, ({ systemMs }) => systemMs[system])),
  ].join('\n');
}
