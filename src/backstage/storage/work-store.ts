import { createStore } from 'zustand/vanilla';
import { isSameValue } from '../../content/json-values';
import { merge } from '../../content/packs/merge';
import { JobQueue } from '../../core/job-queue';
import type { Changes, SaveStore } from '../../save/save-store';
import { type EditingState, type EditingStore, listEdited } from '../editing/editing-store';
import type { FileValues } from '../editing/things';
import {
  BINNED_KEY,
  EDITED_KEY,
  FILE_PREFIX,
  fileRecordOf,
  FIRST_NAME,
  historyChanges,
  ICON_PREFIX,
  iconRecordsOf,
  NAME_KEY,
  readFileRecord,
  readHistory,
  recordsUnder,
} from './work-records';

export interface WorkState {
  name: string;
  /** The outlines that came with opened packs, by name. */
  icons: Record<string, string>;
  /** The browser refused the last attempt to read or store the work. */
  hasStorageFailed: boolean;
}

/** Tells the other tabs which keys were written. */
export type TabChannel = Pick<BroadcastChannel, 'postMessage' | 'addEventListener'>;

/** Stores one project's edits and their history as they are made, and merges them with those of other tabs. */
export class WorkStore {
  readonly store = createStore<WorkState>(() => ({ name: FIRST_NAME, icons: {}, hasStorageFailed: false }));
  private readonly jobs = new JobQueue();
  /** Each file as of the last sync with storage: the base of every merge. */
  private agreed: Map<string, unknown>;
  /** Pending writes. Those that fail stay here, and are retried with the next change. */
  private readonly unstoredPaths = new Set<string>();
  private unstoredRecords: Changes = {};
  /** The keys that other tabs have written since. */
  private readonly unreadKeys = new Set<string>();
  private hasReadAll = false;
  private wasSeenStored = false;
  private isAdopting = false;
  private syncsUnderWay = 0;

  constructor(
    private readonly storage: SaveStore,
    private readonly editing: EditingStore,
    private readonly tabs?: TabChannel,
  ) {
    this.agreed = new Map(editing.state.values);
  }

  /** Closing the page now would lose something. */
  get hasUnstored(): boolean {
    return this.syncsUnderWay > 0 || this.unstoredPaths.size + Object.keys(this.unstoredRecords).length > 0;
  }

  /** Restores the last visit's edits, and follows those to come. */
  open(): Promise<void> {
    this.editing.store.subscribe((now, before) => this.follow(now, before));
    this.tabs?.addEventListener('message', ({ data }: MessageEvent<string[]>) => {
      for (const key of data) this.unreadKeys.add(key);
      void this.sync();
    });
    return this.sync();
  }

  whenStored(): Promise<void> {
    return this.jobs.whenIdle();
  }

  rename(name: string): void {
    this.write({ [NAME_KEY]: name });
  }

  keepIcons(outlines: Record<string, string>): void {
    this.write(iconRecordsOf(outlines));
  }

  private write(records: Changes): void {
    Object.assign(this.unstoredRecords, records);
    this.show(records);
    void this.sync();
  }

  private follow(now: EditingState, before: EditingState): void {
    if (this.isAdopting) return;
    for (const path of new Set([...now.values.keys(), ...before.values.keys(), ...before.originals.keys()])) {
      if (now.values.get(path) !== before.values.get(path) || now.originals.get(path) !== before.originals.get(path))
        this.unstoredPaths.add(path);
    }
    Object.assign(this.unstoredRecords, historyChanges(before, now));
    void this.sync();
  }

  private async sync(): Promise<void> {
    await this.jobs.add(async () => {
      this.syncsUnderWay++;
      const hasStorageFailed = await this.exchange().then(
        () => false,
        () => true,
      );
      this.syncsUnderWay--;
      this.store.setState({ hasStorageFailed });
    });
  }

