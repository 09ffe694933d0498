import { expose } from 'comlink';
import { IndexedDbStore } from '../../save/indexed-db-store';
import { RecordStore, type RecordWriter } from '../../save/record-store';

/** A worker serves one database. */
let records: RecordStore | undefined;

const jobs = {
  put: (database: string, ...write: Parameters<RecordWriter>): Promise<void> =>
    (records ??= new RecordStore(new IndexedDbStore(database))).put(...write),
};
export type SaveJobs = typeof jobs;

expose(jobs);
