import type { PackedContent } from '../../content/packs/load-packs';
import { linkWorker } from '../../core/worker-link';
import type { PackCheckJobs } from './check.worker';

/** Lays the packs over the game's files and checks the result. */
export async function checkOnWorker(
  iconNames: string[],
  packTexts: string[],
  shippedJson: string | undefined,
): Promise<PackedContent> {
  const worker = new Worker(new URL('./check.worker.ts', import.meta.url), { type: 'module' });
  const ask = linkWorker<PackCheckJobs>(worker);
  try {
    const files = (await import('../loading/content-files')).default;
    return await ask((jobs) => jobs.check(files, iconNames, packTexts, shippedJson));
  } finally {
    worker.terminate();
  }
}
