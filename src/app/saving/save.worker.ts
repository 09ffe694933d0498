import { expose } from 'comlink';
import { IndexedDbStore } from '../../save/indexed-db-store';
import { RecordStore } from '../../save/record-store';

const vaults = new Map<string, RecordStore>();

function put(database: string, ...write: Parameters<RecordStore['put']>): Promise<void> {
  const recordStore = vaults.get(database) ?? new RecordStore(new IndexedDbStore(database));
  vaults.set(database, recordStore);
  return recordStore.put(...write);
}

const jobs = { put };
export type SaveJobs = typeof jobs;

expose(jobs);
