// Each player saves the shared run as their own. This finds the record that a room's run carries on.
import { hashData } from '../../core/hash';
import { ticksOf } from '../../core/time';
import type { HeldRun, SavedCopy } from '../../net/held-run';
import { createCode } from '../../net/room-address';
import type { OpenedRun } from '../../save/run/open-run';
import { createPapers, type RoomPapers, type RunPapers } from '../../save/run/run-record';
import type { RoomParts } from './room-parts';

/** A copy that is further on than the room's by more than this is somebody's play, and stays saved. */
const SAME_MOMENT_TICKS = ticksOf(5);

/** A retry is a new run to the relay, which would otherwise prefer the defeat, and the same to a career. */
const firstTryOf = (runId: string): string => runId.split('.')[0];

export function copyOfSaved({ world, papers }: OpenedRun, { run, seat }: RoomPapers): SavedCopy {
  const id = papers.awaitsRetry ? `${firstTryOf(run.id)}.${createCode()}` : run.id;
  return { info: { ...run, id }, seat, world, papers };
}

/** The player's papers for a copy that has just come, and the record that it replaces, which is never `keptName`. */
export async function findPapers(
  { autosaver, repository }: RoomParts,
  held: HeldRun,
  room: RoomPapers,
  keptName?: string,
): Promise<{ papers: RunPapers; formerName: string | undefined }> {
  const isOwn = (other: RoomPapers | undefined): boolean =>
    other?.key === room.key && firstTryOf(other.run.id) === firstTryOf(room.run.id);
  const readStored = async (): Promise<{ papers: RunPapers; name: string; tick: number } | undefined> => {
    const name = repository.state.getState().runs.find((run) => isOwn(run.room))?.name;
    const record = name === undefined ? undefined : await repository.readRun(name);
    return record && { papers: record.papers, name: name!, tick: record.snapshot.state.tick };
  };
  const { current } = autosaver;
  const own = isOwn(current?.papers.room) ? current : await readStored();
  // The same id for the same seat, so that a run which is finished and then joined again counts once.
  const papers = own?.papers ?? { ...createPapers(), runId: hashData([firstTryOf(room.run.id), room.seat]) };
  const { checkpoint, isRetried } = held.papers;
  const isAhead = own !== undefined && own.tick > held.lockstep.world.state.tick + SAME_MOMENT_TICKS;
  return {
    papers: { ...papers, checkpoint, isRetried: isRetried || papers.isRetried, room },
    formerName: isAhead || own?.name === keptName ? undefined : own?.name,
  };
}
