import { IndexedDbStore } from '../../save/indexed-db-store';
import { PACK_DATABASE, PackShelf } from '../../save/pack-shelf';
import { MemorySaveStore } from '../../save/save-store';
import { PackStart } from './pack-start';

/** A preview shows the author's files alone, and `?packs=off` is a way in that no pack can block. */
export function createPackStart(search: string, isRehearsal: boolean): PackStart {
  const shelf = new PackShelf(isRehearsal ? new MemorySaveStore() : new IndexedDbStore(PACK_DATABASE));
  return new PackStart(shelf, new URLSearchParams(search).get('packs') !== 'off');
}
