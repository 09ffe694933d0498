// One scenario on stage. This code runs in the preview's frame.
import { createStore } from 'zustand/vanilla';
import type { DebugState } from '../../app/debug/debug-api';
import type { Inspector } from '../../app/debug/inspector';
import { nextTask } from '../../core/next-task';
import { messageOf } from '../words';

export interface ReelState {
  /** Since the scenario was staged. */
  tick: number;
  /** Where it is heading, which is `tick` when it is still. */
  wanted: number;
  game: DebugState;
  error?: string;
}

/** A long seek lets the page draw this often. */
const TICKS_PER_TASK = 30;

/** Playing, stepping and seeking all pass the same ticks one by one, so a tick is the same however it was reached. */
export class Reel {
  readonly store;
  private winding: Promise<void> | undefined;
  private isRetired = false;

  private constructor(
    private readonly game: Inspector,
    readonly scenario: string,
  ) {
    this.store = createStore<ReelState>(() => ({ tick: 0, wanted: 0, game: game.state() }));
  }

  static async open(game: Inspector, scenario: string): Promise<Reel> {
    await game.showScenario(scenario);
    return new Reel(game, scenario);
  }

  get state(): ReelState {
    return this.store.getState();
  }

  /** A seek that is under way turns to the new goal. */
  seek(wanted: number): Promise<void> {
    this.store.setState({ wanted });
    return (this.winding ??= this.wind()
      .catch((error: unknown) => this.store.setState({ error: messageOf(error), wanted: this.state.tick }))
      .finally(() => (this.winding = undefined)));
  }

  /** Another scenario is about to take the stage. */
  retire(): void {
    this.isRetired = true;
  }

  /** The picture with the interface over it, as a PNG. */
  async capture(): Promise<Blob> {
    const { domToCanvas } = await import('modern-screenshot');
    const { overlay, fastForward } = this.game.theatre;
    const screens = await domToCanvas(overlay, { width: innerWidth, height: innerHeight });
    // WebGL keeps a picture only for the task that drew it.
    await fastForward.takeOver(async () => undefined);
    const picture = new OffscreenCanvas(innerWidth, innerHeight);
    const pen = picture.getContext('2d')!;
    for (const layer of [document.querySelector('canvas')!, screens])
      pen.drawImage(layer, 0, 0, innerWidth, innerHeight);
    return picture.convertToBlob();
  }

  private async wind(): Promise<void> {
    const { game, store } = this;
    while (this.state.tick !== this.state.wanted && !this.isRetired) {
      if (this.state.wanted < this.state.tick) {
        await game.showScenario(this.scenario);
        store.setState({ tick: 0 });
      } else await game.theatre.fastForward.takeOver(() => this.passTicks());
      store.setState({ game: game.state() });
    }
  }

  private async passTicks(): Promise<void> {
    const { flow, fastForward } = this.game.theatre;
    for (let passed = 1; this.state.tick < this.state.wanted && !this.isRetired; passed++) {
      if (flow.screen === 'playing' && flow.run) await fastForward.runTicks(1);
      else fastForward.linger(1);
      this.store.setState({ tick: this.state.tick + 1 });
      if (passed % TICKS_PER_TASK === 0) await nextTask();
    }
  }
}
