// From save format 1 to 2. A record may be damaged: what is not as expected is left for the checks that follow.
import { isRecord } from '../content/json-values';

type Fields = Record<string, unknown>;

export function migrateToVersion2(recordName: string, data: unknown): unknown {
  return isRecord(data) && recordName.startsWith('run/') ? migrateRun(data) : data;
}

/** Format 1 listed any text that spelled an id, and did not know its packs, its running order or its difficulty. */
function migrateRun({ named: _named, cast, ...run }: Fields): Fields {
  return {
    ...run,
    dependencies: { things: [], packs: [], acts: [], tiers: [] },
    fingerprints: { cast, difficulty: '' },
  };
}
