import { createStore } from 'zustand/vanilla';
import type { BotName } from '../../bots/create-bot';
import type { MeasuredRun } from '../../bots/measured-run';
import { performersInBillingOrder } from '../../content/billing';
import type { Content } from '../../content/catalog';
import { ticksOf } from '../../core/time';
import { linkWorker, type WorkerLink } from '../../core/worker-link';
import type { RunSetup } from '../../sim/state/run';
import { errorMessage } from '../text';
import type { BotRunJobs } from './bot-runs.worker';

export interface MatchOptions {
  bot: BotName;
  /** Undefined takes each in turn. */
  performer: string | undefined;
  /** A tier, counted from 1. */
  show: number | 'sold-out';
  seeds: number;
  minutes: number;
}

export interface MatchState {
  options: MatchOptions;
  /** The same seed, without the edits and with them. */
  pairs: { before: MeasuredRun; after: MeasuredRun }[];
  /** What the latest match was played with. */
  played?: { options: MatchOptions; before: Content; after: Content };
  isPlaying: boolean;
  error?: string;
}

const MOST_WORKERS = 6;

/** The Performers in both versions of the content. */
export function listPerformers(before: Content, after: Content): Content['performers']['list'] {
  return performersInBillingOrder(after).filter(({ id }) => before.performers.has(id));
}

/** Plays the same seeds on two versions of the content, on workers. Runs are deterministic, so results are cached. */
export class BotMatch {
  readonly store = createStore<MatchState>(() => ({
    options: { bot: 'expert', performer: undefined, show: 1, seeds: 4, minutes: 3 },
    pairs: [],
    isPlaying: false,
  }));
  private readonly known = new WeakMap<Content, Map<string, MeasuredRun>>();
  private workers: Worker[] = [];

  async play(before: Content, after: Content): Promise<void> {
    this.stop();
    const { options } = this.store.getState();
    const { show } = options;
    const performers = options.performer ? [options.performer] : listPerformers(before, after).map(({ id }) => id);
    const waiting = Array.from({ length: options.seeds }, (_, index): RunSetup => ({
      seed: String(index + 1),
      performer: performers[index % performers.length],
      ...(show === 'sold-out' ? { tier: 1, mode: show } : { tier: show, mode: 'show' }),
      pool: 'full',
      isInvulnerable: false,
    }));
    this.store.setState({ pairs: [], played: { options, before, after }, isPlaying: true, error: undefined });

    const count = Math.max(1, Math.min(navigator.hardwareConcurrency - 1, MOST_WORKERS, options.seeds));
    const workers = Array.from(
      { length: count },
      () => new Worker(new URL('./bot-runs.worker.ts', import.meta.url), { type: 'module' }),
    );
    this.workers = workers;
    const work = async (ask: WorkerLink<BotRunJobs>): Promise<void> => {
      for (let setup = waiting.shift(); setup; setup = waiting.shift()) {
        const pair = {
          before: await this.run(ask, before, setup, options),
          after: await this.run(ask, after, setup, options),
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
    setup: RunSetup,
    { bot, minutes }: MatchOptions,
  ): Promise<MeasuredRun> {
    const runs = this.known.get(content) ?? new Map<string, MeasuredRun>();
    this.known.set(content, runs);
    const key = JSON.stringify([setup, bot, minutes]);
    const run = runs.get(key) ?? (await ask((jobs) => jobs.play(content, setup, bot, ticksOf(minutes * 60))));
    runs.set(key, run);
    return run;
  }
}
