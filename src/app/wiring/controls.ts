import type { GameAudio } from '../../audio/game-audio';
import type { Controls, ControlsListener } from '../../input/controls';
import type { MenuNavigator } from '../../ui/navigation/menu-navigator';
import { flashNotice, setNotice } from '../../ui/notices';
import type { UiStore } from '../../ui/store';
import { pressTray } from '../../ui/tray-controls';
import type { GameView } from '../../view/game-view';
import type { GameFlow } from '../flow/game-flow';
import type { Poller } from '../loop/frame-loop';

/** Routes the controls' requests to the flow and the menus. */
export function listenToControls(
  flow: GameFlow,
  store: UiStore,
  menus: MenuNavigator,
  audio: GameAudio,
): ControlsListener {
  return {
    onPause() {
      audio.cue('pause');
      flow.pause();
    },
    onPauseInMenu() {
      if (flow.screen !== 'paused' && flow.screen !== 'replay') flow.pause();
      // Through the Resume button, which is inert under Settings or a question.
      else menus.pressShortcut('pause');
    },
    onShortcut: (shortcut) => menus.pressShortcut(shortcut),
    onTray(press) {
      const cue = pressTray(store, press);
      if (cue) audio.cue(cue);
    },
    onMap: () => flow.toggleMap(),
    onMenu(intent) {
      audio.resume();
      menus.handle(intent);
    },
    onPadNotice: (notice) => flashNotice(store, notice),
  };
}

/** Sets the controls' mode from the screen, polls them and turns the camera. */
export class InputPoller implements Poller {
  constructor(
    private readonly controls: Controls,
    private readonly flow: GameFlow,
    private readonly camera: GameView['camera'],
    private readonly store: UiStore,
  ) {
    // At once, and not on the next frame: only the click that resumes play may capture the mouse.
    let wasLoading = false;
    flow.subscribe(() => {
      controls.setMode(flow.isMapOpen ? 'map' : flow.wantsPlayControls ? 'play' : 'menu');
      // No tick took what was pressed behind the loading screen.
      if (wasLoading) controls.forgetPresses();
      wasLoading = flow.screen === 'loading';
    });
    const copyGlyphs = (): void => store.setState({ glyphs: controls.devices.getState().glyphs });
    controls.devices.subscribe(copyGlyphs);
    copyGlyphs();
  }

  poll(realDeltaSeconds: number): void {
    const { controls, flow } = this;
    controls.poll(realDeltaSeconds);
    const isPlaying = flow.screen === 'playing' && !flow.isMapOpen;
    if (isPlaying) this.camera.look(controls.look.yaw, controls.look.pitch);
    setNotice(this.store, 'look', isPlaying && controls.needsClickToLook && !flow.run?.source.makesOwnChoices);
  }
}
