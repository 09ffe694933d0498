import type { Progress } from './career/progress';
import { type RunRecord, type RunSummary, summariseRun } from './run/run-record';

/** Must be pure: it is applied again to whatever the store holds when it is written. */
export type ProgressEdit = (progress: Progress) => Progress;

/** The changes that this tab has made and not yet stored. */
export class PendingWrites {
  readonly edits: ProgressEdit[] = [];
  readonly runs = new Map<string, RunRecord>();
  /** By run, the records to delete in the same transaction as its next write. */
  readonly formerNames = new Map<string, string[]>();
  readonly endedRuns = new Set<string>();
  /** The names in `runs` that a defeat left. They are written in the same transaction as the progress. */
  readonly checkpoints = new Set<string>();

  addRun(name: string, record: RunRecord, formerName?: string): void {
    if (formerName) this.formerNames.set(name, this.remove(formerName));
    this.runs.set(name, record);
  }

  endRun(name: string): void {
    for (const each of this.remove(name)) this.endedRuns.add(each);
  }

  applyToProgress(stored: Progress): Progress {
    return this.edits.reduce((edited, edit) => edit(edited), stored);
  }

  /** The latest first. */
  applyToRuns(stored: readonly RunSummary[]): RunSummary[] {
    const superseded = new Set([
      ...this.endedRuns,
      ...[...this.runs.keys()].flatMap((name) => [name, ...(this.formerNames.get(name) ?? [])]),
    ]);
    return [
      ...Array.from(this.runs, ([name, record]) => summariseRun(name, record)),
      ...stored.filter(({ name }) => !superseded.has(name)),
    ].sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Returns every name under which the store may hold the run. */
  private remove(name: string): string[] {
    const names = [name, ...(this.formerNames.get(name) ?? [])];
    this.runs.delete(name);
    this.formerNames.delete(name);
    return names;
  }
}
