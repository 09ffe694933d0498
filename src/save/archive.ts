import { createStore } from 'zustand/vanilla';
import { createProgress, type Progress } from './career/progress';
import { nameNewRun, PROGRESS_RECORD, RUN_PREFIX } from './parts';
import { isFinished, type RunRecord, type RunSummary, summariseRun } from './run/run-record';
import { SaveError } from './save-error';
import type { SaveStore } from './save-store';
import { Vault } from './vault';

/** With every one of them a full house, the exported file is still within its limit. */
export const MAX_UNFINISHED_RUNS = 6;

/** `unsound`: the game made a record that failed its own checks, and the last good one stands. */
export type ArchiveProblem = 'full' | 'newer' | 'damaged' | 'unsound';

export interface ArchiveState {
  progress: Progress;
  /** The latest first. */
  runs: readonly RunSummary[];
  hasDamagedCopies: boolean;
  /** Why the last attempt to read or write failed, if it did. */
  obstacle: 'full' | 'newer' | null;
}

export function createArchiveState(): ArchiveState {
  return { progress: createProgress(), runs: [], hasDamagedCopies: false, obstacle: null };
}

/** The latest always stays. A run that never started is nothing to lose; past the limit, the shortest go. */
function findSurplus(runs: readonly RunSummary[]): string[] {
  return runs
    .toSorted((a, b) => b.savedAt - a.savedAt)
    .slice(1)
    .sort((a, b) => b.seconds - a.seconds)
    .filter(({ seconds }, rank) => seconds === 0 || rank + 2 > MAX_UNFINISHED_RUNS)
    .map(({ name }) => name);
}

type Edit = (progress: Progress) => Progress;

/**
 * The player's save, as this tab sees it. Changes show at once and are written behind; what the store will not take
 * lasts for the visit and is offered again with the next write.
 */
export class Archive {
  readonly state = createStore(createArchiveState);
  private readonly vault: Vault;
  private readonly unwrittenEdits: Edit[] = [];
  private readonly unwrittenRuns = new Map<string, { record: RunRecord; replaced: string[] }>();
  private readonly unwrittenRemovals = new Set<string>();
  private readonly writesByRun = new Map<string, number>();
  private lastJob: Promise<unknown> = Promise.resolve();

  constructor(
    store: SaveStore,
    private readonly onProblem: (problem: ArchiveProblem) => void,
  ) {
    this.vault = new Vault(store, () => {
      this.state.setState({ hasDamagedCopies: true });
      onProblem('damaged');
    });
  }

  /** Resolves when everything asked for so far has been written, or refused. */
  async whenIdle(): Promise<void> {
    await this.lastJob;
  }

  /** Takes in whatever other tabs have written. */
  load(): Promise<void> {
    return this.attempt(async () => {
      const stored: RunSummary[] = [];
      const progress = ((await this.vault.read(PROGRESS_RECORD)) as Progress | undefined) ?? createProgress();
      for (const name of (await this.vault.names()).filter((each) => each.startsWith(RUN_PREFIX))) {
        const record = (await this.vault.read(name)) as RunRecord | undefined;
        if (record && !isFinished(record)) stored.push(summariseRun(name, record));
      }
      const hasDamagedCopies = Object.keys(await this.vault.readDamaged()).length > 0;
      this.state.setState({ progress: this.withUnwrittenEdits(progress), hasDamagedCopies });
      const surplus = findSurplus(stored);
      this.listRuns(stored.filter(({ name }) => !surplus.includes(name)));
      if (surplus.length > 0) await this.vault.remove(surplus);
    });
  }

  /** `edit` is pure: it is applied again to whatever the store holds by then. `endedRun` goes in the same step. */
  editProgress(edit: Edit, endedRun?: string): void {
    this.unwrittenEdits.push(edit);
    this.state.setState(({ progress }) => ({ progress: edit(progress) }));
    if (endedRun) {
      for (const name of [endedRun, ...(this.unwrittenRuns.get(endedRun)?.replaced ?? [])])
        this.unwrittenRemovals.add(name);
      this.unwrittenRuns.delete(endedRun);
      this.listRuns(this.state.getState().runs);
    }
    void this.attempt(() => this.flush());
  }

