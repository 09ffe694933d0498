import { SaveRepository } from '../../save/save-repository';
import { IndexedDbStore } from '../../save/indexed-db-store';
import { createPapers } from '../../save/run/run-record';
import { nextTask } from '../../core/next-task';
import type { Run } from '../flow/run';
import { KeptRun } from './kept-run';
import { createWorkerWriter } from './worker-writer';

const DATABASE = 'circussy-one-rehearsal';
const scribe = createWorkerWriter(DATABASE);

/** Real autosaves, into a database of their own, each between two marks on the profiler's timeline. */
export async function profileSaves(run: Run, count: number, playOn: () => Promise<void>): Promise<void> {
  const problems: string[] = [];
  const repository = new SaveRepository(new IndexedDbStore(DATABASE), (problem) => problems.push(problem), scribe);
  const kept = new KeptRun(run, createPapers(), repository);
  // In a real run the first save is made behind the loading screen, with nobody in the ring.
  kept.save();
  for (let saves = 0; saves < count; saves++) {
    await repository.whenIdle();
    await playOn();
    await nextTask();
    console.timeStamp('save');
    kept.save({ isUnhurried: true });
    await repository.whenIdle();
    console.timeStamp('saved');
  }
  await kept.finish();
  if (problems.length > 0) throw new Error(`A save failed: ${problems[0]}.`);
}
