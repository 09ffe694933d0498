import type { SettingsStore } from '../../save/settings/settings-store';
import type { UiStore } from '../../ui/store';
import type { GameFlow } from '../flow/game-flow';
import type { FramePresenter } from '../loop/frame-presenter';

/** What changes the picture without a tick. It matters only with `manual`, when frames are drawn on demand. */
export function linkRedraws(
  window: Window,
  presenter: FramePresenter,
  flow: GameFlow,
  settings: SettingsStore,
  store: UiStore,
): void {
  const markStale = (): void => {
    presenter.isStale = true;
  };
  window.addEventListener('resize', markStale);
  flow.subscribe(markStale);
  settings.subscribe(markStale);
  store.subscribe((now, before) => {
    if (now.selectedPerformer !== before.selectedPerformer) markStale();
  });
}