  /** A tab writes only under names that it made itself, so tabs cannot collide. `takenOver` is the run's last name. */
  writeRun(name: string, record: RunRecord, takenOver?: string): void {
    const earlier = takenOver ?? name;
    const replaced = [takenOver ?? [], this.unwrittenRuns.get(earlier)?.replaced ?? []].flat();
    this.unwrittenRuns.delete(earlier);
    this.unwrittenRuns.set(name, { record, replaced });
    this.listRuns(this.state.getState().runs);
    void this.attempt(() => this.flush());
  }

  discardRun(name: string): void {
    this.editProgress((progress) => progress, name);
  }

  /** Undefined when it has gone, as it does when another tab takes it over. */
  async readRun(name: string): Promise<RunRecord | undefined> {
    await this.whenIdle();
    const unwritten = this.unwrittenRuns.get(name)?.record;
    return unwritten ?? ((await this.vault.read(name).catch(() => undefined)) as RunRecord | undefined);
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

  /** False, with nothing changed, if the store would not take them. */
  async replaceAll(records: ReadonlyMap<string, unknown>): Promise<boolean> {
    let isReplaced = false;
    await this.load();
    await this.attempt(async () => {
      await this.vault.replaceAll(records);
      this.unwrittenEdits.length = 0;
      for (const unwritten of [this.unwrittenRuns, this.unwrittenRemovals, this.writesByRun]) unwritten.clear();
      this.state.setState({ obstacle: null });
      isReplaced = true;
    });
    await this.load();
    return isReplaced;
  }

  /** Under names of their own, so that nothing is replaced. False if the store would not take them. */
  async addRuns(runs: readonly RunRecord[]): Promise<boolean> {
    let isAdded = false;
    await this.attempt(async () => {
      for (const run of runs) await this.vault.put(nameNewRun(), run, 0);
      isAdded = true;
    });
    await this.load();
    return isAdded;
  }

  readDamaged(): Promise<Record<string, unknown>> {
    return this.vault.readDamaged();
  }

  async discardDamaged(): Promise<void> {
    await this.attempt(() => this.vault.discardDamaged());
    await this.load();
  }

  /** Progress first: it is small, and ending a run makes room. */
  private async flush(): Promise<void> {
    const edits = [...this.unwrittenEdits];
    const removals = [...this.unwrittenRemovals];
    if (edits.length > 0) {
      const editAll = (stored = createProgress()): Progress => edits.reduce((edited, edit) => edit(edited), stored);
      const progress = await this.vault.edit(PROGRESS_RECORD, editAll, removals);
      this.unwrittenEdits.splice(0, edits.length);
      for (const name of removals) this.unwrittenRemovals.delete(name);
      this.state.setState({ progress: this.withUnwrittenEdits(progress), obstacle: null });
    }
    for (const [name, unwritten] of Array.from(this.unwrittenRuns)) {
      const writes = this.writesByRun.get(name) ?? 0;
      await this.vault.put(name, unwritten.record, writes, unwritten.replaced).catch((error: unknown) => {
        if (!(error instanceof SaveError)) throw error;
        this.unwrittenRuns.delete(name);
        throw error;
      });
      this.writesByRun.set(name, writes + 1);
      if (this.unwrittenRuns.get(name) === unwritten) this.unwrittenRuns.delete(name);
      if (this.state.getState().obstacle) this.state.setState({ obstacle: null });
    }
  }

  /** Jobs run in turn, and none rejects. Once a newer version's record has been seen, none runs at all. */
  private attempt(job: () => Promise<void>): Promise<void> {
    const done = this.lastJob.then(async () => {
      if (this.state.getState().obstacle === 'newer') return;
      try {
        await job();
      } catch (error) {
        const problem = !(error instanceof SaveError) ? 'full' : error.fault === 'newer' ? 'newer' : 'unsound';
        if (problem === 'unsound') console.error(error);
        else this.state.setState({ obstacle: problem });
        this.onProblem(problem);
      }
    });
    this.lastJob = done;
    return done;
  }

  private withUnwrittenEdits(progress: Progress): Progress {
    return this.unwrittenEdits.reduce((edited, edit) => edit(edited), progress);
  }

  private listRuns(stored: readonly RunSummary[]): void {
    const unwritten = [...this.unwrittenRuns];
    const superseded = new Set([
      ...this.unwrittenRemovals,
      ...unwritten.flatMap(([name, { replaced }]) => [name, ...replaced]),
    ]);
    const runs = [
      ...unwritten.map(([name, { record }]) => summariseRun(name, record)),
      ...stored.filter(({ name }) => !superseded.has(name)),
    ];
    this.state.setState({ runs: runs.sort((a, b) => b.savedAt - a.savedAt) });
  }
}
