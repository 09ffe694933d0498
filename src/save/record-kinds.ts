// The kinds of record in a save, by name. A new kind needs a line in KINDS.
import { checkProgress } from './career/progress';
import { checkCarriedPacks } from './carried-packs';
import { checkCarriedReplays } from './carried-replays';
import { checkRunRecord, type RunRecord } from './run/run-record';

export const PROGRESS_RECORD = 'progress';
export const RUN_PREFIX = 'run/';
/** These two are only in a file. A browser keeps its packs and replays apart from the save. */
export const PACKS_RECORD = 'packs';
export const REPLAYS_RECORD = 'replays';

export function listRuns(records: ReadonlyMap<string, unknown>): [name: string, run: RunRecord][] {
  return ([...records] as [string, RunRecord][]).filter(([name]) => name.startsWith(RUN_PREFIX));
}

export function nameNewRun(): string {
  return RUN_PREFIX + Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');
}

/** Returns the record with any defaults filled in, or throws a SaveError. */
type Check = (data: unknown) => unknown;

const KINDS: readonly [name: RegExp, check: Check][] = [
  [/^progress$/, checkProgress],
  [/^run\/[a-z0-9-]{1,40}$/, checkRunRecord],
  [/^packs$/, checkCarriedPacks],
  [/^replays$/, checkCarriedReplays],
];

export function findCheck(recordName: string): Check | undefined {
  return KINDS.find(([name]) => name.test(recordName))?.[1];
}
