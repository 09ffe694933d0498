import { nextTask } from '../../core/next-task';
import { IndexedDbStore } from '../../save/indexed-db-store';
import { nameNewRun } from '../../save/record-kinds';
import { Recorder } from '../../save/replay/recorder';
import { createPapers, noteArrival, recordRun } from '../../save/run/run-record';
import { SaveRepository } from '../../save/save-repository';
import type { Run } from '../flow/run';
import { WorkerWriter } from './worker-writer';

const DATABASE = 'circussy-one-profile';
const workerWriter = new WorkerWriter(DATABASE);

/** Makes real autosaves into a separate database, each between two marks on the profiler's timeline. */
export async function profileSaves(run: Run, count: number, playOn: () => Promise<void>): Promise<void> {
  const problems: string[] = [];
  const repository = new SaveRepository(new IndexedDbStore(DATABASE), (each) => problems.push(each));
  const name = nameNewRun();
  const papers = createPapers();
  const recorder = (run.recorder ??= new Recorder(run.world, papers));
  await recorder.whenReady();
  // Not measured: in a real run the checkpoint and the first save happen behind the loading screen.
  noteArrival(papers, run.world, run.source.bot);
  repository.writeRun(name, recordRun(run.world, papers, run.source.bot, Date.now()));
  await repository.whenIdle();
  for (let saves = 0; saves < count; saves++) {
    await playOn();
    await nextTask();
    console.timeStamp('save');
    const isWritten = await repository.writeRunElsewhere(name, (writes) => {
      papers.recording = recorder.flush();
      return workerWriter.write(name, writes, run, papers);
    });
    console.timeStamp('saved');
    if (!isWritten) problems.push('the worker did not write it');
  }
  repository.discardRun(name);
  await repository.whenIdle();
  if (problems.length > 0) throw new Error(`A save failed: ${problems[0]}.`);
}
