import { SECONDS_PER_TICK } from '../../core/time';
import type { GameFlow } from '../flow/game-flow';
import { nextTask } from '../loading/stage-log';
import type { FramePresenter, FrameTime } from '../loop/frame-presenter';
import type { GameLoopRunner } from '../loop/game-loop-runner';

/** Effects and the camera follow this many of the last ticks, so that the frame drawn looks like one of real play. */
const POSED_TICKS = 45;
/** The page gets a turn this often, so that a long advance does not look like a hang. */
const SLICE_MILLISECONDS = 200;
const ONE_TICK: FrameTime = { alpha: 1, playDeltaSeconds: SECONDS_PER_TICK, realDeltaSeconds: SECONDS_PER_TICK };
const NO_TIME: FrameTime = { alpha: 1, playDeltaSeconds: 0, realDeltaSeconds: 0 };

export interface FrameCost {
  tickMs: number;
  /** All the rest of the frame's script: picture, interface, sound and the calls to draw. */
  prepareMs: number;
}

/** Runs ticks as fast as they go, in place of the clock. */
export class FastForward {
  private lastJob: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly runner: GameLoopRunner,
    private readonly flow: GameFlow,
    private readonly presenter: Pick<FramePresenter, 'present'>,
  ) {}

  /** Holds the clock while the job runs, then draws one frame. Jobs wait their turn. */
  takeOver<Result>(job: () => Promise<Result>): Promise<Result> {
    const done = this.lastJob.then(async () => {
      this.runner.setPaused('fast-forward', true);
      try {
        const result = await job();
        await this.flow.whenLoaded();
        this.presenter.present(NO_TIME, 'drawn');
        return result;
      } finally {
        this.runner.setPaused('fast-forward', false);
        this.runner.settle();
      }
    });
    this.lastJob = done.catch(() => undefined);
    return done;
  }

  /** Passes through Intermissions and the closing beat; stops early at a screen that waits for a person. */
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
      if (isHalted || lastTick - state.tick < POSED_TICKS) this.presenter.present(ONE_TICK, 'posed');
      else events.clear();
      if (isHalted) await flow.whenLoaded();
      if (performance.now() - sliceStart > SLICE_MILLISECONDS) {
        await nextTask();
        sliceStart = performance.now();
      }
    }
    while (flow.isInClosingBeat) {
      flow.watch(SECONDS_PER_TICK, false);
      this.presenter.present(ONE_TICK, 'posed');
    }
  }

  /** Plays frames of one tick each, for as long as no screen interrupts. */
  async timeFrames(count: number): Promise<FrameCost[]> {
    const { flow } = this;
    const costs: FrameCost[] = [];
    await flow.whenLoaded();
    while (costs.length < count && flow.screen === 'playing' && !flow.isInClosingBeat) {
      await nextTask();
      const start = performance.now();
      flow.tick();
      const ticked = performance.now();
      this.presenter.present(ONE_TICK, 'drawn');
      // The interface redraws itself in a microtask.
      await Promise.resolve();
      costs.push({ tickMs: ticked - start, prepareMs: performance.now() - ticked });
    }
    return costs;
  }

  /** Lets time pass on a screen that waits: the crowd behind the menus strolls, and ceremonies play out. */
  linger(ticks: number): void {
    for (let tick = 0; tick < ticks; tick++) {
      if (!this.flow.run) this.flow.tick();
      this.presenter.present(ONE_TICK, 'posed');
    }
  }
}
