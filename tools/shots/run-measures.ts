// The targets for the picture of a real run, and how its frames measure against them.
import type { FrameMeasures } from '../../src/app/debug/snapshot-player';
import { estimateMedian, rounded } from '../../src/core/statistics';
import type { PlannedFrame } from './frame-plan';

export interface MeasuredFrame extends FrameMeasures, Pick<PlannedFrame, 'kind' | 'tick' | 'actIndex'> {}

/** `value` and `isMet` are null when no frame bears on it. */
export interface Measure {
  name: string;
  value: number | null;
  frames: number;
  target: string;
  isMet: boolean | null;
}

interface Target {
  name: string;
  unit: '%' | ' degrees' | ' u';
  /** Null for a frame that does not count. */
  read: (frame: MeasuredFrame) => number | null;
  sum: (values: number[]) => number;
  bound: 'at least' | 'at most';
  limit: number;
}

const NEAR_HEADLINER_DISTANCE = 30;

const median = (values: number[]): number => estimateMedian(values).value;
const most = (values: number[]): number => Math.max(...values);
const percentWhere = (passes: (value: number) => boolean) => (values: number[]) =>
  (100 * values.filter(passes).length) / values.length;

/** Frames of events are picked for their crowds, so the median is of the clock's frames alone. */
const readEnemies =
  (isInActs: (actIndex: number) => boolean): Target['read'] =>
  ({ kind, actIndex, shares }) =>
    kind === 'clock' && isInActs(actIndex) ? 100 * shares.enemies : null;
const readEffects: Target['read'] = ({ shares }) => 100 * shares.effects;

const TARGETS: Target[] = [
  {
    name: 'Enemies, median, first Act',
    unit: '%',
    read: readEnemies((index) => index === 0),
    sum: median,
    bound: 'at least',
    limit: 8,
  },
  {
    name: 'Enemies, median, later Acts',
    unit: '%',
    read: readEnemies((index) => index > 0),
    sum: median,
    bound: 'at least',
    limit: 15,
  },
  {
    name: 'Frames with effects at most 20%',
    unit: '%',
    read: readEffects,
    sum: percentWhere((percent) => percent <= 20),
    bound: 'at least',
    limit: 95,
  },
  { name: 'Effects, most', unit: '%', read: readEffects, sum: most, bound: 'at most', limit: 35 },
  {
    name: 'Near-white, most',
    unit: '%',
    read: ({ shares }) => 100 * shares.nearWhite,
    sum: most,
    bound: 'at most',
    limit: 5,
  },
  {
    name: 'Frames with a near Headliner half visible',
    unit: '%',
    read: ({ headlinerDistance, shares }) =>
      (headlinerDistance ?? Infinity) <= NEAR_HEADLINER_DISTANCE ? shares.headliner : null,
    sum: percentWhere((share) => share >= 0.5),
    bound: 'at least',
    limit: 80,
  },
  {
    name: 'Camera, steepest',
    unit: ' degrees',
    read: ({ camera }) => camera.steepestDegrees,
    sum: most,
    bound: 'at most',
    limit: 55,
  },
  {
    name: 'Camera, nearest',
    unit: ' u',
    read: ({ camera }) => camera.nearestDistance,
    sum: (values) => Math.min(...values),
    bound: 'at least',
    limit: 6,
  },
];

export function measureFrames(frames: readonly MeasuredFrame[]): Measure[] {
  return TARGETS.map(({ name, unit, read, sum, bound, limit }) => {
    const values = frames.map(read).filter((value) => value !== null);
    const value = values.length > 0 ? rounded(sum(values)) : null;
    const isMet = value === null ? null : bound === 'at least' ? value >= limit : value <= limit;
    return { name, value, frames: values.length, target: `${bound} ${limit}${unit}`, isMet };
  });
}

export function formatMeasures(measures: readonly Measure[]): string {
  const width = Math.max(...measures.map(({ name }) => name.length));
  return measures
    .map(({ name, value, frames, target, isMet }) => {
      const verdict = isMet === null ? 'no frames' : `${isMet ? 'met' : 'MISSED'} in ${frames} frames`;
      return `  ${name.padEnd(width)}  ${(value?.toFixed(1) ?? '-').padStart(5)}  ${target.padEnd(18)}  ${verdict}`;
    })
    .join('\n');
}
