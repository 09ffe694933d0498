import { IndexedDbStore } from '../../save/indexed-db-store';
import { PACK_DATABASE, PackStore, type InstalledPack } from '../../save/pack-store';
import { MemorySaveStore } from '../../save/save-store';

/** One is let pass, because a tab may simply have been closed while it loaded. */
const MAX_UNFINISHED_STARTS = 2;

/** The packs of this visit. Whatever they do to one start, a later one comes without them. */
export class PackStartup {
  /** Those that are laid over the content. */
  running: readonly InstalledPack[] = [];
  hasSwitchedOff = false;
  private isUnderWay = false;

  /** With `areWanted` false the packStore is read, and none of it is used. */
  constructor(
    readonly packStore: PackStore,
    private readonly areWanted: boolean,
  ) {}

  /** The texts to lay over the content. */
  async begin(): Promise<string[]> {
    await this.packStore.load();
    const on = this.areWanted ? this.packStore.packs.filter(({ isOn }) => isOn) : [];
    if (on.length === 0) return [];
    // A start that cannot be counted cannot be guarded.
    const unfinished = await this.packStore.noteStart().catch(() => undefined);
    if (unfinished === undefined) return [];
    this.isUnderWay = true;
    this.running = on;
    if (unfinished >= MAX_UNFINISHED_STARTS) await this.abandon('The game twice failed to finish loading with it.');
    return this.running.map(({ text }) => text);
  }

  /** For each running pack, why the checks left it out. Empty for one that is in. */
  async noteRefusals(refusals: readonly string[][]): Promise<void> {
    const tried = this.running;
    this.running = tried.filter((_, index) => refusals[index].length === 0);
    for (const [index, causes] of refusals.entries()) {
      if (causes.length > 0) await this.packStore.turn(tried[index], false, causes).catch(() => undefined);
    }
    if (this.running.length < tried.length) this.hasSwitchedOff = true;
  }

  /** The game is on screen, or has stopped for a reason that is not the packs'. */
  async finish(): Promise<void> {
    if (!this.isUnderWay) return;
    this.isUnderWay = false;
    await this.packStore.noteFinish().catch(() => undefined);
  }

  /** Does nothing once the start is finished. */
  async abandon(cause: string): Promise<void> {
    if (!this.isUnderWay) return;
    await this.noteRefusals(this.running.map(() => [cause]));
    await this.finish();
  }
}

/** A preview shows the author's files alone, and `?packs=off` is a way in that no pack can block. */
export function createPackStartup(search: string, isPreview: boolean): PackStartup {
  const packStore = new PackStore(isPreview ? new MemorySaveStore() : new IndexedDbStore(PACK_DATABASE));
  return new PackStartup(packStore, new URLSearchParams(search).get('packs') !== 'off');
}
