import type { Progress } from './career/progress';
import type { CarriedPack } from './carried-packs';
import { listRuns, PACKS_RECORD, PROGRESS_RECORD } from './record-kinds';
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
}

/** Rejects with a SaveError. */
export async function previewSave(file: Blob, repository: SaveRepository): Promise<SavePreview> {
  refuseOversized(file.size);
  const records = parseSave(await file.text());
  const progress = records.get(PROGRESS_RECORD) as Progress | undefined;
  const runs = listRuns(records).filter(([, record]) => !isFinished(record));
  const packs = (records.get(PACKS_RECORD) ?? []) as CarriedPack[];
  records.delete(PACKS_RECORD);
  if (!progress && runs.length === 0)
    throw new SaveError('foreign', 'This save holds no progress and no unfinished run.');
  return {
    progress,
    runs: runs.map(([name, record]) => summariseRun(name, record)),
    packs,
    accept: () => (progress ? repository.replaceAll(records) : repository.addRuns(runs.map(([, record]) => record))),
  };
}
