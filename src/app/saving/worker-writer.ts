import { transfer } from 'comlink';
import { linkWorker, type WorkerLink } from '../../core/worker-link';
import { type CaptureContext, captureContext, captureRun } from '../../save/run/run-capture';
import type { RunPapers } from '../../save/run/run-record';
import type { Run } from '../flow/run';
import type { SaveJobs } from './save-jobs';

/** A write takes a fraction of a second. Every later save waits for it, so a silent worker must not be waited for long. */
export const WORKER_TIMEOUT_MILLISECONDS = 5000;

const startSaveWorker = (): Worker => new Worker(new URL('./save.worker.ts', import.meta.url), { type: 'module' });

interface RunningWorker {
  worker: Worker;
  ask: WorkerLink<SaveJobs>;
  /** The last that it was sent. */
  context?: CaptureContext;
}

/** Has a worker make, check and store a run's record. One that fails is stopped, and the next write starts another. */
export class WorkerWriter {
  private running: RunningWorker | undefined;
  private spare: ArrayBuffer | undefined;

  constructor(
    private readonly database: string,
    private readonly startWorker = startSaveWorker,
  ) {}

  /** The run is captured before this returns. */
  async write(name: string, writesSoFar: number, { world, source }: Run, papers: RunPapers): Promise<void> {
    const running = (this.running ??= this.start());
    const isKnown = running.context?.arena === world.terrain.arena && running.context.checkpoint === papers.checkpoint;
    const context = isKnown ? undefined : (running.context = captureContext(world, papers));
    const capture = captureRun(world, papers, source.bot, Date.now(), this.spare);
    const write = transfer({ database: this.database, name, writesSoFar, capture, context }, [capture.entities.buffer]);
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      this.spare = await new Promise<ArrayBuffer>((resolve, reject) => {
        timer = setTimeout(() => reject(new Error('The save worker did not answer.')), WORKER_TIMEOUT_MILLISECONDS);
        running.ask((jobs) => jobs.writeRun(write)).then(resolve, reject);
      });
    } catch (error) {
      running.worker.terminate();
      this.running = this.spare = undefined;
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  private start(): RunningWorker {
    const worker = this.startWorker();
    return { worker, ask: linkWorker(worker) };
  }
}
