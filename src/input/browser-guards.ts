// Keeps the browser's own uses of two controls from throwing a player out of the game.

/** Back and Forward. */
const THUMB_BUTTONS = new Set([3, 4]);

interface LockableKeyboard {
  keyboard?: { lock?(codes: string[]): Promise<void> };
}

/** On every screen: a button bound to Slide is still being pressed as the cards, or the end of the run, come up. */
export function stopThumbNavigation(window: Window): void {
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
