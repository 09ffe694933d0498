import type { Content } from '../../content/catalog';
import { linkWorker } from '../../core/worker-link';
import type { Arena } from '../../sim/arena/arena';
import type { Booking } from '../../sim/arena/generate';
import { FatalError } from '../fatal-error';
import type { LoadingJobs } from './loading.worker';

/** This is the page's first worker, so it is the one that finds out whether there can be any. */
function startWorker(): Worker {
  try {
    return new Worker(new URL('./loading.worker.ts', import.meta.url), { type: 'module' });
  } catch {
    throw new FatalError({ kind: 'no-workers' });
  }
}

/** The main thread's side of the loading worker. */
export class LoadingWorker {
  private readonly ask = linkWorker<LoadingJobs>(startWorker());

  /** The shipped content is sent as its JSON, which is far quicker to copy. A worker that failed fails its next job. */
  setContent(content: Content | string): void {
    this.ask((jobs) => jobs.setContent(content)).catch(() => undefined);
  }

  generateArena(seed: string, actIndex: number, booking: Booking): Promise<Arena> {
    return this.ask((jobs) => jobs.generateArena(seed, actIndex, booking));
  }
}
