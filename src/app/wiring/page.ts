import type { SettingsStore } from '../../settings/settings-store';
import { setNotice } from '../../ui/notices';
import type { UiStore } from '../../ui/store';
import { watchDrawnSize } from '../../ui/watch-drawn-size';
import type { GameView } from '../../view/game-view';
import type { GameFlow } from '../flow/game-flow';
import type { FramePresenter } from '../loop/frame-presenter';

/** A driver that resets is back within a few seconds. */
const CONTEXT_TIMEOUT_MILLISECONDS = 10_000;

/** Pauses the game while the tab is hidden or the WebGL context is lost. */
export function pauseWhileHidden(document: Document, view: GameView, flow: GameFlow, store: UiStore): void {
  const noteVisibility = (): void => flow.setHidden('hidden', document.hidden);
  document.addEventListener('visibilitychange', noteVisibility);
  noteVisibility();

  // Only the notice changes: the run is still there if the context is restored later.
  const adviseReload = (): void => {
    setNotice(store, 'context-lost', false);
    setNotice(store, 'context-gone', true);
  };
  let timeout: ReturnType<typeof setTimeout> | undefined;
  const noteContext = (isLost: boolean): void => {
    clearTimeout(timeout);
    if (isLost) timeout = setTimeout(adviseReload, CONTEXT_TIMEOUT_MILLISECONDS);
    setNotice(store, 'context-gone', false);
    setNotice(store, 'context-lost', isLost);
    flow.setHidden('context-lost', isLost);
  };
  view.onContextLost = () => noteContext(true);
  view.onContextRestored = () => noteContext(false);
}

/** On a touch screen with no mouse, says what the game needs. A browser shows a keyboard or a pad only once it is used. */
export function warnIfTouchOnly(window: Window, store: UiStore): void {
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

/** Redraws after changes that come without a tick. Only `manual` needs it, since it draws on demand. */
export function redrawOnChange(
  canvas: HTMLCanvasElement,
  presenter: FramePresenter,
  flow: GameFlow,
  settings: SettingsStore,
  store: UiStore,
): void {
  const markStale = (): void => {
    presenter.isStale = true;
  };
  // Not the window's event, which comes a frame before the view learns its new size.
  watchDrawnSize(canvas, markStale);
  flow.subscribe(markStale);
  settings.subscribe(markStale);
  store.subscribe((now, before) => {
    if (now.selectedPerformer !== before.selectedPerformer) markStale();
  });
}
