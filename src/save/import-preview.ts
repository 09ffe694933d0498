import type { Progress } from './career/progress';
import type { CarriedPack } from './carried-packs';
import type { CarriedReplays } from './carried-replays';
import { listRuns, PACKS_RECORD, PROGRESS_RECORD, REPLAYS_RECORD } from './record-kinds';
import type { ReplayLibrary } from './replay/replay-library';
import { importReplays } from './replay/replay-transfer';
import { isFinished, type RunSummary, summariseRun } from './run/run-record';
import { SaveError } from './save-error';
import { parseSave, refuseOversized } from './save-file';
import type { SaveRepository } from './save-repository';

/** A file that has passed every check and changed nothing yet. */
export interface SavePreview {
  /** Undefined in a file that holds only runs. Those are added to the save, where any other file replaces it. */
  progress: Progress | undefined;
  runs: readonly RunSummary[];
  /** Those that its runs were played with. Accepting the save does not add them. */
  packs: readonly CarriedPack[];
  /** False, with nothing changed, if the store would not take it. */
  accept(): Promise<boolean>;
  replayCount: number;
  /** Adds its replays and ghosts to those that are here. Resolves to why any was not added. */
  addReplays(): Promise<string[]>;
}

function addReplays(library: ReplayLibrary, carried: CarriedReplays): Promise<string[]> {
  return importReplays(library, carried).then(
    (damagedCount) => (damagedCount > 0 ? [`Damaged replays and ghosts were left out: ${damagedCount}.`] : []),
    () => ['This browser would not store all of its replays, so keep the file.'],
  );
}

/** Rejects with a SaveError. */
export async function previewSave(
  file: Blob,
  repository: SaveRepository,
  library: ReplayLibrary,
): Promise<SavePreview> {
  refuseOversized(file.size);
  const records = parseSave(await file.text());
  const progress = records.get(PROGRESS_RECORD) as Progress | undefined;
  const runs = listRuns(records).filter(([, record]) => !isFinished(record));
  const packs = (records.get(PACKS_RECORD) ?? []) as CarriedPack[];
  const replays = records.get(REPLAYS_RECORD) as CarriedReplays | undefined;
  records.delete(PACKS_RECORD);
  records.delete(REPLAYS_RECORD);
  if (!progress && runs.length === 0)
    throw new SaveError('foreign', 'This save holds no progress and no unfinished run.');
  return {
    progress,
    runs: runs.map(([name, record]) => summariseRun(name, record)),
    packs,
    accept: () => (progress ? repository.replaceAll(records) : repository.addRuns(runs.map(([, record]) => record))),
    replayCount: replays?.replays.length ?? 0,
    addReplays: async () => (replays ? addReplays(library, replays) : []),
  };
}
