import { createStore } from 'zustand/vanilla';
import { JobQueue } from '../core/job-queue';
import type { StorageProblem } from '../settings/local-records';
import { createProgress, type Progress } from './career/progress';
import { PendingWrites, type ProgressEdit } from './pending-writes';
import { nameNewRun, PROGRESS_RECORD, RUN_PREFIX } from './record-kinds';
import { type NamedRecord, RecordStore } from './record-store';
import { isFinished, type RunRecord, type RunSummary, summariseRun } from './run/run-record';
import { SaveError } from './save-error';
import type { SaveStore } from './save-store';

/** `unsound`: the game made a record that failed its own checks, so it was not written. */
export type SaveProblem = StorageProblem | 'damaged' | 'unsound';

/** A save that an import replaced. It can be brought back until the player discards it. */
export interface ReplacedSave {
  setAsideAt: number;
  progress: Progress;
}

export interface SaveState {
  progress: Progress;
  /** The latest first. */
  runs: readonly RunSummary[];
  hasDamagedCopies: boolean;
  /** The latest first. */
  replacedSaves: readonly ReplacedSave[];
  /** The last run that this tab wrote failed its checks, so the store holds an earlier save of it. */
  wasLastRunRefused: boolean;
  /** Why the last attempt to read or write failed, if it did. */
  storageProblem: StorageProblem | null;
}

/** Runs in which no tick has passed would pile up. The latest run and the latest checkpoint stay. */
function findUnplayed(runs: readonly RunSummary[]): string[] {
  const isSuperseded = (run: RunSummary): boolean =>
    runs.some((other) => other.savedAt > run.savedAt && (other.awaitsRetry || !run.awaitsRetry));
  return runs.filter((run) => run.seconds === 0 && isSuperseded(run)).map(({ name }) => name);
}

/** A write that failed its own checks is dropped, or it would block those behind it. Any other is retried later. */
const isUnsound = (error: unknown): boolean => error instanceof SaveError && error.fault === 'damaged';

/** The player's save, as this tab sees it. Changes show in `state` at once, and are written in order afterwards. */
export class SaveRepository {
  readonly state = createStore<SaveState>(() => ({
    progress: createProgress(),
    runs: [],
    hasDamagedCopies: false,
    replacedSaves: [],
    wasLastRunRefused: false,
    storageProblem: null,
  }));
  private readonly records: RecordStore;
  private readonly jobs = new JobQueue();
  private readonly writeCounts = new Map<string, number>();
  /** By stamp. Checking a run takes about 10 ms, so one that has not changed is not checked again. */
  private summaries = new Map<string, RunSummary | undefined>();
  private pending = new PendingWrites();

  constructor(
    store: SaveStore,
    private readonly onProblem: (problem: SaveProblem) => void,
  ) {
    this.records = new RecordStore(store, () => {
      this.state.setState({ hasDamagedCopies: true });
      onProblem('damaged');
    });
  }

  /** Resolves when everything asked for so far has been written, or refused. */
  whenIdle(): Promise<void> {
    return this.jobs.whenIdle();
  }

  /** Delays every later read and write until `signal` resolves. */
  holdUntil(signal: Promise<void>): void {
    void this.jobs.add(() => signal);
  }

  /** Reads the store again, since other tabs may have written to it. */
  async load(): Promise<void> {
    await this.enqueue(async () => {
      const { records } = this;
      const progress = (await records.read<Progress>(PROGRESS_RECORD)) ?? createProgress();
      const runs = await this.readSummaries();
      const hasDamagedCopies = await records.hasDamaged();
      const replacedSaves = await this.readReplacedSaves();
      const unplayed = findUnplayed(runs);
      this.state.setState({
        progress: this.pending.applyToProgress(progress),
        runs: this.pending.applyToRuns(runs.filter(({ name }) => !unplayed.includes(name))),
        hasDamagedCopies,
        replacedSaves,
      });
      if (unplayed.length > 0) await records.putAll([], unplayed);
    });
  }

