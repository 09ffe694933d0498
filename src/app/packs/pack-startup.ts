import { IndexedDbStore } from '../../save/indexed-db-store';
import { HOST_PACK_DATABASE, type InstalledPack, PACK_DATABASE, PackStore } from '../../save/pack-store';
import { MemorySaveStore } from '../../save/save-store';

/** One is allowed, because a tab may simply have been closed while it loaded. */
const MAX_UNFINISHED_STARTS = 2;

/** Chooses the packs for this visit, and switches off any that stop the game from starting. */
export class PackStartup {
  /** The packs in use. */
  running: readonly InstalledPack[] = [];
  hasSwitchedOff = false;
  private isStarting = false;

  /** With `areWanted` false the packs are listed, but none is used. */
  constructor(
    readonly packStore: PackStore,
    private readonly areWanted: boolean,
  ) {}

  /** Resolves to the texts of the packs to apply. */
  async begin(): Promise<string[]> {
    await this.packStore.load();
    const on = this.areWanted ? this.packStore.packs.filter(({ isOn }) => isOn) : [];
    if (on.length === 0) return [];
    // Without the count, a pack that hangs the game could never be switched off.
    const unfinished = await this.packStore.noteStart().catch(() => undefined);
    if (unfinished === undefined) return [];
    this.isStarting = true;
    this.running = on;
    if (unfinished >= MAX_UNFINISHED_STARTS) await this.abandon('The game twice failed to finish loading with it.');
    return this.running.map(({ text }) => text);
  }

  /** For each running pack, why the checks left it out. Empty for one that passed. */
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
    if (!this.isStarting) return;
    this.isStarting = false;
    await this.packStore.noteFinish().catch(() => undefined);
  }

  /** Does nothing once the start is finished. */
  async abandon(cause: string): Promise<void> {
    if (!this.isStarting) return;
    await this.noteRefusals(this.running.map(() => [cause]));
    await this.finish();
  }
}

/** A preview uses no installed packs. `?packs=off` starts the game even if a pack breaks it, and `host` with a room's. */
export function createPackStartup(search: string, isPreview: boolean): PackStartup {
  const choice = new URLSearchParams(search).get('packs');
  const database = choice === 'host' ? HOST_PACK_DATABASE : PACK_DATABASE;
  const packStore = new PackStore(isPreview ? new MemorySaveStore() : new IndexedDbStore(database));
  return new PackStartup(packStore, choice !== 'off');
}
