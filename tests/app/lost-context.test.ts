import { expect, it, onTestFinished, vi } from 'vitest';
import { createStore } from 'zustand/vanilla';
import { pauseWhileHidden } from '../../src/app/wiring/page';

it('a context that stays lost brings advice, which goes if it does come back', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const store = createStore(() => ({ notices: [] }));
  const view = {};
  pauseWhileHidden(new EventTarget(), view, { setHidden() {} }, store);
  const noticesAfter = (seconds) => {
    vi.advanceTimersByTime(seconds * 1000);
    return store.getState().notices.map(({ id }) => id);
  };

  view.onContextLost();
  expect(noticesAfter(9)).toEqual(['context-lost']);
  view.onContextRestored();
  expect(noticesAfter(60)).toEqual([]);
  view.onContextLost();
  expect(noticesAfter(11)).toEqual(['context-gone']);
  view.onContextRestored();
  expect(noticesAfter(0)).toEqual([]);
});
