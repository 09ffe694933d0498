import type { CrowdFigures } from './measure-crowd';

const LABEL_WIDTH = 34;
const COLUMN_WIDTH = 10;

export function describeCrowd(crowd: readonly CrowdFigures[]): string {
  const row = (label: string, digits: number, read: (figures: CrowdFigures) => number): string =>
    label.padEnd(LABEL_WIDTH) + crowd.map((figures) => read(figures).toFixed(digits).padStart(COLUMN_WIDTH)).join('');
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
    'Mean time of each system (ms)',
    ...Object.keys(crowd[0].systemMs).map((system) => row(`  ${system}`, 3, ({ systemMs }) => systemMs[system])),
  ].join('\n');
}
