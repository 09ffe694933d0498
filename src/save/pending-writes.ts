import { createProgress, type Progress } from './career/progress';
import { PROGRESS_RECORD } from './record-kinds';
import { type RunRecord, type RunSummary, summariseRun } from './run/run-record';
import { SaveError } from './save-error';
import type { NamedRecord, RecordWriter, RecordStore } from './record-store';

/** Pure, since it is applied again to whatever the store holds by the time that it is written. */
export type ProgressEdit = (progress: Progress) => Progress;

const applyAll = (edits: readonly ProgressEdit[], progress: Progress): Progress =>
  edits.reduce((edited, edit) => edit(edited), progress);

/**
 * What this tab has changed and the store has not yet taken. What a full store refuses is offered again; what fails its
 * own checks is dropped, or it would hold up everything behind it.
 */
export class PendingWrites {
  private readonly edits: ProgressEdit[] = [];
  private readonly runs = new Map<string, RunRecord>();
  /** The records that go in the same step as a run's first write. */
  private readonly formerNames = new Map<string, string[]>();
  private readonly endedRuns = new Set<string>();
  /** Those of `runs` that a defeat left. They go in the same step as the progress that counts the defeat. */
  private readonly checkpoints = new Set<string>();
  private readonly writesByRun = new Map<string, number>();

  addEdit(edit: ProgressEdit): void {
    this.edits.push(edit);
  }

  addRun(name: string, record: RunRecord, takenOver?: string): void {
    if (takenOver) this.formerNames.set(name, this.withdraw(takenOver));
    this.runs.set(name, record);
  }

  addCheckpoint(name: string, record: RunRecord): void {
    this.runs.set(name, record);
    this.checkpoints.add(name);
  }

  endRun(name: string): void {
    for (const each of this.withdraw(name)) this.endedRuns.add(each);
  }

  findRun(name: string): RunRecord | undefined {
    return this.runs.get(name);
  }

  clear(): void {
    this.edits.length = 0;
    for (const each of [this.runs, this.formerNames, this.endedRuns, this.checkpoints, this.writesByRun]) each.clear();
  }

  layOverProgress(stored: Progress): Progress {
    return applyAll(this.edits, stored);
  }

  /** The latest first. */
  layOverRuns(stored: readonly RunSummary[]): RunSummary[] {
    const superseded = new Set([
      ...this.endedRuns,
      ...[...this.runs.keys()].flatMap((name) => [name, ...(this.formerNames.get(name) ?? [])]),
    ]);
    return [
      ...Array.from(this.runs, ([name, record]) => summariseRun(name, record)),
      ...stored.filter(({ name }) => !superseded.has(name)),
    ].sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Ended runs go in the same step. Resolves to what the store then holds, if there was anything to write. */
  async writeProgress(recordStore: RecordStore): Promise<Progress | undefined> {
    const edits = [...this.edits];
    const ended = [...this.endedRuns];
    if (edits.length + ended.length === 0) return undefined;
    const checkpoints = [...this.runs].filter(([name]) => this.checkpoints.delete(name));
    const write = async (added: NamedRecord[]): Promise<Progress> => {
      const edit = (stored = createProgress()): Progress => applyAll(edits, stored);
      const progress = await recordStore.edit(PROGRESS_RECORD, edit, ended, added);
      for (const [name] of added) this.runs.delete(name);
      return progress;
    };
    // A checkpoint that the store refuses must not hold up the progress. It then waits with the other runs.
    const attempt = checkpoints.length > 0 ? write(checkpoints).catch(() => write([])) : write([]);
    const written = await settling(attempt, () => this.edits.splice(0, edits.length));
    for (const name of ended) this.endedRuns.delete(name);
    return written;
  }

  async writeRuns(scribe: RecordWriter): Promise<void> {
    for (const [name, record] of this.runs) {
      const writes = this.writesByRun.get(name) ?? 0;
      await settling(scribe.put(name, record, writes, this.formerNames.get(name)), () => {
        if (this.runs.get(name) === record) this.runs.delete(name);
      });
      this.writesByRun.set(name, writes + 1);
      this.formerNames.delete(name);
    }
  }

  /** Returns every name under which the store may hold the run. */
  private withdraw(name: string): string[] {
    const names = [name, ...(this.formerNames.get(name) ?? [])];
    this.runs.delete(name);
    this.formerNames.delete(name);
    return names;
  }
}

/** Calls `strikeOff` unless the write is worth another try. */
async function settling<Result>(write: Promise<Result>, strikeOff: () => void): Promise<Result> {
  try {
    const result = await write;
    strikeOff();
    return result;
  } catch (error) {
    if (error instanceof SaveError && error.fault === 'damaged') strikeOff();
    throw error;
  }
}
