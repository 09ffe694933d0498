import type { Scribe } from '../../save/vault';
import { linkWorker, type WorkerLink } from '../../view/loading/threads';
import type { ScribeJobs } from './scribe.worker';

/** Checks and stores records on a worker, which is fetched for the first of them. */
export function scribeOnWorker(database: string): Scribe {
  let ask: WorkerLink<ScribeJobs> | undefined;
  return {
    put(...write) {
      ask ??= linkWorker(new Worker(new URL('./scribe.worker.ts', import.meta.url), { type: 'module' }));
      return ask((jobs) => jobs.put(database, ...write));
    },
  };
}
