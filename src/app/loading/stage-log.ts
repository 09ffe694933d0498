import type { StageTiming } from '../../ui/store';
import { nextTask } from '../../core/next-task';

/** Times the stages of loading. They also appear among the timings of the browser's profiler. */
export class StageLog {
  private readonly latest = new Map<string, StageTiming>();

  /** The latest timing of every stage so far. */
  get timings(): StageTiming[] {
    return [...this.latest.values()];
  }

  /** Each stage is a task of its own, so that several short ones never add up to a freeze. */
  async run<Result>(name: string, work: () => Result | Promise<Result>): Promise<Result> {
    await nextTask();
    const start = performance.now();
    const result = await work();
    performance.clearMeasures(name);
    this.record({ name, milliseconds: performance.measure(name, { start }).duration });
    return result;
  }

  record(timing: StageTiming): void {
    this.latest.set(timing.name, timing);
  }
}