  /**
   * Deletes `endedRun` and adds `checkpoint` in the same transaction. Resolves to the progress that the edit was finally
   * applied to, which includes what other tabs have stored.
   */
  async editProgress(edit: ProgressEdit, endedRun?: string, checkpoint?: NamedRecord<RunRecord>): Promise<Progress> {
    const { pending } = this;
    let basis = this.state.getState().progress;
    pending.edits.push((progress) => edit((basis = progress)));
    if (endedRun) pending.endRun(endedRun);
    if (checkpoint) {
      pending.addRun(...checkpoint);
      pending.checkpoints.add(checkpoint[0]);
    }
    this.state.setState({ progress: edit(basis) });
    this.flush();
    await this.whenIdle();
    return basis;
  }

  /** A tab writes only under names that it made itself, so tabs cannot collide. `formerName` is deleted. */
  writeRun(name: string, record: RunRecord, formerName?: string): void {
    this.pending.addRun(name, record, formerName);
    this.flush();
  }

  /**
   * Lets another thread write a later record of a stored run, in its turn. `state` does not show it before the next
   * `load`. False if that fails, or if a write or a deletion of the run is waiting here, which it must not overtake.
   */
  writeRunElsewhere(name: string, write: (writesSoFar: number) => Promise<void>): Promise<boolean> {
    return this.jobs.add(async () => {
      const { pending, writeCounts } = this;
      const { storageProblem, wasLastRunRefused } = this.state.getState();
      const writeCount = writeCounts.get(name);
      const isWaiting = pending.runs.has(name) || pending.endedRuns.has(name);
      if (writeCount === undefined || isWaiting || storageProblem || wasLastRunRefused) return false;
      try {
        await write(writeCount);
      } catch {
        return false;
      }
      writeCounts.set(name, writeCount + 1);
      return true;
    });
  }

  discardRun(name: string): void {
    this.pending.endRun(name);
    this.flush();
  }

  /** Undefined if it is gone, as it is once another tab has continued it. */
  async readRun(name: string): Promise<RunRecord | undefined> {
    await this.whenIdle();
    return this.pending.runs.get(name) ?? (await this.records.read<RunRecord>(name).catch(() => undefined));
  }

  async readAll(): Promise<Map<string, unknown>> {
    await this.load();
    const { progress, runs } = this.state.getState();
    const records = new Map<string, unknown>([[PROGRESS_RECORD, progress]]);
    for (const { name } of runs) {
      const record = await this.readRun(name);
      if (record) records.set(name, record);
    }
    return records;
  }

  /** Sets the present save aside. False, with nothing changed, if the store refuses. */
  replaceAll(records: ReadonlyMap<string, unknown>): Promise<boolean> {
    return this.replaceSave(() => this.records.replaceAll([...records]));
  }

  /** Swaps the present save with one that was set aside. False, with nothing changed, if the store refuses. */
  restoreReplaced(setAsideAt: number): Promise<boolean> {
    return this.replaceSave(() => this.records.restoreReplaced(setAsideAt));
  }

  async discardReplaced(setAsideAt: number): Promise<void> {
    await this.writeAndReload(() => this.records.discardReplaced(setAsideAt));
  }

  /** Adds them as the latest, under new names. False, with nothing changed, if the store refuses. */
  addRuns(runs: readonly RunRecord[]): Promise<boolean> {
    return this.writeAndReload(() =>
      this.records.putAll(runs.map((run) => [nameNewRun(), { ...run, savedAt: Date.now() }])),
    );
  }

  readDamaged(): Promise<Record<string, unknown>> {
    return this.records.readDamaged();
  }

  async discardDamaged(): Promise<void> {
    await this.writeAndReload(() => this.records.discardDamaged());
  }

  private async readReplacedSaves(): Promise<ReplacedSave[]> {
    const read = async (setAsideAt: number): Promise<ReplacedSave> => ({
      setAsideAt,
      progress: (await this.records.readReplaced<Progress>(setAsideAt, PROGRESS_RECORD)) ?? createProgress(),
    });
    return Promise.all((await this.records.listReplaced()).map(read));
  }

