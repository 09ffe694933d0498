import type { Archive } from '../../save/archive';
import { creditDiscoveries, creditFinishedRun, describeEntry, reviewRun } from '../../save/career/credit';
import { hasEarned, listNearMisses } from '../../save/career/feats';
import { listRecordsBroken } from '../../save/career/house-records';
import type { Progress } from '../../save/career/progress';
import { nameNewRun } from '../../save/parts';
import { noteArrival, recordRun, type RunPapers, type RunRecord } from '../../save/run/run-record';
import type { Aftermath } from '../../ui/career/save-desk';
import type { Run } from '../flow/run';

/** One run's dealings with the save. It knows how to write, and the keeper knows when. */
export class KeptRun {
  savedTick: number;
  isFinished = false;
  private readonly name = nameNewRun();
  private savedSteps = -1;

  constructor(
    readonly run: Run,
    private readonly papers: RunPapers,
    private readonly archive: Archive,
    /** The record that it was continued from, which goes when its own is first written. */
    private formerName?: string,
  ) {
    this.savedTick = run.world.state.tick;
  }

  record(): RunRecord {
    return recordRun(this.run.world, this.papers, this.run.pilot.bot, Date.now());
  }

  /** Writes nothing before the first arena is there, or if nothing has happened since the last time. */
  save({ isUnhurried = false } = {}): void {
    const { run } = this;
    const hasArrived = noteArrival(this.papers, run.world, run.pilot.bot);
    if (!this.papers.checkpoint || (run.steps === this.savedSteps && !hasArrived)) return;
    this.savedSteps = run.steps;
    this.savedTick = run.world.state.tick;
    this.archive[isUnhurried ? 'writeRunUnhurried' : 'writeRun'](this.name, this.record(), this.formerName);
    this.formerName = undefined;
  }

  /** Returns the feats that this earned. */
  creditDiscoveries(): string[] {
    const { world } = this.run;
    const showing = reviewRun(world, this.papers, Date.now());
    const credit = (progress: Progress): Progress => creditDiscoveries(world.content, progress, showing);
    return credit(this.progress) === this.progress ? [] : this.editProgress(credit);
  }

  /** Adds the run to the career and takes it off the list of those to continue, in one step. */
  finish(): Aftermath {
    const { papers, run } = this;
    const { content } = run.world;
    const showing = reviewRun(run.world, papers, Date.now());
    const entry = describeEntry(run.world, papers, run.pilot.bot?.name, showing.time);
    const recordsBroken = listRecordsBroken(this.progress, entry);
    this.isFinished = true;
    this.editProgress((progress) => creditFinishedRun(content, progress, showing, entry), this.formerName ?? this.name);
    const counted = Object.keys(showing.uncounted).map((key) => [key, showing.counts[key]]);
    papers.counted = { ...papers.counted, ...Object.fromEntries(counted) };
    const nearMisses = listNearMisses(content, this.progress, showing.counts);
    return { entry, featsEarned: papers.featsEarned, nearMisses, recordsBroken };
  }

  private get progress(): Progress {
    return this.archive.state.getState().progress;
  }

  private editProgress(edit: (progress: Progress) => Progress, endedRun?: string): string[] {
    const before = this.progress;
    this.archive.editProgress(edit, endedRun);
    const earned = Object.keys(this.progress.feats).filter((feat) => !hasEarned(before, feat));
    this.papers.featsEarned = [...this.papers.featsEarned, ...earned];
    return earned;
  }
}
