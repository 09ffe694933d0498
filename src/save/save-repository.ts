import { createStore } from 'zustand/vanilla';
import { JobQueue } from '../core/job-queue';
import { PendingWrites, type ProgressEdit } from './pending-writes';
import type { StorageProblem } from '../settings/local-records';
import { createProgress, type Progress } from './career/progress';
import { nameNewRun, PROGRESS_RECORD, RUN_PREFIX } from './record-kinds';
import { isFinished, type RunRecord, type RunSummary, summariseRun } from './run/run-record';
import { SaveError } from './save-error';
import type { SaveStore } from './save-store';
import { type NamedRecord, type RecordWriter, RecordStore } from './record-store';

/** `unsound`: the game made a record that failed its own checks, and the last good one stands. */
export type SaveProblem = StorageProblem | 'damaged' | 'unsound';

export interface SaveState {
  progress: Progress;
  /** The latest first. */
  runs: readonly RunSummary[];
  hasDamagedCopies: boolean;
  /** The save that an import replaced can be brought back. */
  hasReplacedSave: boolean;
  /** The last run that this tab wrote failed its checks, so the store holds an earlier moment of it. */
  wasLastRunRefused: boolean;
  /** Why the last attempt to read or write failed, if it did. */
  storageProblem: StorageProblem | null;
}

/** Runs in which no tick has passed hold nothing, and would pile up. The latest run and the latest checkpoint stay. */
function findUnplayed(runs: readonly RunSummary[]): string[] {
  const isSuperseded = (run: RunSummary): boolean =>
    runs.some((other) => other.savedAt > run.savedAt && (other.awaitsRetry || !run.awaitsRetry));
  return runs.filter((run) => run.seconds === 0 && isSuperseded(run)).map(({ name }) => name);
}

/** The player's save, as this tab sees it. Changes show at once, and are written behind. */
export class SaveRepository {
  readonly state = createStore<SaveState>(() => ({
    progress: createProgress(),
    runs: [],
    hasDamagedCopies: false,
    hasReplacedSave: false,
    wasLastRunRefused: false,
    storageProblem: null,
  }));
  private readonly recordStore: RecordStore;
  private readonly pending = new PendingWrites();
  private readonly jobs = new JobQueue();

  constructor(
    store: SaveStore,
    private readonly onProblem: (problem: SaveProblem) => void,
    /** Writes to the same store from another thread. */
    private readonly farScribe?: RecordWriter,
  ) {
    this.recordStore = new RecordStore(store, () => {
      this.state.setState({ hasDamagedCopies: true });
      onProblem('damaged');
    });
  }

  /** Resolves when everything asked for so far has been written, or refused. */
  whenIdle(): Promise<void> {
    return this.jobs.whenIdle();
  }

  /** What is asked for from now on is written only after `moment`. */
  holdUntil(moment: Promise<void>): void {
    void this.jobs.add(() => moment);
  }

  /** Takes in whatever other tabs have written. */
  async load(): Promise<void> {
    await this.attempt(async () => {
      const { recordStore, pending } = this;
      const stored: RunSummary[] = [];
      const progress = ((await recordStore.read(PROGRESS_RECORD)) as Progress | undefined) ?? createProgress();
      for (const name of (await recordStore.names()).filter((each) => each.startsWith(RUN_PREFIX))) {
        const record = (await recordStore.read(name)) as RunRecord | undefined;
        if (record && !isFinished(record)) stored.push(summariseRun(name, record));
      }
      const hasDamagedCopies = (await recordStore.damagedKeys()).length > 0;
      const hasReplacedSave = await recordStore.hasReplaced();
      const unplayed = findUnplayed(stored);
      this.state.setState({
        progress: pending.layOverProgress(progress),
        runs: pending.layOverRuns(stored.filter(({ name }) => !unplayed.includes(name))),
        hasDamagedCopies,
        hasReplacedSave,
      });
      if (unplayed.length > 0) await recordStore.putAll([], unplayed);
    });
  }

