import type { SettingsStore } from '../../settings/settings-store';
import type { UiPresenter } from '../../ui/presenter';
import type { UiFrame } from '../../ui/readers/reader';
import type { GameView } from '../../view/game-view';
import type { Follower } from '../loop/frame-presenter';

export function interfaceFollower(presenter: UiPresenter, view: GameView, settings: SettingsStore): Follower {
  const project: UiFrame['project'] = (point, out) => view.project(point, out);
  return {
    update: (world, realDeltaSeconds) =>
      presenter.update({
        world,
        realDeltaSeconds,
        cameraHeading: view.camera.heading,
        settings: settings.getState(),
        project,
      }),
  };
}
