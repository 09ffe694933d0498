import type { SettingsStore } from '../../settings/settings-store';
import type { AutoQuality } from '../../view/render/auto-quality';
import type { GameFlow } from '../flow/game-flow';
import { FrameLimiter } from './frame-limiter';
import type { FramePresenter, FrameTime, RenderMode } from './frame-presenter';
import type { GameLoopRunner } from './game-loop-runner';
import type { HitStopTrigger } from './hit-stop-trigger';

/** After a stall or a hidden spell, banners and ceremonies carry on from where they were. */
const LONGEST_FRAME_SECONDS = 0.25;
/** Nothing behind a menu needs more, and the menu itself is drawn by the browser at the display's own rate. */
const MENU_FRAMES_PER_SECOND = 30;

export interface Poller {
  poll(realDeltaSeconds: number): void;
}

/** The order of one frame: devices, ticks, then everything that shows the result. */
export class FrameLoop {
  /** While set, it runs on every refresh in place of the game's own frame. */
  substitute: ((elapsedSeconds: number) => void) | undefined;
  private readonly time: FrameTime = { alpha: 0, playDeltaSeconds: 0, realDeltaSeconds: 0 };
  private readonly limiter = new FrameLimiter();
  private secondsSinceFrame = 0;

  constructor(
    private readonly input: Poller,
    private readonly runner: GameLoopRunner,
    private readonly flow: GameFlow,
    private readonly hitStops: HitStopTrigger,
    private readonly presenter: FramePresenter,
    private readonly settings: SettingsStore,
    private readonly autoQuality: Pick<AutoQuality, 'record'>,
  ) {}

  /** Runs on every refresh of the display, until the signal is raised or a frame throws. */
  start(window: Window, stop: AbortSignal, onFailure: (error: unknown) => void): void {
    let lastMilliseconds: number | undefined;
    const onFrame = (milliseconds: number): void => {
      if (stop.aborted) return;
      window.requestAnimationFrame(onFrame);
      const elapsedSeconds = (milliseconds - (lastMilliseconds ?? milliseconds)) / 1000;
      lastMilliseconds = milliseconds;
      try {
        this.refresh(milliseconds, Math.min(elapsedSeconds, LONGEST_FRAME_SECONDS));
      } catch (error) {
        onFailure(error);
      }
    };
    window.requestAnimationFrame(onFrame);
  }

  private refresh(nowMilliseconds: number, elapsedSeconds: number): void {
    // Even when no frame follows: a gamepad has no events, so a short press would be missed.
    this.input.poll(elapsedSeconds);
    if (this.substitute) return this.substitute(elapsedSeconds);
    this.secondsSinceFrame = Math.min(this.secondsSinceFrame + elapsedSeconds, LONGEST_FRAME_SECONDS);
    const rateLimit = this.chooseRateLimit();
    if (!this.limiter.takeFrame(nowMilliseconds, rateLimit)) return;
    this.runFrame(this.secondsSinceFrame);
    // A paused picture, or a hurried one, says little about the cost of play.
    const isHurried = (this.flow.scene?.playback?.speed ?? 1) > 1;
    if (this.runner.playDeltaSeconds > 0 && !isHurried) this.autoQuality.record(this.secondsSinceFrame, rateLimit);
    this.secondsSinceFrame = 0;
  }

  private chooseRateLimit(): number {
    // With `manual`, frames are drawn on demand.
    if (this.runner.isPausedBy('manual')) return Infinity;
    const { screen, isMapOpen, scene } = this.flow;
    const isWatched = screen === 'replay' && (scene!.playback!.speed > 0 || scene!.playback!.isSteered);
    if ((screen !== 'playing' && !isWatched) || isMapOpen) return MENU_FRAMES_PER_SECOND;
    const { frameCap } = this.settings.getState();
    return frameCap === 'off' ? Infinity : frameCap;
  }

  private runFrame(realDeltaSeconds: number): void {
    const { runner, flow, time } = this;
    const { gameSpeed, skipCeremonies } = this.settings.getState();
    const speed = flow.run ? (flow.run.sharedSpeed ?? gameSpeed) : (flow.scene?.playback?.speed ?? 1);
    runner.runFrame(realDeltaSeconds, speed, flow);
    if (flow.run) this.hitStops.update(flow.run.runView);
    flow.updateOutro(realDeltaSeconds, skipCeremonies);
    time.alpha = runner.alpha;
    time.playDeltaSeconds = runner.playDeltaSeconds;
    time.realDeltaSeconds = realDeltaSeconds;
    this.presenter.present(time, this.chooseRenderMode());
  }

  /** With `manual`, nothing moves between one `advance` and the next, so there is seldom anything new to draw. */
  private chooseRenderMode(): RenderMode {
    if (this.runner.isPausedBy('fast-forward')) return 'skip';
    return this.runner.isPausedBy('manual') && !this.presenter.isStale ? 'skip' : 'render';
  }
}
