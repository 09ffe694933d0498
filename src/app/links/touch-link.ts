import { setNotice } from '../../ui/notices';
import type { UiStore } from '../../ui/store';

/** On a touch screen with no mouse, says what the game needs. A browser shows a keyboard or a pad only once it is used. */
export function linkTouchNotice(window: Window, store: UiStore): void {
  const hasPointer = (kind: string): boolean => window.matchMedia(`(any-pointer: ${kind})`).matches;
  if (!hasPointer('coarse') || hasPointer('fine')) return;
  setNotice(store, 'touch-only', true);
  const withdraw = (): void => setNotice(store, 'touch-only', false);
  window.addEventListener('gamepadconnected', withdraw);
  window.addEventListener(
    'keydown',
    ({ target }) => {
      // In a text field, the keys may be the screen's own.
      if (!(target instanceof HTMLInputElement)) withdraw();
    },
    { capture: true },
  );
}
