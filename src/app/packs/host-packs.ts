// A guest keeps the host's packs apart from their own, and plays with them only at an address with `packs=host`.
import type { CarriedPack } from '../../save/carried-packs';
import { IndexedDbStore } from '../../save/indexed-db-store';
import { HOST_PACK_DATABASE, type InstalledPack, PackStore, readInstalledPacks } from '../../save/pack-store';
import type { RoomPapers } from '../../save/run/run-record';
import type { SaveStore } from '../../save/save-store';
import { PackManager, type PackTrial } from './pack-manager';

const ROOM_PREFIX = 'room/';

const keyOf = (code: string, names: readonly string[]): string =>
  `${ROOM_PREFIX}${code}/${JSON.stringify(names.toSorted())}`;

/** One host's are on at a time. Those of other rooms wait for as long as a saved run needs them. */
export class HostPacks {
  constructor(private readonly store: SaveStore = new IndexedDbStore(HOST_PACK_DATABASE)) {}

  /** Each has the checks and the trial of any pack. Resolves to why any was refused. */
  async take(
    code: string,
    packs: readonly CarriedPack[],
    trial: PackTrial,
    savedRooms: readonly RoomPapers[],
  ): Promise<string[]> {
    await this.clearExcept((key) => savedRooms.some((room) => key === keyOf(room.code, room.run.terms.packs)));
    const packStore = new PackStore(this.store);
    const refusals = await new PackManager(packStore, [], trial).addAll(packs);
    const names = packStore.packs.map(({ name }) => name);
    if (refusals.length === 0) await this.store.update([], () => ({ [keyOf(code, names)]: packStore.packs }));
    return refusals;
  }

  /** Those that a saved run was played with. None if it came from another browser, or was played with the player's own. */
  async find({ code, packs, run }: RoomPapers): Promise<InstalledPack[]> {
    if (packs !== 'host') return [];
    const [stored] = await this.store.read([keyOf(code, run.terms.packs)]).catch(() => []);
    return readInstalledPacks(Array.isArray(stored) ? stored : []);
  }

  /** For the next visit with `packs=host`. */
  async switchTo(packs: readonly InstalledPack[]): Promise<void> {
    await this.clearExcept((key) => key.startsWith(ROOM_PREFIX));
    const packStore = new PackStore(this.store);
    for (const pack of packs) await packStore.put(pack);
  }

  private async clearExcept(stays: (key: string) => boolean): Promise<void> {
    const keys = (await this.store.keys()).filter((key) => !stays(key));
    await this.store.update([], () => Object.fromEntries(keys.map((key) => [key, undefined])));
  }
}
