import { expose } from 'comlink';
import { expect, onTestFinished, test, vi } from 'vitest';
import { SaveJobs } from '../../src/app/saving/save-jobs';
import { WORKER_TIMEOUT_MILLISECONDS, WorkerWriter } from '../../src/app/saving/worker-writer';
import { ticksOf } from '../../src/core/time';
import { captureContext, captureRun, recordCapture } from '../../src/save/run/run-capture';
import { MemorySaveStore } from '../../src/save/save-store';
import { playing, savedSeconds, visit } from '../app/visit';
import { play } from '../support/stage';
import { smallFight } from './support';

/** The worker's real jobs, at the other end of a real channel. */
function openWorker(store) {
  const { port1, port2 } = new MessageChannel();
  const jobs = new SaveJobs(() => store);
  const writeRun = vi.spyOn(jobs, 'writeRun');
  expose(jobs, port2);
  onTestFinished(() => port1.close());
  return { port: port1, writeRun };
}

/** Makes an autosave due, and waits for it. */
async function autosave(rig) {
  rig.state().tick += ticksOf(20);
  await rig.play(1);
  await rig.settle();
}

test('a capture gives the record that the main thread would, whatever the run does afterwards', () => {
  const { world, papers, record } = smallFight({ cheats: ['crowd', 'elite', 'cannon', 'fire-hoop'], ticks: 1 });
  const context = structuredClone(captureContext(world, papers));
  let spare;
  for (const cheats of [[], [{ name: 'kill-all' }], [{ name: 'crowd', amount: 5 }]]) {
    play(world, 40, { choice: 0 });
    const capture = captureRun(world, papers, undefined, 1000, spare);
    const posted = structuredClone(capture, { transfer: [capture.entities.buffer] });
    const expected = record();
    play(world, 1, { cheats, choice: 0 });
    expect(recordCapture(posted, context)).toEqual(expected);
    spare = posted.entities.buffer;
  }
});

test("autosaves go to the worker, which is sent each Act's arena once, and the run continues from them", async () => {
  const saves = new MemorySaveStore();
  const { port, writeRun } = openWorker(saves);
  const rig = await playing(saves, { workerWriter: new WorkerWriter('saves', () => port) });
  await autosave(rig);
  await autosave(rig);
  rig.actions.cheat('next-act');
  await rig.play(1);
  rig.state().tick += ticksOf(20);
  await rig.advance(1);
  await rig.settle();
  expect(writeRun.mock.calls.map(([{ context }]) => context !== undefined)).toEqual([true, false, true]);
  const next = await visit(saves);
  await next.continueLatest();
  expect(next.hash()).toBe(rig.hash());
});

const failures = {
  'does not load': (worker) => worker.dispatchEvent(new Event('error')),
  'never answers': () => vi.advanceTimersByTime(WORKER_TIMEOUT_MILLISECONDS),
};

test.each(Object.entries(failures))('a worker that %s costs no save, and is replaced', async (_, fail) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const saves = new MemorySaveStore();
  const broken = Object.assign(new EventTarget(), { postMessage: vi.fn(), terminate: vi.fn() });
  const { port, writeRun } = openWorker(saves);
  const workers = [broken, port];
  const rig = await playing(saves, { workerWriter: new WorkerWriter('saves', () => workers.shift()) });

  const first = autosave(rig);
  await vi.waitUntil(() => broken.postMessage.mock.calls.length > 0);
  fail(broken);
  await first;
  await rig.settle();
  expect((await savedSeconds(rig))[0]).toBeGreaterThan(20);
  expect(broken.terminate).toHaveBeenCalledOnce();

  await autosave(rig);
  expect((await savedSeconds(rig))[0]).toBeGreaterThan(40);
  expect(writeRun).toHaveBeenCalledOnce();
});
