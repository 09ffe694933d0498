import type { SettingsStore } from '../../settings/settings-store';
import { isOver, type RunView } from '../../sim/read';
import type { GameView } from '../../view/game-view';
import type { GameFlow } from '../flow/game-flow';

export interface FrameTime {
  alpha: number;
  playDeltaSeconds: number;
  realDeltaSeconds: number;
}

/** Reads the world once a frame: the interface, sound, rumble, autosave. */
export interface FrameListener {
  update(runView: RunView, realDeltaSeconds: number): void;
  /** Called instead while an Act loads and its events are held back. */
  wait?(runView: RunView): void;
}

/** `update` advances the view without drawing it. */
export type RenderMode = 'render' | 'update' | 'skip';

/** Passes the world and its events to the view and the listeners, then clears the events. */
export class FramePresenter {
  /** Something other than a tick has changed what the canvas should show. */
  isStale = true;

  constructor(
    private readonly flow: GameFlow,
    private readonly view: GameView,
    private readonly settings: SettingsStore,
    private readonly listeners: readonly FrameListener[],
  ) {}

  present(time: FrameTime, mode: RenderMode): void {
    const { scene, screen } = this.flow;
    if (!scene) return;
    const { world, runView } = scene;
    // The events that open an Act wait until there is scenery to show them in.
    if (screen === 'loading' && world.state.phase !== 'intermission') {
      for (const listener of this.listeners) listener.wait?.(runView);
      return;
    }
    if (screen !== 'loading' && mode !== 'skip') this.updateView(runView, time, mode);
    for (const listener of this.listeners) listener.update(runView, time.realDeltaSeconds);
    world.events.length = 0;
  }

  private updateView(runView: RunView, time: FrameTime, mode: RenderMode): void {
    const { screen, run, scene } = this.flow;
    const settings = this.settings.getState();
    this.view.camera.followsAim = run?.source.bot !== undefined || screen === 'replay';
    this.view.update({
      world: runView,
      // No tick follows the latest, so there is nothing to draw between.
      alpha: isOver(runView) || run?.isStill ? 1 : time.alpha,
      playDeltaSeconds: time.playDeltaSeconds,
      realDeltaSeconds: time.realDeltaSeconds,
      settings: scene?.playback?.isPhotoMode ? { ...settings, showDamageNumbers: false } : settings,
      mode: screen === 'title' || screen === 'select' ? screen : 'play',
    });
    if (mode !== 'render') return;
    this.view.render();
    this.isStale = false;
  }
}
