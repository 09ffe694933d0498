import { ClipIndex, type PoseTable } from '../models/pose-table';

const WRIGGLES = [ClipIndex.climb, ClipIndex.showOff, ClipIndex.fall];
const PACE = 0.7;
/** Bodies are out of step by up to this long. */
const SPREAD_SECONDS = 9;

/** The pose of a body that is a part of something larger. `seed` is from 0 to 1. */
export function wriggleRow(
  table: PoseTable,
  index: number,
  seed: number,
  seconds: number,
  clip = WRIGGLES[index % WRIGGLES.length],
): number {
  return table.rowAfter(clip, seconds * PACE + seed * SPREAD_SECONDS);
}
