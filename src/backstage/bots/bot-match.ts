import { createStore } from 'zustand/vanilla';
import type { MeasuredRun } from '../../bots/measured-run';
import { Catalog, type Content } from '../../content/catalog';
import { ticksOf } from '../../core/time';
import { linkWorker, type WorkerLink } from '../../core/worker-link';
import { errorMessage } from '../text';
import type { BotRunJobs } from './bot-runs.worker';
import { type MatchOptions, planMatch, type PlannedRun } from './match-plan';

export interface MatchState {
  chosen: Partial<MatchOptions>;
  /** The same seed, without the edits and with them. */
  pairs: { before: MeasuredRun; after: MeasuredRun }[];
  /** What the latest match was played with. */
  played?: { options: MatchOptions; before: Content; after: Content; pairCount: number };
  isPlaying: boolean;
  error?: string;
}

const MOST_WORKERS = 6;

/** Plays the same seeds on two versions of the content, on workers. Runs are deterministic, so results are cached. */
class BotMatch {
  readonly store = createStore<MatchState>(() => ({
    chosen: {},
    pairs: [],
    isPlaying: false,
  }));
  private readonly known = new WeakMap<Content, Map<string, MeasuredRun>>();
  private workers: Worker[] = [];

  async play(before: Content, after: Content, options: MatchOptions): Promise<void> {
    this.stop();
    const waiting = planMatch(before, after, options);
    const played = { options, before, after, pairCount: waiting.length };
    this.store.setState({ pairs: [], played, isPlaying: true, error: undefined });

    const count = Math.max(1, Math.min(navigator.hardwareConcurrency - 1, MOST_WORKERS, waiting.length));
    const workers = Array.from(
      { length: count },
      () => new Worker(new URL('./bot-runs.worker.ts', import.meta.url), { type: 'module' }),
    );
    this.workers = workers;
    const work = async (ask: WorkerLink<BotRunJobs>): Promise<void> => {
      for (let plan = waiting.shift(); plan; plan = waiting.shift()) {
        const pair = {
          before: await this.run(ask, before, plan.before, options),
          after: await this.run(ask, after, plan.after, options),
        };
        if (this.workers !== workers) return;
        this.store.setState(({ pairs }) => ({ pairs: [...pairs, pair] }));
      }
    };
    const error = await Promise.all(workers.map((worker) => work(linkWorker(worker)))).then(
      () => undefined,
      errorMessage,
    );
    if (this.workers !== workers) return;
    this.store.setState({ error });
    this.stop();
  }

  /** What has been played so far stays. */
  stop(): void {
    for (const worker of this.workers) worker.terminate();
    this.workers = [];
    this.store.setState({ isPlaying: false });
  }

  private async run(
    ask: WorkerLink<BotRunJobs>,
    content: Content,
    { setup, standIn }: PlannedRun,
    { bot, minutes }: MatchOptions,
  ): Promise<MeasuredRun> {
    const runs = this.known.get(content) ?? new Map<string, MeasuredRun>();
    this.known.set(content, runs);
    const key = JSON.stringify([setup, standIn, bot, minutes]);
    const sent = standIn ? { ...content, challenges: new Catalog([standIn]) } : content;
    const run = runs.get(key) ?? (await ask((jobs) => jobs.play(sent, setup, bot, ticksOf(minutes * 60))));
    runs.set(key, run);
    return run;
  }
}

/** One for the page, so that runs and results survive a visit to another tool. */
export const botMatch = new BotMatch();
