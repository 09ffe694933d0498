// What the screens know of replays and ghosts, and can ask of them.
import type { ComponentChild } from 'preact';
import type { StoreApi } from 'zustand/vanilla';
import type { Listing, StoredGhost } from '../../save/replay/replay-library';
import type { Standing } from '../../save/replay/standing';

export interface ReplayState {
  /** The latest first. */
  listings: readonly Listing[];
  /** The last attempt to keep a replay failed. */
  isStorageFailing: boolean;
  /** The run on the end screen has a replay. */
  hasFinishedReplay: boolean;
  /** Whom the present run races. It stays for the end screen. */
  race: StoredGhost | null;
  standing: Standing | null;
  /** Over the ghost's head, from -1 to 1 across the picture. */
  ghostTag: { x: number; y: number } | null;
  /** The tab of Records to come back to, after a replay. */
  recordsTab: number;
  /** Shown over the menus. It comes with its own code, on request. */
  screen: ComponentChild;
}

export interface ReplayActions {
  readonly state: StoreApi<ReplayState>;
  /** Reads the list again, since other tabs may have changed it. */
  refresh(): void;
  setKept(id: string, isKept: boolean): void;
  /** One that cannot be replayed opens its details instead. */
  watch(id: string): void;
  showDetails(id: string): void;
  openFile(file: Blob): void;
  /** These two are for the run on the end screen. */
  watchFinished(from: 'start' | 'last-seconds'): void;
  shareFinished(): void;
}
