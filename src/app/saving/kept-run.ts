import { creditDiscoveries, creditFinishedRun, describeEntry, measureCredit } from '../../save/career/credit';
import { hasEarned, listNearMisses } from '../../save/career/feats';
import { listRecordsBroken } from '../../save/career/house-records';
import { careerUnder, editCareer } from '../../save/career/pack-careers';
import type { Career, Progress } from '../../save/career/progress';
import type { ProgressEdit } from '../../save/pending-writes';
import { nameNewRun } from '../../save/record-kinds';
import type { NamedRecord } from '../../save/record-store';
import { noteArrival, recordRun, rewindToCheckpoint, type RunPapers, type RunRecord } from '../../save/run/run-record';
import type { SaveRepository } from '../../save/save-repository';
import type { RunResults } from '../../ui/career/save-actions';
import type { Run } from '../flow/run';

/** One run's dealings with the save. It knows how to write, and the autosaver knows when. */
export class KeptRun {
  savedTick: number;
  isFinished = false;
  /** What a defeat has left in the save, to retry from. */
  checkpoint: NamedRecord<RunRecord> | undefined;
  private readonly name = nameNewRun();
  private savedSteps = -1;
  private savedChoices: number;

  constructor(
    readonly run: Run,
    readonly papers: RunPapers,
    private readonly repository: SaveRepository,
    /** The record that it was continued from, which goes when its own is first written. */
    private formerName?: string,
  ) {
    this.savedTick = run.world.state.tick;
    this.savedChoices = run.choices;
  }

  get hasUnsavedChoice(): boolean {
    return this.run.choices !== this.savedChoices;
  }

  /** Writes nothing before the first arena is there or, unless forced, if nothing has happened since the last time. */
  save({ isUnhurried = false, isForced = false } = {}): void {
    const { run } = this;
    const hasArrived = noteArrival(this.papers, run.world, run.source.bot);
    if (!this.papers.checkpoint || (run.steps === this.savedSteps && !hasArrived && !isForced)) return;
    this.savedSteps = run.steps;
    this.savedChoices = run.choices;
    this.savedTick = run.world.state.tick;
    this.repository[isUnhurried ? 'writeRunInBackground' : 'writeRun'](this.name, this.record(), this.formerName);
    this.formerName = undefined;
  }

  /** Resolves to the feats that this earned. */
  async creditDiscoveries(): Promise<string[]> {
    const { world } = this.run;
    const showing = measureCredit(world, this.papers, Date.now());
    const credit: ProgressEdit = (progress) =>
      editCareer(progress, this.papers.rulePacks, (career) => creditDiscoveries(world.content, career, showing));
    if (credit(this.progress) === this.progress) return [];
    const stored = await this.repository.editProgress(credit);
    return this.noteFeats(this.careerIn(stored), this.careerIn(credit(stored)));
  }

  /**
   * Adds the run to the career and takes it off the list of those to continue, in one step. A defeat leaves its
   * checkpoint there. `show` is called at once, and again when feats and records have been judged against the store.
   */
  async finish(show: (runResults: RunResults) => void = () => {}): Promise<void> {
    const { papers, run } = this;
    const { content } = run.world;
    const showing = measureCredit(run.world, papers, Date.now());
    const entry = describeEntry(run.world, papers, run.source.bot?.name, showing.time);
    const counted = Object.keys(showing.uncounted).map((key) => [key, showing.counts[key]]);
    papers.counted = { ...papers.counted, ...Object.fromEntries(counted) };
    this.isFinished = true;
    if (entry.outcome === 'defeat') this.checkpoint = this.recordCheckpoint();

    const credit: ProgressEdit = (progress) => creditFinishedRun(content, progress, showing, entry);
    const written = this.repository.editProgress(credit, this.formerName ?? this.name, this.checkpoint);
    const describe = (career: Career, recordsBroken: string[]): RunResults => ({
      entry,
      featsEarned: papers.featsEarned,
      nearMisses: listNearMisses(content, career, showing.counts),
      recordsBroken,
    });
    show(describe(this.careerIn(this.progress), []));

    const stored = await written;
    const [before, after] = [this.careerIn(stored), this.careerIn(credit(stored))];
    this.noteFeats(before, after);
    show(describe(after, listRecordsBroken(before, entry)));
  }

  private get progress(): Progress {
    return this.repository.state.getState().progress;
  }

  private careerIn(progress: Progress): Career {
    return careerUnder(progress, this.papers.rulePacks);
  }

  private record(papers = this.papers): RunRecord {
    return recordRun(this.run.world, papers, this.run.source.bot, Date.now());
  }

  private recordCheckpoint(): NamedRecord<RunRecord> | undefined {
    const record = rewindToCheckpoint(
      this.record({ ...this.papers, isRetried: true, awaitsRetry: true, featsEarned: [] }),
    );
    return record && [nameNewRun(), record];
  }

  private noteFeats(before: Career, after: Career): string[] {
    const earned = Object.keys(after.feats).filter((feat) => !hasEarned(before, feat));
    this.papers.featsEarned = [...this.papers.featsEarned, ...earned];
    return earned;
  }
}
