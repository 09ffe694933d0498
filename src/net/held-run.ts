// A client's own copy of a room's run.
import type { Copy, RunInfo } from '../../bin/relay/wire.js';
import type { World } from '../sim/state/world';
import type { Lockstep } from './lockstep';
import type { SharedPapers } from './run-parcel';

export interface HeldRun {
  info: RunInfo;
  readonly seat: number;
  readonly lockstep: Lockstep;
  /** A host that keeps checkpoints replaces them with its own. */
  papers: SharedPapers;
  /** A saved copy has no place among the turns until the relay takes it up. */
  isSaved: boolean;
}

export interface SavedCopy extends Pick<HeldRun, 'info' | 'seat' | 'papers'> {
  world: World;
}

/** For the relay, which takes up the latest copy when nobody holds the run. */
export function describeCopy({ info, lockstep, isSaved }: HeldRun): Copy {
  const ticks = lockstep.world.state.tick + lockstep.backlog.length;
  return { run: info, ticks, turn: isSaved ? null : lockstep.nextTurn };
}
