import { type Remote, wrap } from 'comlink';

export type WorkerLink<Jobs> = <Result>(job: (jobs: Remote<Jobs>) => Promise<Result>) => Promise<Result>;

/** A worker's script did not arrive, or the page may not run it. */
export class WorkerLoadError extends Error {}

/** Runs jobs on a worker. One that fails to load answers nothing, so its jobs are failed here. */
export function linkWorker<Jobs>(worker: Worker): WorkerLink<Jobs> {
  const jobs = wrap<Jobs>(worker);
  const waiting = new Set<(error: Error) => void>();
  let failure: Error | undefined;
  worker.addEventListener('error', () => {
    failure = new WorkerLoadError('A part of the game could not be fetched.');
    for (const reject of waiting) reject(failure);
  });
  // Not a race with one lasting promise, which would keep every result alive.
  return (job) =>
    new Promise((resolve, reject) => {
      if (failure) return reject(failure);
      waiting.add(reject);
      void job(jobs)
        .then(resolve, reject)
        .finally(() => waiting.delete(reject));
    });
}
