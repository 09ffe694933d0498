import type { SettingsStore } from '../../settings/settings-store';
import type { UiPresenter } from '../../ui/presenter';
import type { UiFrame } from '../../ui/readers/reader';
import type { UiStore } from '../../ui/store';
import type { GameView } from '../../view/game-view';
import type { GameFlow } from '../flow/game-flow';
import type { FrameListener } from '../loop/frame-presenter';

/** Tells the interface which screen to show. */
export function publishScreen(flow: GameFlow, store: UiStore): void {
  flow.subscribe(() => {
    const { screen, isMapOpen } = flow;
    const shown = store.getState();
    if (screen !== shown.screen) store.setState({ screen, isMapOpen, isSettingsOpen: false, titlePage: null });
    else if (isMapOpen !== shown.isMapOpen) store.setState({ isMapOpen });
  });
}

export function uiListener(presenter: UiPresenter, view: GameView, settings: SettingsStore): FrameListener {
  const project: UiFrame['project'] = (point, out) => view.project(point, out);
  return {
    update: (run, realDeltaSeconds) =>
      presenter.update({
        run,
        realDeltaSeconds,
        alpha: view.alpha,
        cameraHeading: view.camera.heading,
        settings: settings.getState(),
        project,
      }),
  };
}
