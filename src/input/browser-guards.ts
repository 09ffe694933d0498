// Keeps the browser's own uses of some controls from throwing a player out of the game.

/** Back and Forward. */
const THUMB_BUTTONS = new Set([3, 4]);

interface LockableKeyboard {
  keyboard?: { lock?(codes: string[]): Promise<void> };
}

/** Marks the history entry that is there for Back to use up. */
const SPARE_ENTRY = 'spare-for-back';

/**
 * On every screen: a button bound to Slide is still being pressed as the cards, or the end of the run, come up.
 * Firefox navigates even so, when the button comes up. By then Back leads to this same page, and Forward nowhere.
 */
export function stopThumbNavigation(window: Window): void {
  const { history } = window;
  window.addEventListener('mousedown', ({ button }) => {
    if (THUMB_BUTTONS.has(button) && history.state !== SPARE_ENTRY) history.pushState(SPARE_ENTRY, '');
  });
  const stop = (event: MouseEvent): void => {
    if (THUMB_BUTTONS.has(event.button)) event.preventDefault();
  };
  for (const type of ['mousedown', 'mouseup', 'auxclick'] as const)
    window.addEventListener(type, stop, { capture: true });
}

/**
 * Where the browser lends Escape to a fullscreen page, a tap pauses or goes back and only a long press leaves. Elsewhere
 * it leaves at once and the page hears no key, so `onLeft` is the only chance to pause.
 */
export function watchFullscreen({ document, navigator }: Window, onLeft: () => void): void {
  document.addEventListener('fullscreenchange', () => {
    if (document.fullscreenElement) (navigator as LockableKeyboard).keyboard?.lock?.(['Escape']).catch(() => {});
    else onLeft();
  });
}
