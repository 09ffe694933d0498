import type { SettingsStore } from '../../settings/settings-store';
import type { World } from '../../sim/world';
import type { GameView } from '../../view/game-view';
import type { GameFlow } from '../flow/game-flow';

export interface FrameTime {
  alpha: number;
  playDeltaSeconds: number;
  realDeltaSeconds: number;
}

/** Something other than the picture that follows the world: the interface, sound, rumble. */
export interface Follower {
  update(world: World, realDeltaSeconds: number): void;
  /** Called instead while an Act loads and its events are held back. */
  wait?(world: World): void;
}

/** `posed` moves the picture's parts on without drawing them. */
export type Picture = 'drawn' | 'posed' | 'untouched';

/** Shows the world and its events to everything that follows it, then clears the events. */
export class FramePresenter {
  /** Something other than a tick has changed what the canvas should show. */
  isStale = true;

  constructor(
    private readonly flow: GameFlow,
    private readonly view: GameView,
    private readonly settings: SettingsStore,
    private readonly followers: readonly Follower[],
  ) {}

  present(time: FrameTime, picture: Picture): void {
    const { show, screen } = this.flow;
    if (!show) return;
    const { world } = show;
    // The events that open an Act wait until there is scenery to show them in.
    if (screen === 'loading' && world.state.phase !== 'intermission') {
      for (const follower of this.followers) follower.wait?.(world);
      return;
    }
    if (screen !== 'loading' && picture !== 'untouched') this.presentPicture(world, time, picture);
    for (const follower of this.followers) follower.update(world, time.realDeltaSeconds);
    world.events.clear();
  }

  private presentPicture(world: World, time: FrameTime, picture: Picture): void {
    const { screen, run } = this.flow;
    this.view.update({
      world,
      // No more ticks come after the last one, so there is nothing to draw between.
      alpha: run?.isOver ? 1 : time.alpha,
      playDeltaSeconds: time.playDeltaSeconds,
      realDeltaSeconds: time.realDeltaSeconds,
      settings: this.settings.getState(),
      mode: screen === 'title' || screen === 'select' ? screen : 'play',
    });
    if (picture !== 'drawn') return;
    this.view.render();
    this.isStale = false;
  }
}
