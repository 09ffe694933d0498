import { MAX_ACTS } from '../../content/bill-choices';
import { ticksOf } from '../../core/time';

const HOURS = 6;

/** What a recording, a replay's file or a link may hold. docs/formats.md states the main ones. */
export const REPLAY_LIMITS = {
  hours: HOURS,
  ticks: ticksOf(HOURS * 60 * 60),
  acts: MAX_ACTS,
  segments: 10_000,
  /** A little over 4 s, and no factor of the autosave's interval, so the two seldom share a frame. */
  stepsInSegment: 256,
  fileBytes: 32e6,
  /** Of the steps, and of a starting snapshot. */
  unpackedBytes: 64e6,
  /** Of a track, and of all that a link holds. */
  unpackedGhostBytes: 2e6,
  linkCharacters: 8000,
  nameCharacters: 24,
} as const;