  private async readSummaries(): Promise<RunSummary[]> {
    const { records } = this;
    const summaries = new Map<string, RunSummary | undefined>();
    for (const name of (await records.names()).filter((each) => each.startsWith(RUN_PREFIX))) {
      const stamp = await records.readStamp(name);
      const record = this.summaries.has(stamp) ? undefined : await records.read<RunRecord>(name);
      summaries.set(stamp, record && !isFinished(record) ? summariseRun(name, record) : this.summaries.get(stamp));
    }
    this.summaries = summaries;
    return [...summaries.values()].filter((summary) => summary !== undefined);
  }

  /** Progress goes first: it is small, and ending a run makes room. */
  private flush(): void {
    const { state } = this;
    state.setState(({ runs }) => ({ runs: this.pending.applyToRuns(runs) }));
    void this.enqueue(async () => {
      await this.flushProgress();
      for (const [name, record] of this.pending.runs) await this.flushRun(name, record);
      if (state.getState().storageProblem) state.setState({ storageProblem: null });
    });
  }

  private async flushProgress(): Promise<void> {
    const { pending } = this;
    const edits = [...pending.edits];
    const ended = [...pending.endedRuns];
    if (edits.length + ended.length === 0) return;
    const checkpoints = [...pending.runs].filter(([name]) => pending.checkpoints.delete(name));
    const applyEdits = (stored = createProgress()): Progress => edits.reduce((edited, edit) => edit(edited), stored);
    const write = async (added: NamedRecord[]): Promise<void> => {
      const progress = await this.records.edit(PROGRESS_RECORD, applyEdits, ended, added);
      pending.edits.splice(0, edits.length);
      for (const name of ended) pending.endedRuns.delete(name);
      for (const [name] of added) pending.runs.delete(name);
      this.state.setState({ progress: pending.applyToProgress(progress) });
    };
    try {
      // A refused checkpoint must not block the progress. It then waits with the other runs.
      await (checkpoints.length > 0 ? write(checkpoints).catch(() => write([])) : write([]));
    } catch (error) {
      if (isUnsound(error)) pending.edits.splice(0, edits.length);
      throw error;
    }
  }

  private async flushRun(name: string, record: RunRecord): Promise<void> {
    const { pending } = this;
    const writeCount = this.writeCounts.get(name) ?? 0;
    const settle = (wasLastRunRefused: boolean): void => {
      if (pending.runs.get(name) === record) pending.runs.delete(name);
      this.state.setState({ wasLastRunRefused });
    };
    try {
      await this.records.put(name, record, writeCount, pending.formerNames.get(name));
    } catch (error) {
      if (isUnsound(error)) settle(true);
      throw error;
    }
    this.writeCounts.set(name, writeCount + 1);
    pending.formerNames.delete(name);
    settle(false);
  }

  /** Writes what is pending first, so that the save which is set aside is whole. */
  private replaceSave(replace: () => Promise<void>): Promise<boolean> {
    this.flush();
    return this.writeAndReload(async () => {
      await replace();
      this.pending = new PendingWrites();
      this.writeCounts.clear();
    });
  }

  /** Also loads before the write, to find out whether a newer version has written meanwhile. */
  private async writeAndReload(write: () => Promise<void>): Promise<boolean> {
    await this.load();
    const isDone = await this.enqueue(write);
    if (isDone) this.state.setState({ storageProblem: null });
    await this.load();
    return isDone;
  }

  /** Resolves to whether the job succeeded. No job runs once a newer version's record has been seen. */
  private enqueue(job: () => Promise<void>): Promise<boolean> {
    return this.jobs.add(async () => {
      if (this.state.getState().storageProblem === 'newer') return false;
      try {
        await job();
        return true;
      } catch (error) {
        const problem = !(error instanceof SaveError) ? 'full' : error.fault === 'newer' ? 'newer' : 'unsound';
        if (problem === 'unsound') console.error(error);
        else this.state.setState({ storageProblem: problem });
        this.onProblem(problem);
        return false;
      }
    });
  }
}
