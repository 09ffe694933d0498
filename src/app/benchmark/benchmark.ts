import { h } from 'preact';
import { createStore } from 'zustand/vanilla';
import { ticksOf } from '../../core/time';
import { QUALITIES } from '../../settings/settings';
import type { SettingsStore } from '../../settings/settings-store';
import { BenchmarkScreen, type BenchmarkState } from '../../ui/benchmark/benchmark-screen';
import type { PresetTimes } from '../../ui/benchmark/results';
import type { Run } from '../flow/run';
import type { FrameLoop } from '../loop/frame-loop';
import type { FramePresenter } from '../loop/frame-presenter';
import type { Autosaver } from '../saving/autosaver';
import type { GameParts } from '../scenarios/scenario';
import { ScenarioDriver } from '../scenarios/scenario-driver';
import { FINALE_GATHERING_SECONDS, openFinale } from './finale';
import { PRESET_SECONDS, PresetTimer } from './preset-timer';

/** While the crowd gathers, ticks take this much of each frame. */
const GATHERING_SLICE_MS = 40;

export interface BenchmarkParts extends GameParts {
  frameLoop: FrameLoop;
  presenter: FramePresenter;
  autosaver: Autosaver;
  settings: SettingsStore;
  /** Where it ends if nothing was on show before it. */
  openTitle: () => void;
}

/**
 * Plays a Finale on each preset in turn, and then puts back what was on show. It runs the frames itself, so that no
 * frame cap, game speed, hit-stop or automatic quality has a say.
 */
export class Benchmark {
  private readonly state = createStore<BenchmarkState>(() => ({}));
  private readonly presets: PresetTimes[] = [];
  private timer = new PresetTimer();
  private lastFrameMs = 0;

  constructor(private readonly parts: BenchmarkParts) {}

  async start(): Promise<void> {
    const { flow, view, store, frameLoop, autosaver, settings, openTitle } = this.parts;
    const { scene, run } = flow;
    const resumeSaving = autosaver.setAside();
    const leave = (): void => {
      if (store.getState().benchmarkScreen === null) return;
      frameLoop.substitute = undefined;
      view.autoQuality.applySettings(settings.getState());
      store.setState({ benchmarkScreen: null });
      resumeSaving();
      if (scene) flow.setScene(scene, run !== undefined);
      else openTitle();
    };
    store.setState({ benchmarkScreen: h(BenchmarkScreen, { state: this.state, leave }) });
    frameLoop.substitute = (seconds) => this.wait(seconds);
    await openFinale(new ScenarioDriver(this.parts));
    const finale = flow.run!;
    frameLoop.substitute = (seconds) => this.runFrame(finale, seconds);
  }

  private runFrame(finale: Run, seconds: number): void {
    const { flow, runner } = this.parts;
    if (flow.isMapOpen) flow.toggleMap();
    // A hidden tab pauses the game, and so does a lost context.
    if (runner.isPaused) this.wait(seconds);
    else if (finale.world.state.tick < ticksOf(FINALE_GATHERING_SECONDS)) this.gather(finale);
    else this.timeFrame(finale, seconds);
  }

  private wait(realDeltaSeconds: number): void {
    const { presenter } = this.parts;
    this.timer.interrupt();
    presenter.present({ alpha: 1, playDeltaSeconds: 0, realDeltaSeconds }, presenter.isStale ? 'render' : 'skip');
  }

  private gather({ world }: Run): void {
    const endMs = performance.now() + GATHERING_SLICE_MS;
    while (world.state.tick < ticksOf(FINALE_GATHERING_SECONDS) && performance.now() < endMs) {
      this.parts.flow.tick();
      world.events.length = 0;
    }
    this.wait(0);
  }

  private timeFrame({ world }: Run, realDeltaSeconds: number): void {
    const { flow, runner, presenter, view } = this.parts;
    const quality = QUALITIES[this.presets.length];
    view.autoQuality.applySettings({ quality, resolutionScale: 1 });
    const firstTick = world.state.tick;
    const startMs = performance.now();
    runner.runFrame(realDeltaSeconds, 1, flow);
    const tickedMs = performance.now();
    presenter.present({ alpha: runner.alpha, playDeltaSeconds: runner.playDeltaSeconds, realDeltaSeconds }, 'render');
    const preparedMs = performance.now();
    view.waitForPicture();
    this.timer.add({
      intervalMs: startMs - this.lastFrameMs,
      ticks: world.state.tick - firstTick,
      ticksMs: tickedMs - startMs,
      prepareMs: preparedMs - tickedMs,
      drawingMs: performance.now() - preparedMs,
    });
    this.lastFrameMs = startMs;

    const secondsLeft = Math.ceil((QUALITIES.length - this.presets.length - this.timer.share) * PRESET_SECONDS);
    if (secondsLeft !== this.state.getState().secondsLeft) this.state.setState({ quality, secondsLeft });
    if (this.timer.share < 1) return;
    const { card, width, height } = view.describeOutput();
    this.presets.push({ quality, width, height, ...this.timer.summarise() });
    this.timer = new PresetTimer();
    if (this.presets.length === QUALITIES.length) this.finish(card, world.state.peakEnemies);
  }

  private finish(card: string, enemies: number): void {
    const { flow, frameLoop } = this.parts;
    frameLoop.substitute = (seconds) => this.wait(seconds);
    this.state.setState({ results: { card, browser: navigator.userAgent, enemies, presets: this.presets } });
    flow.pause();
  }
}
