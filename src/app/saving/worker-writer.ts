import type { RecordWriter } from '../../save/record-store';
import { linkWorker, type WorkerLink } from '../../core/worker-link';
import type { SaveJobs } from './save.worker';

/** Checks and stores records on a worker, which is fetched for the first of them. */
export function createWorkerWriter(database: string): RecordWriter {
  let ask: WorkerLink<SaveJobs> | undefined;
  return {
    put(...write) {
      ask ??= linkWorker(new Worker(new URL('./save.worker.ts', import.meta.url), { type: 'module' }));
      return ask((jobs) => jobs.put(database, ...write));
    },
  };
}
