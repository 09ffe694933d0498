import type { UiStore } from '../../ui/store';
import type { GameFlow } from '../flow/game-flow';

/** Tells the interface which screen to show. */
export function linkScreens(flow: GameFlow, store: UiStore): void {
  flow.subscribe(() => {
    const { screen, isMapOpen } = flow;
    const shown = store.getState();
    if (screen !== shown.screen) store.setState({ screen, isMapOpen, isSettingsOpen: false, titlePage: null });
    else if (isMapOpen !== shown.isMapOpen) store.setState({ isMapOpen });
  });
}
