import { PACK_LIMITS } from '../../content/packs/limits';

/** The causes that a trial finds, or its slowness as the only one. Either way its worker is stopped. */
export function withinTrialLimit(trial: Promise<string[]>, worker: Pick<Worker, 'terminate'>): Promise<string[]> {
  const { trialSeconds } = PACK_LIMITS;
  const tooSlow = new Promise<string[]>((resolve) =>
    setTimeout(resolve, trialSeconds * 1000, [`A trial run with it took longer than the limit of ${trialSeconds} s.`]),
  );
  return Promise.race([trial, tooSlow]).finally(() => worker.terminate());
}
