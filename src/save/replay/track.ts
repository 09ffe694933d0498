// Where a player was and what they had scored, a few times a second. It needs no rules to be shown.
import { BadBytesError, ByteReader, ByteWriter } from '../../core/bytes';
import { lerp } from '../../core/maths';
import { secondsOf } from '../../core/time';
import type { Point3 } from '../../core/vectors';
import { REPLAY_LIMITS } from './limits';

const TICKS_BETWEEN_SAMPLES = 15;
const STEPS_PER_U = 4;
/** A score is kept as this many times its square root, which is within 0.03% at a million. */
const SCORE_SCALE = 4;
const MAX_VALUE = 1e9;

const COLUMNS = ['x', 'z', 'y', 'act', 'score', 'pitch'] as const;
type Column = (typeof COLUMNS)[number];
/** A runner keeps their pace, so these are written as changes of pace. */
const STEADY_COLUMNS: readonly Column[] = ['x', 'z'];

export interface Track {
  firstTick: number;
  ticksApart: number;
  /** Whole numbers, one for each sample. */
  columns: Record<Column, number[]>;
}

export interface TrackPoint extends Point3 {
  /** In u/s. */
  velocityX: number;
  velocityZ: number;
  actIndex: number;
  score: number;
  /** Of the camera. 0 where none was recorded. */
  pitchDegrees: number;
}

function byColumn(make: (column: Column) => number[]): Track['columns'] {
  return Object.fromEntries(COLUMNS.map((column) => [column, make(column)])) as Track['columns'];
}

export function createTrack(firstTick: number): Track {
  return { firstTick, ticksApart: TICKS_BETWEEN_SAMPLES, columns: byColumn(() => []) };
}

export function nextSampleTick({ firstTick, ticksApart, columns }: Track): number {
  return firstTick + ticksApart * columns.x.length;
}

export function addSample({ columns }: Track, point: Omit<TrackPoint, 'velocityX' | 'velocityZ'>): void {
  for (const axis of ['x', 'y', 'z'] as const) columns[axis].push(Math.round(point[axis] * STEPS_PER_U) | 0);
  columns.act.push(point.actIndex);
  columns.score.push(Math.min(MAX_VALUE, Math.round(SCORE_SCALE * Math.sqrt(Math.max(0, point.score)))));
  columns.pitch.push(Math.round(point.pitchDegrees));
}

/** The samples from this index on, and before that one. */
export function sliceTrack({ firstTick, ticksApart, columns }: Track, from: number, to?: number): Track {
  const sliced = byColumn((name) => columns[name].slice(from, to));
  return { firstTick: firstTick + from * ticksApart, ticksApart, columns: sliced };
}

/** One track of consecutive pieces, without the samples after `lastTick`. With none left, it begins there. */
export function joinTracks(pieces: readonly Track[], lastTick: number): Track {
  const { firstTick } = pieces.at(0) ?? { firstTick: Infinity };
  if (firstTick > lastTick) return createTrack(lastTick);
  const joined = {
    ...createTrack(firstTick),
    columns: byColumn((name) => pieces.flatMap(({ columns }) => columns[name])),
  };
  return sliceTrack(joined, 0, Math.floor(Math.min(lastTick - firstTick, REPLAY_LIMITS.ticks) / joined.ticksApart) + 1);
}

/** One sample in every `stride`, and no camera. */
export function thinTrack({ firstTick, ticksApart, columns }: Track, stride: number): Track {
  const thinned = byColumn((name) => columns[name].filter((_, index) => index % stride === 0));
  thinned.pitch.fill(0);
  return { firstTick, ticksApart: ticksApart * stride, columns: thinned };
}

function predict(values: readonly number[], index: number, isSteady: boolean): number {
  if (index === 0) return 0;
  return isSteady && index > 1 ? 2 * values[index - 1] - values[index - 2] : values[index - 1];
}

export function encodeTrack({ firstTick, ticksApart, columns }: Track): Uint8Array {
  const writer = new ByteWriter().uint(firstTick).uint(ticksApart).uint(columns.x.length);
  for (const name of COLUMNS) {
    const [values, isSteady] = [columns[name], STEADY_COLUMNS.includes(name)];
    for (let i = 0; i < values.length; i++) writer.int(values[i] - predict(values, i, isSteady));
  }
  return writer.take();
}

/** Throws a BadBytesError. */
export function decodeTrack(bytes: Uint8Array): Track {
  const reader = new ByteReader(bytes);
  const firstTick = reader.uint(MAX_VALUE);
  const ticksApart = reader.uint(MAX_VALUE);
  const count = reader.uint(REPLAY_LIMITS.ticks / TICKS_BETWEEN_SAMPLES + 1);
  const outOfRange = new BadBytesError('its ghost is out of range');
  if (ticksApart === 0) throw outOfRange;
  const columns = byColumn((name) => {
    const [values, isSteady] = [[] as number[], STEADY_COLUMNS.includes(name)];
    for (let i = 0; i < count; i++) {
      values.push(predict(values, i, isSteady) + reader.int());
      if (Math.abs(values[i]) > MAX_VALUE) throw outOfRange;
    }
    return values;
  });
  return { firstTick, ticksApart, columns };
}

/** A smooth curve through the samples, which stays in one Act. Undefined before the track begins and after it ends. */
export function pointAt(track: Track, tick: number): TrackPoint | undefined {
  const { firstTick, ticksApart, columns } = track;
  const place = (tick - firstTick) / ticksApart;
  const index = Math.floor(place);
  if (index < 0 || index >= columns.x.length) return undefined;
  const share = place - index;
  const actIndex = columns.act[index];
  const near = (from: number, step: number): number => (columns.act[from + step] === actIndex ? from + step : from);
  const next = near(index, 1);
  const follow = (values: readonly number[]): [position: number, velocity: number] => {
    const change = values[next] - values[index];
    const [leaving, arriving] = [values[next] - values[near(index, -1)], values[near(next, 1)] - values[index]];
    const [a, b, c] = [leaving / 2, 3 * change - leaving - arriving / 2, (leaving + arriving) / 2 - 2 * change];
    return [
      (values[index] + share * (a + share * (b + share * c))) / STEPS_PER_U,
      (a + share * (2 * b + share * 3 * c)) / STEPS_PER_U / secondsOf(ticksApart),
    ];
  };
  const [[x, velocityX], [y], [z, velocityZ]] = [columns.x, columns.y, columns.z].map(follow);
  const between = (values: readonly number[]): number => lerp(values[index], values[next], share);
  const score = Math.round((between(columns.score) / SCORE_SCALE) ** 2);
  const pitchDegrees = columns.pitch[index] === 0 ? 0 : between(columns.pitch);
  return { x, y, z, velocityX, velocityZ, actIndex, score, pitchDegrees };
}
