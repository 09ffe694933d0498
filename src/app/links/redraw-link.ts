import type { SettingsStore } from '../../settings/settings-store';
import type { UiStore } from '../../ui/store';
import { watchDrawnSize } from '../../ui/watch-drawn-size';
import type { GameFlow } from '../flow/game-flow';
import type { FramePresenter } from '../loop/frame-presenter';

/** What changes the picture without a tick. It matters only with `manual`, when frames are drawn on demand. */
export function linkRedraws(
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
