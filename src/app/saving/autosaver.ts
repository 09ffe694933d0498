import type { Content } from '../../content/catalog';
import { nextTask } from '../../core/next-task';
import { ticksOf } from '../../core/time';
import { isDailySetup } from '../../save/career/daily';
import { listRulePacksOfRun } from '../../save/career/pack-careers';
import type { RunEntry } from '../../save/career/progress';
import { nameNewRun } from '../../save/record-kinds';
import type { NamedRecord } from '../../save/record-store';
import { Recorder } from '../../save/replay/recorder';
import { describeLosses, type OpenedRun, openRun } from '../../save/run/open-run';
import { createPapers, noteArrival, recordRun, type RunPapers, type RunRecord } from '../../save/run/run-record';
import { SaveError } from '../../save/save-error';
import type { SaveRepository } from '../../save/save-repository';
import { describeRulePacks } from '../../ui/career/run-text';
import { flashNotice } from '../../ui/notices';
import type { Screen, UiStore } from '../../ui/store';
import type { GameFlow } from '../flow/game-flow';
import type { Run } from '../flow/run';
import type { FrameListener } from '../loop/frame-presenter';
import { storeDiscoveries, storeFinishedRun } from './credit-run';
import type { WorkerWriter } from './worker-writer';

const AUTOSAVE_TICKS = ticksOf(20);
const FEAT_CHECK_TICKS = ticksOf(1);
/** A store that has not answered by then does not delay the title. */
const LOAD_TIMEOUT_MILLISECONDS = 3000;

interface TrackedRun {
  readonly run: Run;
  readonly papers: RunPapers;
  readonly recordName: string;
  /** The record that it was continued from, which is deleted when its own is first written. */
  formerName: string | undefined;
  lastSave: { tick: number; steps: number; choices: number };
  featCheckTick: number;
  isFinished: boolean;
  /** What a defeat has stored, to retry from. */
  checkpoint?: NamedRecord<RunRecord>;
}

/** Call in the same task as the snapshot is taken, so that the recording ends on it. */
function noteRecording({ run, papers }: TrackedRun): void {
  papers.recording = run.recorder!.flush();
}

