import type { RunView } from '../../sim/read';
import { type Ghost, scoreOf } from './ghost';
import { pointAt, type TrackPoint } from './track';

/** How the race against a ghost stands at this moment of the run. */
export interface Standing {
  /** The player's score less the ghost's. */
  lead: number;
  /** Null while the ghost is in this arena. */
  whereabouts: 'ahead' | 'behind' | 'elsewhere' | 'finished' | null;
}

/** Two doors lead to two venues, so the same Act is not always the same arena. */
export function findWhereabouts(
  { venues }: Ghost,
  point: TrackPoint | undefined,
  { state }: RunView,
): Standing['whereabouts'] {
  const { index, bill } = state.act;
  if (!point) return 'finished';
  if (point.actIndex !== index) return point.actIndex > index ? 'ahead' : 'behind';
  return venues[index] === bill.venue ? null : 'elsewhere';
}

/** Undefined before the ghost's track begins, as one does that was recorded from the middle of its run. */
export function readStanding(ghost: Ghost, run: RunView): Standing | undefined {
  if (run.state.tick < ghost.track.firstTick) return undefined;
  const point = pointAt(ghost.track, run.state.tick);
  const lead = run.player.tally.boxOffice - Math.min(point?.score ?? Infinity, scoreOf(ghost));
  return { lead, whereabouts: findWhereabouts(ghost, point, run) };
}
