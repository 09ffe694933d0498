// A finished recording, and its packed form, in which it is kept and sent.
import { z } from 'zod';
import type { Content } from '../../content/catalog';
import { BadBytesError, ByteReader, ByteWriter, fromBase64Url, toBase64Url } from '../../core/bytes';
import { packText, unpackText } from '../../core/packed-text';
import { ticksOf } from '../../core/time';
import { STATE_PARTS } from '../../sim/state-hashes';
import { strangersSetupSchema } from '../strangers-setup';
import { type Ghost, isOfThisGame, summarySchema } from './ghost';
import { REPLAY_LIMITS } from './limits';
import { type Action, readTrack, recordingSchema, type Segment, unpackAction } from './recording';
import { checkShape, refuseBadBytes, ReplayError } from './replay-error';
import { decodeTrack, encodeTrack } from './track';

export const REPLAY_FORMAT = 'circussy-one-replay';
const REPLAY_VERSION = 1;

export interface Replay {
  ghost: Ghost;
  /** Null if it was recorded under other rules or content than this game's. */
  action: Action | null;
}

const packedActionSchema = z.object({
  setup: strangersSetupSchema,
  snapshot: z.string().nullable(),
  segments: z.string(),
});

const packedSchema = summarySchema.extend({
  format: z.literal(REPLAY_FORMAT),
  version: z.literal(REPLAY_VERSION),
  track: z.string(),
  /** Its layout belongs to the rules that wrote it, so it is read only under those. */
  action: z.unknown(),
});

export type PackedReplay = z.output<typeof packedSchema>;

const draftSchema = summarySchema.extend({ recording: recordingSchema });

/** A replay before it is packed. It can be stored in the moment that its run ends, when the tab may be about to close. */
export type DraftReplay = z.output<typeof draftSchema>;

/** The steps stand together, apart from the hashes, which do not compress. */
function encodeSegments(segments: readonly Segment[]): Uint8Array {
  const writer = new ByteWriter().uint(segments.length);
  for (const { steps } of segments) writer.bytes(fromBase64Url(steps));
  for (const { tick, isIntermission, hashes } of segments) {
    writer.uint(tick).uint(Number(isIntermission));
    for (const hash of hashes) writer.uint32(hash);
  }
  return writer.take();
}

function decodeSegments(bytes: Uint8Array): Segment[] {
  const reader = new ByteReader(bytes);
  const count = reader.uint();
  if (count > REPLAY_LIMITS.segments)
    throw new BadBytesError(`it has more than ${REPLAY_LIMITS.segments.toLocaleString('en')} segments`, 'oversized');
  const segments = Array.from({ length: count }, () => toBase64Url(reader.bytes())).map((steps) => ({
    steps,
    tick: reader.uint(),
    isIntermission: reader.uint(1) === 1,
    hashes: STATE_PARTS.map(() => reader.uint32()),
  }));
  if (count === 0 || segments.some(({ tick }, index) => index > 0 && tick < segments[index - 1].tick))
    throw new BadBytesError('its steps are missing or out of order');
  if (segments[count - 1].tick - segments[0].tick > REPLAY_LIMITS.ticks)
    throw new BadBytesError(`it lasts longer than the limit of ${REPLAY_LIMITS.hours} hours`, 'oversized');
  return segments;
}

export async function packReplay({ track, ...summary }: Ghost, action: Action): Promise<PackedReplay> {
  return {
    format: REPLAY_FORMAT,
    version: REPLAY_VERSION,
    ...summary,
    track: await packText(encodeTrack(track)),
    action: { ...action, segments: await packText(encodeSegments(action.segments)) },
  };
}

/** Checks all but the packed parts. Rejects with a ReplayError. */
export function checkPackedReplay(data: unknown): Promise<PackedReplay> {
  return refuseBadBytes('replay', async () => {
    const { version } = checkShape(z.object({ version: z.int() }), data);
    if (version > REPLAY_VERSION)
      throw new ReplayError(
        `This replay has format ${version}, and this game reads format ${REPLAY_VERSION}. Update the game to open it.`,
      );
    return checkShape(packedSchema, data);
  });
}

/** What a ReplayLibrary holds: a packed replay, or a draft that there was no time to pack. Rejects with a ReplayError. */
export function checkStoredReplay(data: unknown): Promise<PackedReplay> {
  const draft = draftSchema.safeParse(data).data;
  if (!draft) return checkPackedReplay(data);
  const { recording, ...summary } = draft;
  return refuseBadBytes('replay', async () => {
    if (!recording.action) throw new BadBytesError('it is cut off');
    return packReplay(
      { ...summary, track: readTrack(recording, ticksOf(summary.entry.seconds)) },
      await unpackAction(recording.action),
    );
  });
}

/** Rejects with a ReplayError. */
export function unpackReplay(content: Content, packed: PackedReplay): Promise<Replay> {
  const { format: _format, version: _version, track, action, ...summary } = packed;
  return refuseBadBytes('replay', async () => {
    const ghost = { ...summary, track: decodeTrack(await unpackText(track, REPLAY_LIMITS.unpackedGhostBytes)) };
    if (!isOfThisGame(summary, content)) return { ghost, action: null };
    const { action: checked } = checkShape(z.object({ action: packedActionSchema }), { action });
    const segments = decodeSegments(await unpackText(checked.segments, REPLAY_LIMITS.unpackedBytes));
    return { ghost, action: { ...checked, segments } };
  });
}
