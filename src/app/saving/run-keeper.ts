import type { Content } from '../../content/catalog';
import { ticksOf } from '../../core/time';
import type { Archive } from '../../save/archive';
import { describeLosses, type OpenedRun, openRun } from '../../save/run/open-run';
import { createPapers, rewindToCheckpoint } from '../../save/run/run-record';
import { SaveError } from '../../save/save-error';
import { flashNotice } from '../../ui/notices';
import type { Screen, UiStore } from '../../ui/store';
import { nextTask } from '../../core/next-task';
import type { GameFlow } from '../flow/game-flow';
import type { Run } from '../flow/run';
import type { Follower } from '../loop/frame-presenter';
import { KeptRun } from './kept-run';

const AUTOSAVE_TICKS = ticksOf(20);
const REVIEW_TICKS = ticksOf(1);
/** A store that has not answered by then does not hold up the title. */
const PATIENCE_MILLISECONDS = 3000;

/** The one object that decides when the save is read and written. A run that it is not given, such as a scenario's, leaves no trace. */
export class RunKeeper implements Follower {
  private kept: KeptRun | undefined;
  private reviewedTick = 0;
  private lastScreen: Screen;
  private readonly firstLoad: Promise<void>;

  constructor(
    private readonly content: Content,
    private readonly archive: Archive,
    private readonly flow: GameFlow,
    private readonly store: UiStore,
    private readonly onFeat: () => void,
  ) {
    this.lastScreen = flow.screen;
    this.firstLoad = archive.load();
    flow.subscribe(() => this.followFlow());
  }

  whenLoaded(): Promise<void> {
    return Promise.race([this.firstLoad, new Promise<void>((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS))]);
  }

  /** A tab that is closed or reloaded is hidden first. One that comes back to the menus takes in what others have done. */
  watchPage(document: Document): void {
    document.addEventListener('visibilitychange', () => {
      if (document.hidden) this.underWay?.save();
      else if (!this.flow.run) void this.archive.load();
    });
  }

  /** Whether the run that was played last waits to be continued. */
  get wasLeftMidRun(): boolean {
    const { runs, progress } = this.archive.state.getState();
    const lastEnd = progress.history.at(0)?.endedAt ?? 0;
    return runs.some(({ seconds, savedAt }) => seconds > 0 && savedAt >= lastEnd);
  }

  /** Call it before the run is staged. */
  keep(run: Run, papers = createPapers(), storedName?: string): void {
    this.kept = new KeptRun(run, papers, this.archive, storedName);
    this.reviewedTick = run.world.state.tick;
    this.store.setState({ aftermath: null, hitch: null });
  }

  /** Undefined if there is a hitch, which the store then holds. Nothing is written. */
  async open(name: string, acceptsLosses: boolean): Promise<OpenedRun | undefined> {
    const halt = (message: string, canGoOn = false): undefined => {
      this.store.setState({ hitch: { run: name, message, canGoOn } });
    };
    const record = await this.archive.readRun(name);
    if (!record) {
      await this.archive.load();
      return halt('This run has been continued or finished in another tab.');
    }
    try {
      const opened = openRun(this.content, record);
      const losses = acceptsLosses ? undefined : describeLosses(opened);
      return losses ? halt(losses, true) : opened;
    } catch (error) {
      if (!(error instanceof SaveError)) throw error;
      return halt(`${error.message} It stays saved.`);
    }
  }

  /** The run on stage as it was on arriving in its Act. */
  openCheckpoint(): OpenedRun | undefined {
    const rewound = this.kept && rewindToCheckpoint(this.kept.record());
    return (
      rewound && openRun(this.content, { ...rewound, papers: { ...rewound.papers, isRetried: true, featsEarned: [] } })
    );
  }

  /** The run on stage is over, or given up. */
  finish(): void {
    const aftermath = this.underWay?.finish();
    if (aftermath) this.store.setState({ aftermath });
  }

  update(): void {
    const kept = this.underWay;
    if (!kept) return;
    const { tick } = kept.run.world.state;
    if (tick - kept.savedTick >= AUTOSAVE_TICKS) kept.save({ isUnhurried: true });
    else if (tick - this.reviewedTick >= REVIEW_TICKS) this.review(kept);
  }

  private get underWay(): KeptRun | undefined {
    return this.kept?.isFinished ? undefined : this.kept;
  }

  private review(kept: KeptRun): void {
    this.reviewedTick = kept.run.world.state.tick;
    const names = kept.creditDiscoveries().map((id) => this.content.feats.get(id).name);
    if (names.length === 0) return;
    flashNotice(this.store, 'feat', names.join(', '));
    this.onFeat();
  }

  /** Saves at every change of screen but a return to play: a pause, a choice, an arrival. */
  private followFlow(): void {
    const { screen, run } = this.flow;
    const { lastScreen } = this;
    this.lastScreen = screen;
    if (this.kept && this.kept.run !== run) {
      this.underWay?.save();
      this.kept = undefined;
      this.store.setState({ aftermath: null });
      void this.archive.load();
    }
    // Checking the save would otherwise share a task with an Act's first frame.
    if (lastScreen === 'loading' && screen !== 'loading') this.archive.holdUntil(nextTask());
    // At once, so that closing the tab during the collapse does not undo a defeat.
    if (run?.isOver) this.finish();
    else if (screen !== lastScreen && screen !== 'loading' && (screen !== 'playing' || lastScreen === 'loading'))
      this.underWay?.save();
  }
}
