import { createStore } from 'zustand/vanilla';
import type { Content } from '../../content/catalog';
import { linkWorker } from '../../core/worker-link';
import type { Summary } from '../../save/replay/ghost';
import type { Keyframe } from '../../save/replay/keyframe';
import type { Action } from '../../save/replay/recording';
import type { CheckState } from '../../ui/replay/check-badge';
import type { ReplayCheckJobs } from './check.worker';

const FAILED = 'This replay could not be checked here.';

/** Plays a replay through on a worker, ahead of whoever watches it. */
export class BackgroundCheck {
  readonly state = createStore<CheckState>(() => ({ goodTick: 0, share: 0, verdict: undefined }));
  private readonly worker = new Worker(new URL('./check.worker.ts', import.meta.url), { type: 'module' });
  private readonly ask = linkWorker<ReplayCheckJobs>(this.worker);

  constructor(content: Content, claim: Summary, action: Action) {
    this.run(content, claim, action).catch(() =>
      this.state.setState({ verdict: { isVerified: false, problem: FAILED } }),
    );
  }

  /** Undefined if it has none so early, or has failed. */
  findKeyframeBefore(tick: number): Promise<Keyframe | undefined> {
    return this.ask((jobs) => jobs.findKeyframeBefore(tick)).catch(() => undefined);
  }

  stop(): void {
    this.worker.terminate();
  }

  private async run(content: Content, claim: Summary, action: Action): Promise<void> {
    const { state } = this;
    const [firstTick, lastTick] = [action.segments[0].tick, action.segments.at(-1)!.tick];
    const problem = await this.ask((jobs) => jobs.open(content, claim, action));
    if (problem) state.setState({ verdict: { isVerified: false, isFalse: true, problem } });
    while (!state.getState().verdict) {
      const progress = await this.ask((jobs) => jobs.playOn());
      state.setState({ ...progress, share: (progress.goodTick - firstTick) / Math.max(1, lastTick - firstTick) });
    }
  }
}
