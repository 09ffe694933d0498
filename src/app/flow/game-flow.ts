import type { FlowTuning } from '../../content/schemas/config/flow';
import type { Verb } from '../../sim/command';
import type { Screen } from '../../ui/store';
import type { GameLoopRunner, Ticker } from '../loop/game-loop-runner';
import { Run } from './run';
import { Scene } from './scene';

export interface Loader {
  /** Begins the world's next Act if it is in an Intermission, and readies its picture. One call at a time. */
  load(scene: Scene, isForMenus: boolean): Promise<void>;
}

export type Menu = 'title' | 'select';
/** Why nobody can see the game. */
export type HiddenReason = 'hidden' | 'context-lost';

/** Holds the current scene and the pause reasons. The screen is derived from them, so no order of requests can corrupt it. */
export class GameFlow implements Ticker {
  screen: Screen = 'loading';
  scene: Scene | undefined;
  private menu: Menu = 'title';
  private loadsUnderWay = 0;
  private lastLoad: Promise<void> = Promise.resolve();
  private outroSeconds = 0;
  private isOutroOver = false;
  private readonly listeners = new Set<() => void>();

  constructor(
    private readonly runner: GameLoopRunner,
    private readonly loader: Loader,
    private readonly tuning: FlowTuning,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  get run(): Run | undefined {
    return this.scene instanceof Run ? this.scene : undefined;
  }

  /** The run is over, and the defeat or victory animation is playing. */
  get isInOutro(): boolean {
    return this.screen === 'playing' && this.run?.isOver === true;
  }

  get isMapOpen(): boolean {
    return this.runner.isPausedBy('map');
  }

  /** True through an Intermission too, so that the mouse stays captured and a pause asked for there is kept. */
  get wantsPlayControls(): boolean {
    if (this.scene?.playback) return this.scene.playback.isSteered;
    const isInRun = this.screen === 'playing' || (this.screen === 'loading' && this.run !== undefined);
    return isInRun && !this.runner.isPausedBy('menu');
  }

  /** The listener is called at once on every request and change of screen. Returns the unsubscribe function. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Replaces the current scene, even while that is loading. */
  setScene(scene: Scene, startsPaused = false): void {
    this.scene = scene;
    this.menu = 'title';
    this.outroSeconds = 0;
    this.isOutroOver = false;
    this.runner.setPaused('menu', startsPaused);
    this.load(scene);
  }

  /** Into and out of a replay, and within one. A run that is put back is at its end screen again. */
  swapScene(scene: Scene, needsLoading: boolean): void {
    this.scene = scene;
    if (needsLoading) this.load(scene);
    else this.refresh();
  }

  async whenLoaded(): Promise<void> {
    while (this.loadsUnderWay > 0) await this.lastLoad;
  }

  openMenu(menu: Menu): void {
    this.menu = menu;
    this.refresh();
  }

  pause(): void {
    this.scene?.playback?.release();
    if (this.run && !this.run.isOver) this.runner.setPaused('menu', true);
    this.refresh();
  }

  resume(): void {
    if (this.screen === 'paused') this.runner.setPaused('menu', false);
    this.refresh();
  }

  toggleMap(): void {
    this.runner.setPaused('map', !this.isMapOpen);
    this.refresh();
  }

  choose(index: number, verb?: Verb): void {
    if (this.screen === 'level-up' || this.screen === 'reward' || this.screen === 'shop') this.run?.choose(index, verb);
    this.refresh();
  }

  setHidden(reason: HiddenReason, isHidden: boolean): void {
    this.runner.setPaused(reason, isHidden);
    this.refresh();
  }

  tick(): void {
    const { scene } = this;
    if (!scene) return;
    const { state } = scene.world;
    const phaseBefore = state.phase;
    scene.tick();
    if (state.phase === 'intermission') this.load(scene);
    else if (state.phase !== phaseBefore) this.refresh();
  }

  /** Advances the outro by real time. */
  updateOutro(seconds: number, skipsCeremonies: boolean): void {
    if (!this.isInOutro) return;
    const { defeatBeatSeconds, victoryBeatSeconds, skippedBeatSeconds } = this.tuning;
    const fullSeconds = this.run?.world.state.phase === 'victory' ? victoryBeatSeconds : defeatBeatSeconds;
    this.outroSeconds += seconds;
    this.isOutroOver = this.outroSeconds >= (skipsCeremonies ? skippedBeatSeconds : fullSeconds);
    if (this.isOutroOver) this.refresh();
  }

  private load(scene: Scene): void {
    this.loadsUnderWay++;
    this.lastLoad = this.lastLoad.then(async () => {
      if (scene === this.scene) await this.loader.load(scene, !(scene instanceof Run || scene.playback));
      this.loadsUnderWay--;
      this.refresh();
    });
    this.lastLoad.catch(this.onFailure);
    this.refresh();
  }

  refresh(): void {
    const { runner, run } = this;
    runner.isShared = run?.sharedSpeed !== undefined;
    runner.setPaused('loading', this.loadsUnderWay > 0);
    runner.setPaused('choice', run?.isWaitingForChoice === true);
    // A player who returns to the tab finds the pause screen, not a fight under way.
    const isUnseen = runner.isPausedBy('hidden') || runner.isPausedBy('context-lost');
    if (isUnseen && run && !run.isOver && !run.isWaitingForChoice) runner.setPaused('menu', true);
    // A shared run can end behind the pause screen.
    if (runner.isShared && run?.isOver) runner.setPaused('menu', false);
    this.screen = this.findScreen();
    if (this.screen !== 'playing' || run?.isOver) runner.setPaused('map', false);
    for (const listener of this.listeners) listener();
  }

  private findScreen(): Screen {
    const { run } = this;
    if (this.loadsUnderWay > 0 || !this.scene) return 'loading';
    if (!run) return this.scene.playback ? 'replay' : this.menu;
    if (this.runner.isPausedBy('menu')) return 'paused';
    const { phase } = run.world.state;
    const isShown = run.isOver ? this.isOutroOver : run.isWaitingForChoice;
    return isShown && phase !== 'intermission' ? phase : 'playing';
  }
}
