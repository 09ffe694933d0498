import { nextTask } from '../../core/next-task';

/** One stage of loading. Times are in milliseconds. */
export interface StageTiming {
  name: string;
  /** From start to end, waiting included. */
  milliseconds: number;
  /** The longest that our script held the main thread, less its calls into the graphics driver. */
  longestTaskMs: number;
  /** In calls that upload to, compile on or wait for the graphics driver. */
  driverMs: number;
}

export type ProgressListener = (share: number, label: string) => void;

/** The main thread is handed back after this long. */
const SLICE_MS = 8;

/** Cuts loading into short tasks, times each stage and reports progress. */
export class LoadingClock {
  readonly timings: StageTiming[] = [];
  private timing: StageTiming = { name: '', milliseconds: 0, longestTaskMs: 0, driverMs: 0 };
  private taskStart = performance.now();
  private taskDriverMs = 0;
  private doneShare = 0;
  private stageShare = 0;

  constructor(private readonly onProgress: ProgressListener) {}

  /** `share` is the stage's part of the whole bar. */
  async stage<Result>(name: string, share: number, work: () => Promise<Result>): Promise<Result> {
    const start = performance.now();
    this.timing = { name, milliseconds: 0, longestTaskMs: 0, driverMs: 0 };
    this.timings.push(this.timing);
    this.stageShare = share;
    this.report(0);
    const result = await work();
    this.report(1);
    await this.waitFor(nextTask());
    this.doneShare += share;
    this.timing.milliseconds = performance.now() - start;
    return result;
  }

  /** How much of the present stage is done, from 0 to 1. */
  report(share: number): void {
    this.onProgress(Math.min(this.doneShare + this.stageShare * share, 1), this.timing.name);
  }

  /** Call between small steps of work. It yields the main thread once the slice is used up. */
  async yieldIfDue(): Promise<void> {
    if (performance.now() - this.taskStart > SLICE_MS) await this.waitFor(nextTask());
  }

  /** Waiting does not count toward the longest task. */
  async waitFor<Result>(promise: Promise<Result>): Promise<Result> {
    const scriptMs = performance.now() - this.taskStart - this.taskDriverMs;
    this.timing.longestTaskMs = Math.max(this.timing.longestTaskMs, scriptMs);
    const result = await promise;
    this.taskStart = performance.now();
    this.taskDriverMs = 0;
    return result;
  }

  inDriver<Result>(call: () => Result): Result {
    const start = performance.now();
    const result = call();
    const elapsed = performance.now() - start;
    this.taskDriverMs += elapsed;
    this.timing.driverMs += elapsed;
    return result;
  }
}
