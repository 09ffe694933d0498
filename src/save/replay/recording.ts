// What is kept of a run while it is played, so that it can be played again.
import { z } from 'zod';
import { BadBytesError, fromBase64Url, toBase64Url } from '../../core/bytes';
import { unpackText } from '../../core/packed-text';
import { setupSchema } from '../career/progress';
import { REPLAY_LIMITS } from './limits';
import { decodeTrack, joinTracks, type Track } from './track';

export const fingerprintsSchema = z.object({ rules: z.string().max(64), content: z.string().max(64) });

/** A few seconds of steps, and the state that they led to. Each can be read without those before it. */
const segmentSchema = z.object({
  /** What a CommandEncoder wrote, as base64url. */
  steps: z.string(),
  /** These three are from the end of the segment. */
  tick: z.int().min(0),
  isIntermission: z.boolean(),
  hashes: z.array(z.int().min(0)),
});

/** A save holds most of its segments' steps packed, which halves their size. */
const savedSegmentSchema = segmentSchema.extend({ isPacked: z.boolean() });

const actionSchema = z.object({
  setup: setupSchema,
  /** Packed JSON, for a recording that began in the middle of its run. */
  snapshot: z.string().nullable(),
  segments: z.array(savedSegmentSchema).max(REPLAY_LIMITS.segments),
});

export const recordingSchema = z.object({
  fingerprints: fingerprintsSchema,
  /** Null for the moment that it takes to pack a starting snapshot. */
  action: actionSchema.nullable(),
  /** Its pieces in order, each as base64url of what `encodeTrack` wrote. */
  track: z.array(z.string()),
});

export type Segment = z.output<typeof segmentSchema>;
export type SavedAction = z.output<typeof actionSchema>;
/** All that it takes to play a run again, under the same fingerprints. */
export interface Action extends Omit<SavedAction, 'segments'> {
  segments: Segment[];
}
export type Recording = z.output<typeof recordingSchema>;

/** One more segment could pass a limit, so the recording stops. */
export function isFull(segments: readonly Segment[]): boolean {
  const ticks = segments.length > 0 ? segments.at(-1)!.tick - segments[0].tick : 0;
  return segments.length === REPLAY_LIMITS.segments || ticks + REPLAY_LIMITS.stepsInSegment > REPLAY_LIMITS.ticks;
}

/** Without the samples after `lastTick`. Throws a BadBytesError. */
export function readTrack({ track }: Recording, lastTick: number): Track {
  return joinTracks(
    track.map((piece) => decodeTrack(fromBase64Url(piece))),
    lastTick,
  );
}

/** Each takes several turns of the page, which may be busy, so they share their turns. */
const SEGMENTS_AT_ONCE = 64;
const MAX_SEGMENT_BYTES = REPLAY_LIMITS.unpackedBytes / SEGMENTS_AT_ONCE;

/** Rejects with a BadBytesError. */
export async function unpackAction({ segments: saved, ...start }: SavedAction): Promise<Action> {
  const segments: Segment[] = [];
  while (segments.length < saved.length) {
    const batch = saved
      .slice(segments.length, segments.length + SEGMENTS_AT_ONCE)
      .map(async ({ isPacked, ...segment }) =>
        isPacked ? { ...segment, steps: toBase64Url(await unpackText(segment.steps, MAX_SEGMENT_BYTES)) } : segment,
      );
    segments.push(...(await Promise.all(batch)));
    if (segments.reduce((sum, { steps }) => sum + steps.length, 0) > REPLAY_LIMITS.unpackedBytes)
      throw new BadBytesError('its steps unpack to more than the limit', 'oversized');
  }
  return { ...start, segments };
}