/** Decides when the save is read and written. A run that it does not track, such as a scenario's, is never saved. */
export class Autosaver implements FrameListener {
  /** Called once for each run that ends, with its entry in the history. */
  onFinish: (run: Run, entry: RunEntry) => void = () => {};
  private tracked: TrackedRun | undefined;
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
    /** Without one, autosaves are written on this thread like any other save. */
    private readonly workerWriter?: WorkerWriter,
  ) {
    this.lastScreen = flow.screen;
    this.firstLoad = repository.load();
    flow.subscribe(() => this.onFlowChange());
  }

  whenLoaded(): Promise<void> {
    return Promise.race([
      this.firstLoad,
      new Promise<void>((resolve) => setTimeout(resolve, LOAD_TIMEOUT_MILLISECONDS)),
    ]);
  }

  /** Saves when the tab is hidden, as it is before it closes. Outside a run, reloads when the tab comes back. */
  watchPage(document: Document): void {
    const reload = (): void => {
      if (!this.flow.run) void this.repository.load();
    };
    document.addEventListener('visibilitychange', () => (document.hidden ? this.save() : reload()));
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
    return this.tracked?.papers.isDaily === true;
  }

  /** The run under way: its live papers, the name that it is stored under, and how far it has come. */
  get current(): { papers: RunPapers; name: string; tick: number } | undefined {
    const tracked = this.unfinished;
    if (!tracked) return undefined;
    const { papers, formerName, recordName, run } = tracked;
    return { papers, name: formerName ?? recordName, tick: run.world.state.tick };
  }

  isOfRoom(name: string): boolean {
    return this.repository.state.getState().runs.some((run) => run.name === name && run.room);
  }

  /** Call before the run is staged. A new run has no papers yet. */
  track(run: Run, papers = this.createPapersFor(run), formerName?: string): void {
    const { tick, setup } = run.world.state;
    const rulePacks = listRulePacksOfRun(this.content, setup, [...papers.rulePacks, ...this.rulePacks]);
    run.recorder = new Recorder(run.world, papers, run.seat);
    this.tracked = {
      run,
      papers: { ...papers, rulePacks, awaitsRetry: false },
      recordName: nameNewRun(),
      formerName,
      lastSave: { tick, steps: -1, choices: run.choices },
      featCheckTick: tick,
      isFinished: false,
    };
    this.store.setState({ runResults: null, resumeProblem: null });
  }

  /** Lets other scenes be shown in place of the current run. Call the result just before that run is put back. */
  setAside(): () => void {
    const { tracked } = this;
    this.tracked = undefined;
    return () => (this.tracked = tracked);
  }

  /** Undefined if the run cannot simply continue: the UI store's `resumeProblem` then says why. Writes nothing. */
  async open(name: string, acceptsLosses: boolean): Promise<OpenedRun | undefined> {
    const report = (message: string, canContinue = false): undefined => {
      this.store.setState({ resumeProblem: { run: name, message, canContinue } });
    };
    const record = await this.repository.readRun(name);
    if (!record) {
      await this.repository.load();
      return report('This run has been continued, finished or discarded in another tab.');
    }
    try {
      const opened = openRun(this.content, record);
      const changes = this.describeChanges(opened);
      return changes && !acceptsLosses ? report(changes, true) : opened;
    } catch (error) {
      if (!(error instanceof SaveError)) throw error;
      return report(`${error.message} It stays saved.`);
    }
  }

  /** What the player must accept before a saved run goes on. Empty if there is nothing. */
  describeChanges(opened: OpenedRun): string {
    return [describeLosses(opened), this.describeNewRules(opened.papers)].filter(Boolean).join('\n');
  }

  /** After a defeat: the run as it was at the start of its Act, and the name of that record. */
  openCheckpoint(): { name: string; opened: OpenedRun } | undefined {
    if (!this.tracked?.checkpoint) return undefined;
    const [name, record] = this.tracked.checkpoint;
    return { name, opened: openRun(this.content, record) };
  }

  /** Ends the current run, which is over or given up. */
  finish(): void {
    const tracked = this.unfinished;
    if (!tracked) return;
    const { run, papers, recordName, formerName = recordName } = tracked;
    tracked.isFinished = true;
    noteRecording(tracked);
    let entry: RunEntry | undefined;
    tracked.checkpoint = storeFinishedRun(this.repository, run, papers, formerName, (runResults) => {
      entry = runResults.entry;
      if (this.tracked === tracked) this.store.setState({ runResults });
    });
    this.onFinish(run, entry!);
  }

  update(): void {
    const tracked = this.unfinished;
    if (!tracked) return;
    const { tick } = tracked.run.world.state;
    if (tick - tracked.lastSave.tick >= AUTOSAVE_TICKS) void this.autosave(tracked);
    else if (tick - tracked.featCheckTick >= FEAT_CHECK_TICKS) void this.checkFeats(tracked);
  }

  private get unfinished(): TrackedRun | undefined {
    return this.tracked?.isFinished ? undefined : this.tracked;
  }

  /** Writes nothing before the first arena exists or, unless forced, if nothing has happened since the last save. */
  private save({ isForced = false } = {}): void {
    const tracked = this.unfinished;
    if (!tracked) return;
    const { run, papers, recordName, formerName, lastSave } = tracked;
    const hasArrived = noteArrival(papers, run.world, run.source.bot);
    if (!papers.checkpoint || (run.steps === lastSave.steps && !hasArrived && !isForced)) return;
    tracked.lastSave = { tick: run.world.state.tick, steps: run.steps, choices: run.choices };
    tracked.formerName = undefined;
    noteRecording(tracked);
    const record = recordRun(run.world, papers, run.source.bot, Date.now());
    this.repository.writeRun(recordName, record, formerName);
  }

  /** A save in mid-play must not cost a frame. Only this sort goes to the worker, as a closing page would not wait for it. */
  private async autosave(tracked: TrackedRun): Promise<void> {
    const { workerWriter } = this;
    const { run, papers, recordName } = tracked;
    if (!workerWriter || papers.checkpoint?.state.act.index !== run.world.state.act.index) return this.save();
    // `steps` stays, so that a tab which is closed at once still saves for itself.
    tracked.lastSave.tick = run.world.state.tick;
    const isWritten = await this.repository.writeRunElsewhere(recordName, async (writesSoFar) => {
      if (this.unfinished !== tracked) return;
      noteRecording(tracked);
      await workerWriter.write(recordName, writesSoFar, run, papers);
    });
    // A failure repeats here, where its cause can be told.
    if (!isWritten && this.unfinished === tracked) this.save();
  }

  private describeNewRules(papers: RunPapers): string | undefined {
    const added = this.rulePacks.filter((name) => !papers.rulePacks.includes(name));
    if (added.length === 0) return undefined;
    return `${describeRulePacks(added)}, the rules change: this run would be marked, and its feats and records kept apart.`;
  }

  private createPapersFor({ world }: Run): RunPapers {
    return { ...createPapers(), isDaily: isDailySetup(this.content, world.state.setup, Date.now()) };
  }

  private async checkFeats(tracked: TrackedRun): Promise<void> {
    tracked.featCheckTick = tracked.run.world.state.tick;
    const earned = await storeDiscoveries(this.repository, tracked.run, tracked.papers);
    const names = earned.map((id) => this.content.feats.get(id).name);
    if (names.length === 0) return;
    flashNotice(this.store, 'feat', names.join(', '));
    this.onFeat();
  }

  /** Saves every choice, and at every change of screen but a return to play: a pause, an offer, an arrival. */
  private onFlowChange(): void {
    const { screen, run } = this.flow;
    const { lastScreen } = this;
    this.lastScreen = screen;
    if (this.tracked && this.tracked.run !== run) {
      // The player was told that it is saved, and another tab may have discarded or taken over the stored copy.
      this.save({ isForced: true });
      this.tracked = undefined;
      this.store.setState({ runResults: null });
      void this.repository.load();
    }
    // Checking the save would otherwise share a task with an Act's first frame.
    if (lastScreen === 'loading' && screen !== 'loading') this.repository.holdUntil(nextTask());
    const isSavingScreen = screen !== 'loading' && (screen !== 'playing' || lastScreen === 'loading');
    // At once, so that closing the tab during the collapse does not undo a defeat.
    if (run?.isOver) this.finish();
    else if ((screen !== lastScreen && isSavingScreen) || run?.choices !== this.tracked?.lastSave.choices) this.save();
  }
}
