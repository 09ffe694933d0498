import { JobQueue } from '../../core/job-queue';
import { nextTask } from '../../core/next-task';
import { SECONDS_PER_TICK } from '../../core/time';
import type { GameFlow } from '../flow/game-flow';
import type { FramePresenter, FrameTime } from '../loop/frame-presenter';
import type { GameLoopRunner } from '../loop/game-loop-runner';

/** Only this many of the last ticks are presented: enough for the final frame to look like real play. */
const PRESENTED_TICKS = 45;
/** Yields to the page this often, so that a long advance does not look like a hang. */
const SLICE_MILLISECONDS = 200;
const ONE_TICK: FrameTime = { alpha: 1, playDeltaSeconds: SECONDS_PER_TICK, realDeltaSeconds: SECONDS_PER_TICK };
const NO_TIME: FrameTime = { alpha: 1, playDeltaSeconds: 0, realDeltaSeconds: 0 };

/** Runs ticks as fast as they go, in place of the clock. */
export class FastForward {
  private readonly jobs = new JobQueue();

  constructor(
    private readonly runner: GameLoopRunner,
    private readonly flow: GameFlow,
    private readonly presenter: Pick<FramePresenter, 'present'>,
  ) {}

  /** Pauses the clock while the job runs, then draws one frame. Jobs run one at a time. */
  takeOver(job: () => Promise<void>): Promise<void> {
    return this.jobs.add(async () => {
      this.runner.setPaused('fast-forward', true);
      try {
        await job();
        await this.flow.whenLoaded();
        this.presenter.present(NO_TIME, 'render');
      } finally {
        this.runner.setPaused('fast-forward', false);
        this.runner.settle();
      }
    });
  }

  /** Continues through Intermissions and the outro; stops early at a screen that waits for a choice. */
  async runTicks(ticks: number): Promise<void> {
    const { flow } = this;
    await flow.whenLoaded();
    const { run } = flow;
    if (!run) return;
    const { state, events } = run.world;
    const lastTick = state.tick + ticks;
    let sliceStart = performance.now();
    while (state.tick < lastTick && flow.run === run && flow.screen === 'playing' && !run.isOver) {
      flow.tick();
      const isHalted = flow.screen !== 'playing' || run.isOver;
      if (isHalted || lastTick - state.tick < PRESENTED_TICKS) this.presenter.present(ONE_TICK, 'update');
      else events.length = 0;
      if (isHalted) await flow.whenLoaded();
      if (performance.now() - sliceStart > SLICE_MILLISECONDS) {
        await nextTask();
        sliceStart = performance.now();
      }
    }
    while (flow.isInOutro) {
      flow.updateOutro(SECONDS_PER_TICK, false);
      this.presenter.present(ONE_TICK, 'update');
    }
  }

  /** Draws frames of one tick each until a screen interrupts, and marks their parts on the profiler's timeline. */
  async playFrames(count: number): Promise<void> {
    const { flow } = this;
    await flow.whenLoaded();
    for (let frame = 0; frame < count && flow.screen === 'playing' && !flow.isInOutro; frame++) {
      await nextTask();
      console.timeStamp('tick');
      flow.tick();
      console.timeStamp('prepare');
      this.presenter.present(ONE_TICK, 'render');
      // The interface redraws itself in a microtask.
      await Promise.resolve();
      console.timeStamp('done');
    }
  }

  /** Advances the presentation and the menu backdrop, but not a run. */
  idle(ticks: number): void {
    for (let tick = 0; tick < ticks; tick++) {
      if (!this.flow.run) this.flow.tick();
      this.presenter.present(ONE_TICK, 'update');
    }
  }
}
