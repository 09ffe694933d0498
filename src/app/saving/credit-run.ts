// Adds what the current run has done to the stored career.
import { countGuineasEarned } from '../../save/career/caravan';
import { creditDiscoveries, creditFinishedRun, describeEntry, measureCredit } from '../../save/career/credit';
import { hasEarned, listNearMisses } from '../../save/career/feats';
import { listRecordsBroken } from '../../save/career/house-records';
import { careerUnder, editCareer } from '../../save/career/pack-careers';
import type { Progress } from '../../save/career/progress';
import type { ProgressEdit } from '../../save/pending-writes';
import { nameNewRun } from '../../save/record-kinds';
import type { NamedRecord } from '../../save/record-store';
import { recordRun, rewindToCheckpoint, type RunPapers, type RunRecord } from '../../save/run/run-record';
import type { SaveRepository } from '../../save/save-repository';
import type { RunResults } from '../../ui/career/save-actions';
import type { Run } from '../flow/run';

/** Stores new feats and finds in the middle of a run. Resolves to the feats. */
export async function storeDiscoveries(
  repository: SaveRepository,
  { world, player }: Run,
  papers: RunPapers,
): Promise<string[]> {
  const credit = measureCredit(world, papers, Date.now(), player.index);
  const edit: ProgressEdit = (progress) =>
    editCareer(progress, papers.rulePacks, (career) => creditDiscoveries(world.content, career, credit));
  const { progress } = repository.state.getState();
  if (edit(progress) === progress) return [];
  const stored = await repository.editProgress(edit);
  return noteNewFeats(papers, stored, edit(stored));
}

/**
 * Adds the run to the career and deletes its record, in one transaction. Returns the checkpoint that a defeat stores in
 * its place. `onResults` is called at once, and again when feats and records have been judged against the store.
 */
export function storeFinishedRun(
  repository: SaveRepository,
  run: Run,
  papers: RunPapers,
  recordName: string,
  onResults: (results: RunResults) => void,
): NamedRecord<RunRecord> | undefined {
  const { world, player } = run;
  const credit = measureCredit(world, papers, Date.now(), player.index);
  const entry = describeEntry(world, papers, run.source.bot?.name, credit.time, player.index);
  const counted = Object.keys(credit.uncounted).map((key) => [key, credit.counts[key]]);
  papers.counted = { ...papers.counted, ...Object.fromEntries(counted) };
  const checkpoint = entry.outcome === 'defeat' ? recordCheckpoint(run, papers) : undefined;

  const report = (before: Progress, after: Progress, recordsBroken: string[]): void => {
    const [had, has] = [before, after].map((progress) => careerUnder(progress, papers.rulePacks));
    const nearMisses = listNearMisses(world.content, has, credit.counts);
    const guineas = countGuineasEarned(has) - countGuineasEarned(had);
    onResults({ entry, guineas, featsEarned: papers.featsEarned, nearMisses, recordsBroken });
  };
  const { runs, progress: known } = repository.state.getState();
  const unfinishedRunIds = runs.map(({ runId }) => runId);
  const edit: ProgressEdit = (progress) => creditFinishedRun(world.content, progress, credit, entry, unfinishedRunIds);
  void repository.editProgress(edit, recordName, checkpoint).then((before) => {
    const after = edit(before);
    noteNewFeats(papers, before, after);
    report(before, after, listRecordsBroken(careerUnder(before, papers.rulePacks), entry));
  });
  report(known, repository.state.getState().progress, []);
  return checkpoint;
}

function recordCheckpoint(run: Run, papers: RunPapers): NamedRecord<RunRecord> | undefined {
  const retryPapers = { ...papers, isRetried: true, awaitsRetry: true, featsEarned: [] };
  const record = rewindToCheckpoint(recordRun(run.world, retryPapers, run.source.bot, Date.now()));
  return record && [nameNewRun(), record];
}

function noteNewFeats(papers: RunPapers, before: Progress, after: Progress): string[] {
  const [had, has] = [before, after].map((progress) => careerUnder(progress, papers.rulePacks));
  const earned = Object.keys(has.feats).filter((feat) => !hasEarned(had, feat));
  papers.featsEarned = [...papers.featsEarned, ...earned];
  return earned;
}
