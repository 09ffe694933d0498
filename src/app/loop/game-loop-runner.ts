import { SECONDS_PER_TICK } from '../../core/time';

export const MAX_CATCH_UP_TICKS = 5;
/** A sum of frame times that should be exactly one tick may fall this far short of it. */
const ROUNDING_SECONDS = 1e-9;

/** Each is raised and withdrawn by its own cause, and play goes on only when none is left. */
export type PauseReason = 'loading' | 'choice' | 'menu' | 'map' | 'hidden' | 'context-lost' | 'manual' | 'fast-forward';

/** One player's menu, map or hidden page must not stop the others. */
const SHARED_PAUSE_REASONS: readonly PauseReason[] = ['loading', 'manual', 'fast-forward'];

export interface Ticker {
  tick(): void;
}

/** The game's one clock: it turns frames of any length into ticks of a fixed one. */
export class GameLoopRunner {
  /** The time of play that the last frame covered. */
  playDeltaSeconds = 0;
  /** Other people play the same run, so there are no hit-stops, and few reasons stop the clock. */
  isShared = false;
  private owedSeconds = 0;
  private frozenSeconds = 0;
  private readonly pauseReasons = new Set<PauseReason>();

  /** How far between the previous tick (0) and the present one (1) to draw. */
  get alpha(): number {
    return this.owedSeconds / SECONDS_PER_TICK;
  }

  get isPaused(): boolean {
    if (this.isShared) return SHARED_PAUSE_REASONS.some((reason) => this.pauseReasons.has(reason));
    return this.pauseReasons.size > 0;
  }

  isPausedBy(reason: PauseReason): boolean {
    return this.pauseReasons.has(reason);
  }

  setPaused(reason: PauseReason, isPaused: boolean): void {
    if (isPaused) this.pauseReasons.add(reason);
    else this.pauseReasons.delete(reason);
  }

  /** Freezes play for this much unpaused time on the wall. Freezes overlap; they do not add up. */
  hitStop(seconds: number): void {
    if (!this.isShared) this.frozenSeconds = Math.max(this.frozenSeconds, seconds);
  }

  /** Ticks were run from outside: draw the latest as it is, and forget any freeze. */
  settle(): void {
    this.owedSeconds = SECONDS_PER_TICK;
    this.frozenSeconds = 0;
  }

  /** A tick may pause the runner, which then runs no more of this frame's ticks. */
  runFrame(realDeltaSeconds: number, gameSpeed: number, ticker: Ticker): void {
    this.playDeltaSeconds = 0;
    if (this.isPaused) return;
    const thawedSeconds = Math.min(this.frozenSeconds, realDeltaSeconds);
    this.frozenSeconds -= thawedSeconds;
    // A replay that is hurried needs more ticks in every frame.
    const mostTicks = Math.max(MAX_CATCH_UP_TICKS, Math.ceil(1.5 * gameSpeed));
    // Time beyond the catch-up limit is dropped, so a slow machine plays slower and never falls ever further behind.
    this.playDeltaSeconds = Math.min((realDeltaSeconds - thawedSeconds) * gameSpeed, mostTicks * SECONDS_PER_TICK);
    if (this.playDeltaSeconds === 0) return;
    this.owedSeconds += this.playDeltaSeconds;
    for (let ticks = 0; ticks < mostTicks && this.isTickDue(); ticks++) {
      this.owedSeconds = Math.max(0, this.owedSeconds - SECONDS_PER_TICK);
      ticker.tick();
    }
    this.owedSeconds = Math.min(this.owedSeconds, SECONDS_PER_TICK);
  }

  private isTickDue(): boolean {
    return !this.isPaused && this.owedSeconds >= SECONDS_PER_TICK - ROUNDING_SECONDS;
  }
}
