import { z } from 'zod';
import { createStore } from 'zustand/vanilla';
import type { Changes, SaveStore } from './save-store';

export const PACK_DATABASE = 'circussy-one-packs';

const shelvedSchema = z.object({
  name: z.string(),
  /** The file as it was imported, so that a later release reads it afresh. */
  text: z.string(),
  summary: z.string(),
  addedAt: z.number(),
  isOn: z.boolean(),
  /** Why the game switched it off. */
  causes: z.array(z.string()),
});

export type ShelvedPack = z.output<typeof shelvedSchema>;

const PACK_PREFIX = 'pack/';
const STARTS_KEY = 'unfinished-starts';

/** The content packs that this browser keeps, apart from the save. Writes reject when storage is full or blocked. */
export class PackShelf {
  /** The oldest first. */
  readonly state = createStore<{ packs: readonly ShelvedPack[] }>(() => ({ packs: [] }));

  constructor(private readonly store: SaveStore) {}

  get packs(): readonly ShelvedPack[] {
    return this.state.getState().packs;
  }

  /** A shelf that is out of reach reads as empty. */
  async load(): Promise<void> {
    const stored = await this.store
      .keys()
      .then((keys) => this.store.read(keys.filter((key) => key.startsWith(PACK_PREFIX))))
      .catch(() => []);
    const packs = stored.flatMap((value) => shelvedSchema.safeParse(value).data ?? []);
    this.state.setState({ packs: packs.sort((a, b) => a.addedAt - b.addedAt) });
  }

  /** It replaces one of the same name. */
  put(pack: ShelvedPack): Promise<void> {
    return this.write({ [PACK_PREFIX + pack.name]: pack });
  }

  remove(name: string): Promise<void> {
    return this.write({ [PACK_PREFIX + name]: undefined });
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

  private async write(changes: Changes): Promise<void> {
    await this.store.update([], () => changes);
    await this.load();
  }
}