  /**
   * `endedRun` is removed in the same step, and `checkpoint` takes its place. Resolves to the progress that the edit was
   * applied to in the end, which holds what other tabs have stored.
   */
  async editProgress(edit: ProgressEdit, endedRun?: string, checkpoint?: NamedRecord<RunRecord>): Promise<Progress> {
    let basis = this.state.getState().progress;
    this.pending.addEdit((progress) => edit((basis = progress)));
    if (endedRun) this.pending.endRun(endedRun);
    if (checkpoint) this.pending.addCheckpoint(...checkpoint);
    this.state.setState({ progress: edit(basis) });
    this.writeBehind();
    await this.whenIdle();
    return basis;
  }

  /** A tab writes only under names that it made itself, so tabs cannot collide. `takenOver` is the run's last name. */
  writeRun(name: string, record: RunRecord, takenOver?: string): void {
    this.pending.addRun(name, record, takenOver);
    this.writeBehind();
  }

  /** For a save in the middle of play, which must not cost a frame. A closing page would not wait for it. */
  writeRunInBackground(name: string, record: RunRecord, takenOver?: string): void {
    const { farScribe, recordStore } = this;
    this.pending.addRun(name, record, takenOver);
    // An error loses its kind between threads, so a write that fails there is tried here, where it can say why.
    this.writeBehind(
      farScribe && { put: (...write) => farScribe.put(...write).catch(() => recordStore.put(...write)) },
    );
  }

  discardRun(name: string): void {
    this.pending.endRun(name);
    this.writeBehind();
  }

  /** Undefined when it has gone, as it does when another tab takes it over. */
  async readRun(name: string): Promise<RunRecord | undefined> {
    await this.whenIdle();
    return (
      this.pending.findRun(name) ??
      ((await this.recordStore.read(name).catch(() => undefined)) as RunRecord | undefined)
    );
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

  /** The present save is set aside. False, with nothing changed, if the store would not take the records. */
  replaceAll(records: ReadonlyMap<string, unknown>): Promise<boolean> {
    return this.replacing(() => this.recordStore.replaceAll([...records]));
  }

  /** Swaps the present save with the one that was set aside. False, with nothing changed, if the store would not. */
  restoreReplaced(): Promise<boolean> {
    return this.replacing(() => this.recordStore.restoreReplaced());
  }

  async discardReplaced(): Promise<void> {
    await this.reloading(() => this.recordStore.discardReplaced());
  }

  /** As the latest, and under names of their own. False, with nothing changed, if the store would not take them. */
  addRuns(runs: readonly RunRecord[]): Promise<boolean> {
    return this.reloading(() =>
      this.recordStore.putAll(runs.map((run) => [nameNewRun(), { ...run, savedAt: Date.now() }])),
    );
  }

  readDamaged(): Promise<Record<string, unknown>> {
    return this.recordStore.readDamaged();
  }

  async discardDamaged(): Promise<void> {
    await this.reloading(() => this.recordStore.discardDamaged());
  }

  /** Progress first: it is small, and ending a run makes room. */
  private writeBehind(scribe: RecordWriter = this.recordStore): void {
    const { pending, state, recordStore } = this;
    state.setState(({ runs }) => ({ runs: pending.layOverRuns(runs) }));
    void this.attempt(async () => {
      const progress = await pending.writeProgress(recordStore);
      if (progress) state.setState({ progress: pending.layOverProgress(progress) });
      await pending.writeRuns({ put: (...write) => this.noteRefusal(scribe.put(...write)) });
      if (state.getState().storageProblem) state.setState({ storageProblem: null });
    });
  }

  private async noteRefusal(write: Promise<void>): Promise<void> {
    try {
      await write;
      this.state.setState({ wasLastRunRefused: false });
    } catch (error) {
      if (error instanceof SaveError) this.state.setState({ wasLastRunRefused: true });
      throw error;
    }
  }

  /** Writes what is pending first, so that the save which is set aside is whole. */
  private replacing(replace: () => Promise<void>): Promise<boolean> {
    this.writeBehind();
    return this.reloading(async () => {
      await replace();
      this.pending.clear();
    });
  }

  /** Loads first too, to see whether a newer version has written in the meantime. */
  private async reloading(write: () => Promise<void>): Promise<boolean> {
    await this.load();
    const isDone = await this.attempt(write);
    if (isDone) this.state.setState({ storageProblem: null });
    await this.load();
    return isDone;
  }

  /** Jobs run in turn, and resolve to whether they were done. Once a newer version's record has been seen, none runs. */
  private attempt(job: () => Promise<void>): Promise<boolean> {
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
