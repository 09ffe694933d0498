import type { Content } from '../../content/catalog';
import { nextTask } from '../../core/next-task';
import { ticksOf } from '../../core/time';
import { isDailySetup } from '../../save/career/daily';
import { describeLosses, type OpenedRun, openRun } from '../../save/run/open-run';
import { createPapers, type RunPapers } from '../../save/run/run-record';
import { SaveError } from '../../save/save-error';
import type { SaveRepository } from '../../save/save-repository';
import { describeRulePacks } from '../../ui/career/run-text';
import { flashNotice } from '../../ui/notices';
import type { Screen, UiStore } from '../../ui/store';
import type { GameFlow } from '../flow/game-flow';
import type { Run } from '../flow/run';
import type { FrameListener } from '../loop/frame-presenter';
import { KeptRun } from './kept-run';

const AUTOSAVE_TICKS = ticksOf(20);
const REVIEW_TICKS = ticksOf(1);
/** A store that has not answered by then does not hold up the title. */
const PATIENCE_MILLISECONDS = 3000;

/** The one object that decides when the save is read and written. A run that it is not given, such as a scenario's, leaves no trace. */
export class Autosaver implements FrameListener {
  private kept: KeptRun | undefined;
  private reviewedTick = 0;
  private lastScreen: Screen;
  private readonly firstLoad: Promise<void>;

  constructor(
    private readonly content: Content,
    private readonly repository: SaveRepository,
    private readonly flow: GameFlow,
    private readonly store: UiStore,
    private readonly onFeat: () => void,
    /** The packs that change the rules in this visit. */
    private readonly rulePacks: readonly string[] = [],
  ) {
    this.lastScreen = flow.screen;
    this.firstLoad = repository.load();
    flow.subscribe(() => this.followFlow());
  }

  whenLoaded(): Promise<void> {
    return Promise.race([this.firstLoad, new Promise<void>((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS))]);
  }

  /** A tab that is closed or reloaded is hidden first. One that comes back to the menus takes in what others have done. */
  watchPage(document: Document): void {
    const reload = (): void => {
      if (!this.flow.run) void this.repository.load();
    };
    document.addEventListener('visibilitychange', () => (document.hidden ? this.underWay?.save() : reload()));
    // Two windows side by side are both visible all the time.
    document.defaultView?.addEventListener('focus', reload);
  }

  /** Whether the run that was played last waits to be continued or retried. */
  get wasLeftMidRun(): boolean {
    const { runs, progress } = this.repository.state.getState();
    const lastEnd = progress.history.at(0)?.endedAt ?? 0;
    return runs.some(({ seconds, awaitsRetry, savedAt }) => (seconds > 0 || awaitsRetry) && savedAt >= lastEnd);
  }

  get isDaily(): boolean {
    return this.kept?.papers.isDaily === true;
  }

  /** Call it before the run is staged. A new run has no papers yet. */
  track(run: Run, papers = this.createPapersFor(run), storedName?: string): void {
    const rulePacks = [...new Set([...papers.rulePacks, ...this.rulePacks])].sort();
    this.kept = new KeptRun(run, { ...papers, rulePacks, awaitsRetry: false }, this.repository, storedName);
    this.reviewedTick = run.world.state.tick;
    this.store.setState({ runResults: null, resumeProblem: null });
  }

  /** Undefined if there is a resumeProblem, which the store then holds. Nothing is written. */
  async open(name: string, acceptsLosses: boolean): Promise<OpenedRun | undefined> {
    const halt = (message: string, canContinue = false): undefined => {
      this.store.setState({ resumeProblem: { run: name, message, canContinue } });
    };
    const record = await this.repository.readRun(name);
    if (!record) {
      await this.repository.load();
      return halt('This run has been continued, finished or discarded in another tab.');
    }
    try {
      const opened = openRun(this.content, record);
      const changes = [describeLosses(opened), this.describeNewRules(opened.papers)].filter(Boolean).join('\n');
      return changes && !acceptsLosses ? halt(changes, true) : opened;
    } catch (error) {
      if (!(error instanceof SaveError)) throw error;
      return halt(`${error.message} It stays saved.`);
    }
  }

  /** After a defeat: the run on stage as it was on arriving in its Act, and the name under which that is stored. */
  openCheckpoint(): { name: string; opened: OpenedRun } | undefined {
    if (!this.kept?.checkpoint) return undefined;
    const [name, record] = this.kept.checkpoint;
    return { name, opened: openRun(this.content, record) };
  }

  /** The run on stage is over, or given up. */
  finish(): void {
    const kept = this.underWay;
    void kept?.finish((runResults) => {
      if (this.kept === kept) this.store.setState({ runResults });
    });
  }

  update(): void {
    const kept = this.underWay;
    if (!kept) return;
    const { tick } = kept.run.world.state;
    if (tick - kept.savedTick >= AUTOSAVE_TICKS) kept.save({ isUnhurried: true });
    else if (tick - this.reviewedTick >= REVIEW_TICKS) void this.review(kept);
  }

  private get underWay(): KeptRun | undefined {
    return this.kept?.isFinished ? undefined : this.kept;
  }

  private describeNewRules(papers: RunPapers): string | undefined {
    const added = this.rulePacks.filter((name) => !papers.rulePacks.includes(name));
    if (added.length === 0) return undefined;
    return `${describeRulePacks(added)}, the rules change: this run would be marked, and its feats and records kept apart.`;
  }

  private createPapersFor({ world }: Run): RunPapers {
    return { ...createPapers(), isDaily: isDailySetup(this.content, world.state.setup, Date.now()) };
  }

  private async review(kept: KeptRun): Promise<void> {
    this.reviewedTick = kept.run.world.state.tick;
    const names = (await kept.creditDiscoveries()).map((id) => this.content.feats.get(id).name);
    if (names.length === 0) return;
    flashNotice(this.store, 'feat', names.join(', '));
    this.onFeat();
  }

  /** Saves every choice, and at every change of screen but a return to play: a pause, an offer, an arrival. */
  private followFlow(): void {
    const { screen, run } = this.flow;
    const { lastScreen } = this;
    this.lastScreen = screen;
    if (this.kept && this.kept.run !== run) {
      // The player was told that it is saved, and another tab may have discarded or taken over the stored copy.
      this.underWay?.save({ isForced: true });
      this.kept = undefined;
      this.store.setState({ runResults: null });
      void this.repository.load();
    }
    // Checking the save would otherwise share a task with an Act's first frame.
    if (lastScreen === 'loading' && screen !== 'loading') this.repository.holdUntil(nextTask());
    const isSavingScreen = screen !== 'loading' && (screen !== 'playing' || lastScreen === 'loading');
    // At once, so that closing the tab during the collapse does not undo a defeat.
    if (run?.isOver) this.finish();
    else if ((screen !== lastScreen && isSavingScreen) || this.underWay?.hasUnsavedChoice) this.underWay?.save();
  }
}
