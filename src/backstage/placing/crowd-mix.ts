// An enemy's share of an Act's crowd, as stretches of time in place of cues.
import type { Unchecked } from '../../content/fields';
import { isSameValue } from '../../content/json-values';
import { lerp } from '../../core/maths';

/** A cue as it stands in a file that fits its schema. */
export type WrittenCue = Unchecked & { atSeconds: number; mix: readonly { enemy: string; weight: number }[] };

export interface Stretch {
  fromSeconds: number;
  /** Undefined to the end of the Act. */
  untilSeconds: number | undefined;
}

export type Frequency = { perMinute: number } | { share: number };

/** The fields that blend from cue to cue, with the values that they have when left out. */
const BLENDED = { perSecond: 0, cap: 0, healthMultiplier: 1, speedMultiplier: 1, damageMultiplier: 1, spawnDepth: 0 };
const WEIGHT = { least: 0.001, most: 1000 };
const LARGEST_SHARE = 0.9;
/** Blended values are rounded, so two that differ by less than this share are the same. */
const TOLERANCE = 0.005;

const has = ({ mix }: WrittenCue, enemy: string): boolean => mix.some((entry) => entry.enemy === enemy);

export function listStretches(schedule: readonly WrittenCue[], enemy: string): Stretch[] {
  return schedule.flatMap((cue, index) => {
    if (!has(cue, enemy) || (index > 0 && has(schedule[index - 1], enemy))) return [];
    const untilSeconds = schedule.slice(index).find((later) => !has(later, enemy))?.atSeconds;
    // The first cue also holds before its time.
    return { fromSeconds: index === 0 ? 0 : cue.atSeconds, untilSeconds };
  });
}

/** What the schedule already gives at this time, so that adding it changes nothing. */
function cueAt(schedule: readonly WrittenCue[], atSeconds: number): WrittenCue {
  const from = schedule.findLast((cue) => cue.atSeconds <= atSeconds) ?? schedule[0];
  const to = schedule.find((cue) => cue.atSeconds > atSeconds) ?? from;
  const share = to === from ? 0 : (atSeconds - from.atSeconds) / (to.atSeconds - from.atSeconds);
  const blended = Object.entries(BLENDED).flatMap(([key, usual]) => {
    if (from[key] === to[key]) return [];
    const value = lerp(Number(from[key] ?? usual), Number(to[key] ?? usual), share);
    return [[key, key === 'cap' ? Math.round(value) : Number(value.toPrecision(4))]];
  });
  return { ...from, ...Object.fromEntries(blended), atSeconds } as WrittenCue;
}

function withCueAt(schedule: readonly WrittenCue[], atSeconds: number | undefined): readonly WrittenCue[] {
  if (!atSeconds || schedule.some((cue) => cue.atSeconds === atSeconds)) return schedule;
  return [...schedule, cueAt(schedule, atSeconds)].sort((a, b) => a.atSeconds - b.atSeconds);
}

function withoutCueIfIdle(schedule: readonly WrittenCue[], atSeconds: number | undefined): readonly WrittenCue[] {
  const cue = schedule.find((each) => each.atSeconds === atSeconds);
  const rest = schedule.filter((each) => each !== cue);
  if (!cue || rest.length === 0) return schedule;
  const given = cueAt(rest, cue.atSeconds);
  const isGiven = Object.entries(BLENDED).every(([key, usual]) => {
    const [own, blend] = [Number(cue[key] ?? usual), Number(given[key] ?? usual)];
    return Math.abs(own - blend) <= (key === 'cap' ? 1 : own * TOLERANCE);
  });
  return isGiven && isSameValue(cue.mix, given.mix) ? rest : schedule;
}

/** It stays in a cue that has nobody else. The cues that only marked its coming and going go with it. */
export function withoutEnemy(schedule: readonly WrittenCue[], enemy: string): readonly WrittenCue[] {
  const emptied = schedule.map((cue) => {
    const mix = cue.mix.filter((entry) => entry.enemy !== enemy);
    return mix.length === 0 || mix.length === cue.mix.length ? cue : { ...cue, mix };
  });
  return listStretches(schedule, enemy)
    .flatMap(({ fromSeconds, untilSeconds }) => [fromSeconds || undefined, untilSeconds])
    .reduce(withoutCueIfIdle, emptied);
}

/** Replaces the stretches that it had. The rate, size and strength of the crowd stay as they were. */
export function withEnemy(
  schedule: readonly WrittenCue[],
  enemy: string,
  { fromSeconds, untilSeconds }: Stretch,
  frequency: Frequency,
): readonly WrittenCue[] {
  const cues = [fromSeconds, untilSeconds].reduce(withCueAt, withoutEnemy(schedule, enemy));
  return cues.map((cue, index) => {
    const isWithin = cue.atSeconds >= fromSeconds && cue.atSeconds < (untilSeconds ?? Infinity);
    if (!isWithin || has(cue, enemy)) return cue;
    const meanPerMinute = (60 * (Number(cue.perSecond) + Number((cues[index + 1] ?? cue).perSecond))) / 2;
    const share = Math.min(LARGEST_SHARE, 'share' in frequency ? frequency.share : frequency.perMinute / meanPerMinute);
    const others = cue.mix.reduce((sum, { weight }) => sum + weight, 0);
    const weight = Math.min(WEIGHT.most, Math.max(WEIGHT.least, (others * share) / (1 - share)));
    return { ...cue, mix: [...cue.mix, { enemy, weight: Number(weight.toPrecision(2)) }] };
  });
}
