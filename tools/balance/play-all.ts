import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { BotName } from '../../src/bots/create-bot';
import type { MeasuredRun } from '../../src/bots/measured-run';
import type { RunSetup } from '../../src/sim/state/run';

export interface RunJob {
  setup: RunSetup;
  bot: BotName;
  lastTick: number;
}

/** The jobs are begun in their order. */
export async function playAll(
  jobs: readonly RunJob[],
  threads: number,
  contentFolder: string | undefined,
  onPlayed: (job: RunJob, run: MeasuredRun) => void,
): Promise<void> {
  const queue = jobs.values();
  const work = async (): Promise<void> => {
    // run.js registers the TypeScript loader in the new thread.
    const worker = new Worker(new URL('../run.js', import.meta.url), {
      argv: ['balance/worker'],
      workerData: contentFolder,
    });
    for (const job of queue) {
      // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a thread's port has no origin
      worker.postMessage(job);
      const [run] = (await once(worker, 'message')) as [MeasuredRun];
      onPlayed(job, run);
    }
    await worker.terminate();
  };
  await Promise.all(Array.from({ length: Math.min(threads, jobs.length) }, work));
}
