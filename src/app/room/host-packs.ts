// A guest keeps the host's packs apart from their own, and plays with them only at an address with `packs=host`.
import { unpackPacks } from '../../net/pack-parcel';
import { IndexedDbStore } from '../../save/indexed-db-store';
import { HOST_PACK_DATABASE, PackStore } from '../../save/pack-store';
import { loadBundledIcons } from '../../ui/add-icons';
import { PackManager } from '../packs/pack-manager';
import { tryOnWorker } from '../packs/trial-on-worker';

/** In place of an earlier host's. Each has the checks and the trial of any pack. Resolves to why any was refused. */
export async function keepHostPacks(bytes: Uint8Array): Promise<string[]> {
  const packs = await unpackPacks(bytes);
  const store = new IndexedDbStore(HOST_PACK_DATABASE);
  const earlier = await store.keys();
  await store.update([], () => Object.fromEntries(earlier.map((key) => [key, undefined])));
  const manager = new PackManager(new PackStore(store), [], async (texts) =>
    tryOnWorker(await loadBundledIcons(), texts),
  );
  return manager.addAll(packs);
}
