import { linkWorker } from '../../core/worker-link';
import { BUNDLED_ICON_NAMES } from '../../ui/add-icons';
import { withinTrialLimit } from './trial-limit';
import type { TrialJobs } from './trial.worker';

/** On a worker of its own, which can be stopped whatever the pack makes it do. */
export async function tryOnWorker(texts: string[]): Promise<string[]> {
  const files = (await import('../loading/content-files')).default;
  const worker = new Worker(new URL('./trial.worker.ts', import.meta.url), { type: 'module' });
  const trial = linkWorker<TrialJobs>(worker)((jobs) => jobs.tryPack(files, BUNDLED_ICON_NAMES, texts));
  return withinTrialLimit(trial, worker);
}
