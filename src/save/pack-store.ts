import { z } from 'zod';
import { createStore } from 'zustand/vanilla';
import type { Changes, SaveStore } from './save-store';

export const PACK_DATABASE = 'circussy-one-packs';
/** Those that the player has taken from the hosts of rooms. */
export const HOST_PACK_DATABASE = 'circussy-one-host-packs';

const installedSchema = z.object({
  name: z.string(),
  /** The file as it was imported, so that a later release reads it afresh. */
  text: z.string(),
  summary: z.string(),
  addedAt: z.number(),
  isOn: z.boolean(),
  /** Why the game switched it off. */
  causes: z.array(z.string()),
});

export type InstalledPack = z.output<typeof installedSchema>;

export interface PackStoreState {
  /** The oldest first. */
  packs: readonly InstalledPack[];
  /** Those that were removed or replaced, the newest first. They stay until the player erases them. */
  removed: readonly InstalledPack[];
  isUnreadable: boolean;
}

const PACK_PREFIX = 'pack/';
const REMOVED_PREFIX = 'removed/';
const STARTS_KEY = 'unfinished-starts';

const removedKeyOf = ({ addedAt, name }: InstalledPack): string => `${REMOVED_PREFIX}${addedAt}/${name}`;

/** The oldest first, without any that is damaged. */
export function readInstalledPacks(stored: readonly unknown[]): InstalledPack[] {
  return stored.flatMap((value) => installedSchema.safeParse(value).data ?? []).sort((a, b) => a.addedAt - b.addedAt);
}

/** The content packs installed in this browser, stored separately from the save. Writes reject when storage is full or blocked. */
export class PackStore {
  readonly state = createStore<PackStoreState>(() => ({ packs: [], removed: [], isUnreadable: false }));

  constructor(private readonly store: SaveStore) {}

  get packs(): readonly InstalledPack[] {
    return this.state.getState().packs;
  }

  get removed(): readonly InstalledPack[] {
    return this.state.getState().removed;
  }

  /** Storage that cannot be read gives no packs. */
  async load(): Promise<void> {
    try {
      const keys = await this.store.keys();
      const [packs, removed] = await Promise.all(
        [PACK_PREFIX, REMOVED_PREFIX].map((prefix) => this.readUnder(prefix, keys)),
      );
      this.state.setState({ packs, removed: removed.reverse(), isUnreadable: false });
    } catch {
      this.state.setState({ packs: [], removed: [], isUnreadable: true });
    }
  }

  /** A different pack of the same name moves to `removed`. */
  put(pack: InstalledPack): Promise<void> {
    return this.change(pack.name, (old) => ({
      ...(old && old.text !== pack.text && { [removedKeyOf(old)]: old }),
      [PACK_PREFIX + pack.name]: pack,
    }));
  }

  /** Does nothing if another tab has replaced or removed the pack. */
  turn({ name, text }: InstalledPack, isOn: boolean, causes: string[] = []): Promise<void> {
    return this.change(name, (old) => (old?.text === text ? { [PACK_PREFIX + name]: { ...old, isOn, causes } } : {}));
  }

  remove(name: string): Promise<void> {
    return this.change(name, (old) => ({ ...(old && { [removedKeyOf(old)]: old }), [PACK_PREFIX + name]: undefined }));
  }

  erase(removed: InstalledPack): Promise<void> {
    return this.change(removed.name, () => ({ [removedKeyOf(removed)]: undefined }));
  }

  /** Returns how many starts in a row before this one were never finished. */
  async noteStart(): Promise<number> {
    let unfinished = 0;
    await this.store.update([STARTS_KEY], ([count]) => {
      unfinished = Number(count) || 0;
      return { [STARTS_KEY]: unfinished + 1 };
    });
    return unfinished;
  }

  noteFinish(): Promise<void> {
    return this.store.update([], () => ({ [STARTS_KEY]: undefined }));
  }

  private async readUnder(prefix: string, keys: readonly string[]): Promise<InstalledPack[]> {
    const stored = await this.store.read(keys.filter((key) => key.startsWith(prefix)));
    return readInstalledPacks(stored);
  }

  /** `changesOf` gets the pack that is stored under this name now. */
  private async change(name: string, changesOf: (old: InstalledPack | undefined) => Changes): Promise<void> {
    await this.store.update([PACK_PREFIX + name], ([old]) => changesOf(installedSchema.safeParse(old).data));
    await this.load();
  }
}
