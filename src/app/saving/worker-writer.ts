import { linkWorker, type WorkerLink } from '../../core/worker-link';
import type { RecordWriter } from '../../save/record-store';
import type { SaveJobs } from './save.worker';

/** A write takes milliseconds. Every later save waits for it, so a silent worker must not be waited for long. */
export const WORKER_TIMEOUT_MILLISECONDS = 5000;

const startSaveWorker = (): Worker => new Worker(new URL('./save.worker.ts', import.meta.url), { type: 'module' });

/** Checks and stores records on a worker. One that fails or does not answer is stopped, and the next write starts another. */
export function createWorkerWriter(database: string, startWorker = startSaveWorker): RecordWriter {
  let worker: Worker | undefined;
  let link: WorkerLink<SaveJobs>;
  return async (...write) => {
    if (!worker) link = linkWorker((worker = startWorker()));
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      await new Promise((resolve, reject) => {
        timer = setTimeout(() => reject(new Error('The save worker did not answer.')), WORKER_TIMEOUT_MILLISECONDS);
        link((jobs) => jobs.put(database, ...write)).then(resolve, reject);
      });
    } catch (error) {
      worker.terminate();
      worker = undefined;
      throw error;
    } finally {
      clearTimeout(timer);
    }
  };
}
