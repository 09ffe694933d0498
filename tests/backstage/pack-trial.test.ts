import { afterEach, expect, test, vi } from 'vitest';
import { withinTrialLimit } from '../../src/app/packs/trial-on-worker';
import { PACK_LIMITS } from '../../src/content/packs/limits';

afterEach(() => vi.useRealTimers());

test('a pack whose trial never ends is refused at the limit, and its worker is stopped', async () => {
  const terminate = vi.fn();
  vi.useFakeTimers();
  const causes = withinTrialLimit(new Promise(() => {}), { terminate });
  await vi.advanceTimersByTimeAsync(PACK_LIMITS.trialSeconds * 1000 - 1);
  expect(terminate).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(await causes).toEqual(['A trial run with it took longer than the limit of 30 s.']);
  expect(terminate).toHaveBeenCalledOnce();
});
