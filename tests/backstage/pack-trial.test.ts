import { afterEach, expect, test, vi } from 'vitest';
import { tryOnWorker } from '../../src/app/packs/trial-on-worker';
import { PACK_LIMITS } from '../../src/content/packs/limits';

vi.mock('../../src/app/loading/content-files', () => ({ default: [] }));
vi.mock('../../src/ui/add-icons', () => ({ BUNDLED_ICON_NAMES: [] }));
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a pack whose trial never ends is refused at the limit, and its worker is stopped', async () => {
  const terminate = vi.fn();
  const isAsked = new Promise((resolve) => {
    class SilentWorker extends EventTarget {
      postMessage = resolve;
      terminate = terminate;
    }
    vi.stubGlobal('Worker', SilentWorker);
  });
  vi.useFakeTimers();
  const causes = tryOnWorker(['{}']);
  await isAsked;
  await vi.advanceTimersByTimeAsync(PACK_LIMITS.trialSeconds * 1000 - 1);
  expect(terminate).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(await causes).toEqual(['A trial run with it took longer than the limit of 30 s.']);
  expect(terminate).toHaveBeenCalledOnce();
});
