import { expose } from 'comlink';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createWorkerWriter, WORKER_TIMEOUT_MILLISECONDS } from '../../src/app/saving/worker-writer';
import { RecordStore } from '../../src/save/record-store';
import { SaveRepository } from '../../src/save/save-repository';
import { MemorySaveStore } from '../../src/save/save-store';
import { openTab, smallFight } from './support';

const failures = {
  'does not load': (worker) => worker.dispatchEvent(new Event('error')),
  'never answers': () => vi.advanceTimersByTime(WORKER_TIMEOUT_MILLISECONDS),
};

test.each(Object.entries(failures))('a worker that %s costs no save, and is replaced', async (_, fail) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const store = new MemorySaveStore();
  const broken = Object.assign(new EventTarget(), { postMessage: vi.fn(), terminate: vi.fn() });
  const { port1: working, port2 } = new MessageChannel();
  const put = vi.fn((_database, ...write) => new RecordStore(store).put(...write));
  expose({ put }, port2);
  onTestFinished(() => {
    vi.useRealTimers();
    working.close();
  });
  const workers = [broken, working];
  const repository = new SaveRepository(
    store,
    expect.unreachable,
    createWorkerWriter('saves', () => workers.shift()),
  );
  const record = smallFight().record();
  const autosave = (savedAt) => repository.writeRun('run/a', { ...record, savedAt }, undefined, { onWorker: true });

  autosave(1);
  await vi.waitUntil(() => broken.postMessage.mock.calls.length > 0);
  fail(broken);
  await repository.whenIdle();
  expect((await openTab(store)).shown().runs).toMatchObject([{ savedAt: 1 }]);
  expect(broken.terminate).toHaveBeenCalledOnce();

  autosave(2);
  await repository.whenIdle();
  expect((await openTab(store)).shown().runs).toMatchObject([{ savedAt: 2 }]);
  expect(put).toHaveBeenCalledOnce();
});
