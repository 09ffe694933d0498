import { nextTask } from '../../core/next-task';
import { IndexedDbStore } from '../../save/indexed-db-store';
import { nameNewRun } from '../../save/record-kinds';
import { createPapers, noteArrival, recordRun } from '../../save/run/run-record';
import { SaveRepository } from '../../save/save-repository';
import type { Run } from '../flow/run';
import { createWorkerWriter } from './worker-writer';

const DATABASE = 'circussy-one-profile';
const writeOnWorker = createWorkerWriter(DATABASE);

/** Makes real autosaves into a separate database, each between two marks on the profiler's timeline. */
export async function profileSaves(run: Run, count: number, playOn: () => Promise<void>): Promise<void> {
  const problems: string[] = [];
  const repository = new SaveRepository(new IndexedDbStore(DATABASE), (each) => problems.push(each), writeOnWorker);
  const name = nameNewRun();
  const papers = createPapers();
  const save = (onWorker: boolean): Promise<void> => {
    repository.writeRun(name, recordRun(run.world, papers, run.source.bot, Date.now()), undefined, { onWorker });
    return repository.whenIdle();
  };
  // Not measured: in a real run the checkpoint and the first save happen behind the loading screen.
  noteArrival(papers, run.world, run.source.bot);
  await save(false);
  for (let saves = 0; saves < count; saves++) {
    await playOn();
    await nextTask();
    console.timeStamp('save');
    await save(true);
    console.timeStamp('saved');
  }
  repository.discardRun(name);
  await repository.whenIdle();
  if (problems.length > 0) throw new Error(`A save failed: ${problems[0]}.`);
}
