import { PACK_LIMITS } from '../../content/packs/limits';
import { linkWorker } from '../../core/worker-link';
import type { TrialJobs } from './trial.worker';

/** Runs the trial on its own worker, which can be stopped even if the pack hangs it. */
export async function tryOnWorker(iconNames: readonly string[], texts: string[]): Promise<string[]> {
  const files = (await import('../loading/content-files')).default;
  const worker = new Worker(new URL('./trial.worker.ts', import.meta.url), { type: 'module' });
  const trial = linkWorker<TrialJobs>(worker)((jobs) => jobs.tryPack(files, iconNames, texts));
  return withinTrialLimit(trial, worker);
}

/** Resolves to the causes that the trial finds, or to a timeout's. Either way it stops the worker. */
export function withinTrialLimit(trial: Promise<string[]>, worker: Pick<Worker, 'terminate'>): Promise<string[]> {
  const { trialSeconds } = PACK_LIMITS;
  const tooSlow = new Promise<string[]>((resolve) =>
    setTimeout(resolve, trialSeconds * 1000, [`A trial run with it took longer than the limit of ${trialSeconds} s.`]),
  );
  return Promise.race([trial, tooSlow]).finally(() => worker.terminate());
}
