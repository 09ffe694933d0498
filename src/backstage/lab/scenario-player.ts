// Plays and seeks one scenario. This code runs in the preview's frame.
import { createStore } from 'zustand/vanilla';
import type { DebugState } from '../../app/debug/debug-api';
import type { Inspector } from '../../app/debug/inspector';
import { nextTask } from '../../core/next-task';
import { errorMessage } from '../text';

export interface ScenarioPlayerState {
  /** Since the scenario was staged. */
  tick: number;
  /** The tick being sought. It equals `tick` when no seek is running. */
  wanted: number;
  game: DebugState;
  error?: string;
}

/** A long seek lets the page draw this often. */
const TICKS_PER_TASK = 30;

/** Playing, stepping and seeking all pass the same ticks one by one, so a tick is the same however it was reached. */
export class ScenarioPlayer {
  readonly store;
  private seeking: Promise<void> | undefined;
  private isDisposed = false;

  private constructor(
    private readonly game: Inspector,
    readonly scenario: string,
  ) {
    this.store = createStore<ScenarioPlayerState>(() => ({ tick: 0, wanted: 0, game: game.state() }));
  }

  static async open(game: Inspector, scenario: string): Promise<ScenarioPlayer> {
    await game.showScenario(scenario);
    return new ScenarioPlayer(game, scenario);
  }

  get state(): ScenarioPlayerState {
    return this.store.getState();
  }

  /** A seek that is under way turns to the new goal. */
  seek(wanted: number): Promise<void> {
    this.store.setState({ wanted });
    return (this.seeking ??= this.runSeek()
      .catch((error: unknown) => this.store.setState({ error: errorMessage(error), wanted: this.state.tick }))
      .finally(() => (this.seeking = undefined)));
  }

  /** Stops any seek, before another scenario is loaded. */
  dispose(): void {
    this.isDisposed = true;
  }

  /** The picture with the interface over it, as a PNG. */
  async capture(): Promise<Blob> {
    const { domToCanvas } = await import('modern-screenshot');
    const { overlay, fastForward } = this.game.parts;
    const screens = await domToCanvas(overlay, { width: innerWidth, height: innerHeight });
    // WebGL keeps a picture only for the task that drew it.
    await fastForward.takeOver(async () => undefined);
    const picture = new OffscreenCanvas(innerWidth, innerHeight);
    const ctx = picture.getContext('2d')!;
    for (const layer of [document.querySelector('canvas')!, screens])
      ctx.drawImage(layer, 0, 0, innerWidth, innerHeight);
    return picture.convertToBlob();
  }

  private async runSeek(): Promise<void> {
    const { game, store } = this;
    while (this.state.tick !== this.state.wanted && !this.isDisposed) {
      if (this.state.wanted < this.state.tick) {
        await game.showScenario(this.scenario);
        store.setState({ tick: 0 });
      } else await game.parts.fastForward.takeOver(() => this.passTicks());
      store.setState({ game: game.state() });
    }
  }

  private async passTicks(): Promise<void> {
    const { flow, fastForward } = this.game.parts;
    for (let passed = 1; this.state.tick < this.state.wanted && !this.isDisposed; passed++) {
      if (flow.screen === 'playing' && flow.run) await fastForward.runTicks(1);
      else fastForward.idle(1);
      this.store.setState({ tick: this.state.tick + 1 });
      if (passed % TICKS_PER_TASK === 0) await nextTask();
    }
  }
}
