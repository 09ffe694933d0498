import type { Model } from '../../../content/schemas/model';
import { CLIP_NAMES, type ClipName, type Motion, type Track } from '../../../content/schemas/motion';
import { clamp } from '../../../core/maths';

export interface Clip {
  seconds: number;
  loops: boolean;
  tracks: readonly Track[];
}

export type Clips = Readonly<Record<ClipName, Clip>>;

const LOOPING: ReadonlySet<ClipName> = new Set([
  'always',
  'idle',
  'walk',
  'climb',
  'fall',
  'work',
  'showOff',
  'spent',
  'fly',
  'clap',
  'surf',
  'flail',
]);

/** What plays in place of a clip that neither the model nor its motion has. Any other is `idle`. */
const STAND_INS: Partial<Record<ClipName, ClipName>> = {
  climb: 'walk',
  clap: 'showOff',
  surf: 'slide',
  flail: 'fall',
  dragged: 'fall',
  hang: 'jump',
  windupLob: 'windup',
  strikeLob: 'strike',
  windupCone: 'windup',
  strikeCone: 'strike',
};

const STILL: Clip = { seconds: 1, loops: true, tracks: [] };

/** Every clip by name. Names that stand in for each other share one object. */
export function resolveClips(model: Model, motion: Motion): Clips {
  const written: Partial<Record<ClipName, Clip>> = {};
  for (const name of CLIP_NAMES) {
    const [own, shared] = [model.clips[name], motion.clips[name]];
    if (!own && !shared) continue;
    const ownTracks = own?.tracks ?? [];
    const kept = shared?.tracks.filter((track) => ownTracks.every(({ role }) => role !== track.role)) ?? [];
    const seconds = own?.seconds ?? shared?.seconds ?? STILL.seconds;
    written[name] = { seconds, loops: LOOPING.has(name), tracks: [...kept, ...ownTracks] };
  }
  const standIn = (name: ClipName): Clip =>
    name === 'always' ? STILL : (written[STAND_INS[name] ?? 'idle'] ?? written.idle ?? STILL);
  return Object.fromEntries(CLIP_NAMES.map((name) => [name, written[name] ?? standIn(name)])) as Clips;
}

/** A smooth curve through evenly spread keys. It never overshoots, so two equal keys make a true pause. */
export function sampleKeys(keys: readonly number[], phase: number, loops: boolean): number {
  const count = keys.length;
  const along = loops ? (phase - Math.floor(phase)) * count : clamp(phase, 0, 1) * (count - 1);
  const index = Math.floor(along);
  const share = along - index;
  const from = keyAt(keys, index, loops);
  const to = keyAt(keys, index + 1, loops);
  const rise = to - from;
  const slopeIn = gentleSlope(from - keyAt(keys, index - 1, loops), rise);
  const slopeOut = gentleSlope(rise, keyAt(keys, index + 2, loops) - to);
  const bend = 3 * rise - 2 * slopeIn - slopeOut;
  return from + share * (slopeIn + share * (bend + share * (slopeIn + slopeOut - 2 * rise)));
}

function keyAt(keys: readonly number[], index: number, loops: boolean): number {
  return keys[loops ? (index + keys.length) % keys.length : clamp(index, 0, keys.length - 1)];
}

function gentleSlope(before: number, after: number): number {
  return before * after > 0 ? (2 * before * after) / (before + after) : 0;
}
