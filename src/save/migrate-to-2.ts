// From save format 1 to 2. A record may be damaged: what is not as expected is left for the checks that follow.
import { isRecord } from '../content/json-values';
import { hashData } from '../core/hash';

type Fields = Record<string, unknown>;

export function migrateToVersion2(recordName: string, data: unknown): unknown {
  if (!isRecord(data)) return data;
  if (recordName === 'progress') return migrateProgress(data);
  return recordName.startsWith('run/') ? migrateRun(data) : data;
}

/** Format 1 did not store when a run began, so a daily seed of any day on the Daily's terms stands as one. */
function wasDaily(setup: unknown): boolean {
  if (!isRecord(setup)) return false;
  const { seed, tier, pool, mode } = setup;
  return (
    typeof seed === 'string' &&
    /^daily-\d{4}-\d\d-\d\d$/.test(seed) &&
    tier === 1 &&
    pool === 'full' &&
    mode !== 'sold-out'
  );
}

function migrateProgress(progress: Fields): Fields {
  const { history, records } = progress;
  const mark = (entry: unknown): unknown => (isRecord(entry) ? { ...entry, isDaily: wasDaily(entry.setup) } : entry);
  return {
    ...progress,
    history: Array.isArray(history) ? history.map(mark) : history,
    records: isRecord(records)
      ? Object.fromEntries(Object.entries(records).map(([key, entry]) => [key, mark(entry)]))
      : records,
  };
}

/** Format 1 listed any text that spelled an id, and did not know its packs, its running order or its difficulty. */
function migrateRun({ named: _named, cast, ...run }: Fields): Fields {
  const { papers, snapshot } = run;
  const setup = isRecord(snapshot) && isRecord(snapshot.state) && snapshot.state.setup;
  return {
    ...run,
    papers: isRecord(papers) ? { ...papers, runId: hashData([run.savedAt, setup]), isDaily: wasDaily(setup) } : papers,
    dependencies: { things: [], packs: [], acts: [], tiers: [] },
    fingerprints: { cast, difficulty: '' },
  };
}