  /** Reads what others wrote, and writes what this tab changed, in one transaction. */
  private async exchange(): Promise<void> {
    if (!this.hasReadAll) for (const key of await this.storage.keys()) this.unreadKeys.add(key);
    const { values, originals } = this.editing.state;
    const [paths, records] = [[...this.unstoredPaths], this.unstoredRecords];
    const isWriting = paths.length + Object.keys(records).length > 0;
    if (!isWriting && this.unreadKeys.size === 0) return void (this.hasReadAll = true);
    const keys = [...new Set([EDITED_KEY, ...this.unreadKeys, ...paths.map((path) => FILE_PREFIX + path)])];
    this.unstoredPaths.clear();
    this.unreadKeys.clear();
    this.unstoredRecords = {};

    const merged = new Map<string, unknown>();
    // An edit takes the project out of the bin, where another tab may have put it.
    const written: Changes = isWriting ? { ...records, [EDITED_KEY]: Date.now(), [BINNED_KEY]: undefined } : {};
    let stored: Changes = {};
    const wasErased = (): boolean => this.wasSeenStored && stored[EDITED_KEY] === undefined;
    try {
      await this.storage.update(keys, (read) => {
        stored = Object.fromEntries(keys.map((key, index) => [key, read[index]]));
        if (wasErased()) return {};
        for (const [path, record] of recordsUnder(FILE_PREFIX, stored)) {
          const original = originals.get(path)?.value;
          merged.set(path, merge(this.agreed.get(path), readFileRecord(path, record, original), values.get(path)));
          if (paths.includes(path)) written[FILE_PREFIX + path] = fileRecordOf(merged.get(path), original);
        }
        return written;
      });
    } catch (error) {
      for (const path of paths) this.unstoredPaths.add(path);
      for (const key of keys) this.unreadKeys.add(key);
      this.unstoredRecords = { ...records, ...this.unstoredRecords };
      throw error;
    }
    if (wasErased()) return isWriting ? this.storeAfresh() : undefined;
    this.wasSeenStored = isWriting || stored[EDITED_KEY] !== undefined;
    if (isWriting) this.tabs?.postMessage(Object.keys(written));
    this.adopt(values, merged, stored);
    this.show({ ...stored, ...records, ...this.unstoredRecords });
  }

  /** For a project that another tab deleted for good, while this one went on editing it. */
  private storeAfresh(): Promise<void> {
    const { state } = this.editing;
    const { name, icons } = this.store.getState();
    this.wasSeenStored = false;
    this.agreed = new Map([...state.originals].map(([path, { value }]) => [path, value]));
    for (const path of listEdited(state)) this.unstoredPaths.add(path);
    const history = historyChanges({ past: [], future: [] }, state);
    this.unstoredRecords = { [NAME_KEY]: name, ...iconRecordsOf(icons), ...history };
    return this.exchange();
  }

  /** `sent` are the values that went into the merge. Edits may have been made since. */
  private adopt(sent: FileValues, merged: FileValues, stored: Changes): void {
    const { values } = this.editing.state;
    const arrived = [...merged].filter(([path, value]) => !isSameValue(value, sent.get(path)));
    for (const [path, value] of merged) this.agreed.set(path, value);
    this.isAdopting = true;
    this.editing.restore(
      new Map(arrived.map(([path, value]) => [path, merge(sent.get(path), value, values.get(path))])),
    );
    if (!this.hasReadAll) {
      const { history, expired } = readHistory(stored);
      this.editing.restoreHistory(history);
      if (Object.keys(expired).length > 0) this.write(expired);
    }
    this.isAdopting = false;
    this.hasReadAll = true;
  }

  private show(records: Changes): void {
    const { name, icons } = this.store.getState();
    const outlines = recordsUnder(ICON_PREFIX, records).map(([icon, outline]) => [icon, String(outline)]);
    this.store.setState({
      name: typeof records[NAME_KEY] === 'string' ? records[NAME_KEY] : name,
      icons: outlines.length > 0 ? { ...icons, ...Object.fromEntries(outlines) } : icons,
    });
  }
}
