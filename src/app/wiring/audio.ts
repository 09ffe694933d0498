import type { AudioScene, GameAudio } from '../../audio/game-audio';
import type { SettingsStore } from '../../settings/settings-store';
import type { RunView } from '../../sim/read';
import { setNotice } from '../../ui/notices';
import type { UiStore } from '../../ui/store';
import type { GameFlow } from '../flow/game-flow';
import type { FrameListener } from '../loop/frame-presenter';

function sceneOf({ run, scene, screen, isMapOpen }: GameFlow): AudioScene {
  if (scene?.playback) return screen === 'loading' ? 'loading' : scene.playback.speed > 0 ? 'play' : 'menu';
  if (!run) return 'title';
  if (screen === 'loading') return 'loading';
  if (run.isOver) return 'play';
  return screen === 'playing' && !isMapOpen ? 'play' : 'menu';
}

/** Updates audio from the screen and the settings, and shows a notice while the browser blocks sound. */
export class AudioFrameListener implements FrameListener {
  constructor(
    private readonly audio: GameAudio,
    private readonly flow: GameFlow,
    private readonly camera: { readonly heading: number },
    private readonly store: UiStore,
    private readonly settings: SettingsStore,
  ) {
    audio.applySettings(settings.getState());
    settings.subscribe((changed) => audio.applySettings(changed));
  }

  wait(world: RunView): void {
    this.audio.wait({ world, scene: sceneOf(this.flow), heading: this.camera.heading });
  }

  update(world: RunView): void {
    const { audio } = this;
    audio.update({ world, scene: sceneOf(this.flow), heading: this.camera.heading });
    setNotice(this.store, 'sound', audio.isWithheld && this.settings.getState().masterVolume > 0);
  }
}
