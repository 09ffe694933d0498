import { PACK_LIMITS } from '../../content/packs/limits';
import { linkWorker } from '../../view/loading/threads';
import { BUNDLED_ICON_NAMES } from '../../ui/add-icons';
import type { TrialJobs } from './trial.worker';

/** On a worker of its own, which can be stopped whatever the pack makes it do. */
export async function tryOnWorker(texts: string[]): Promise<string[]> {
  const files = (await import('../loading/content-files')).default;
  const worker = new Worker(new URL('./trial.worker.ts', import.meta.url), { type: 'module' });
  const { trialSeconds } = PACK_LIMITS;
  const tooSlow = new Promise<string[]>((resolve) =>
    setTimeout(resolve, trialSeconds * 1000, [`A trial run with it took longer than the limit of ${trialSeconds} s.`]),
  );
  const trial = linkWorker<TrialJobs>(worker)((jobs) => jobs.tryPack(files, BUNDLED_ICON_NAMES, texts));
  return Promise.race([trial, tooSlow]).finally(() => worker.terminate());
}
