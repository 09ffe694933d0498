// What a browser remembers of rooms, besides their saved runs.
import type { DesyncReport } from '../../net/sent-hashes';
import type { LocalRecords, RecordKind } from '../../settings/local-records';

const TROUPE_RECORD: RecordKind = { name: 'troupe', version: 1 };
const REPORTS_KEPT = 5;

const keyName = (code: string): string => `circussy-one/seat/${code}`;
const wantedRunName = (code: string): string => `circussy-one/wanted-run/${code}`;

/** It outlasts a reload, and is not shared with other tabs. */
export function readTabKey(code: string): string | undefined {
  try {
    return sessionStorage.getItem(keyName(code)) ?? undefined;
  } catch {
    return undefined;
  }
}

export function keepTabKey(code: string, key: string): void {
  try {
    sessionStorage.setItem(keyName(code), key);
  } catch {
    // The saved run holds the key too, and the game has already said if nothing can be saved.
  }
}

/** Notes the saved run that the player has asked for, while the page loads again with that run's packs. */
export function keepWantedRun(code: string, name: string): void {
  try {
    sessionStorage.setItem(wantedRunName(code), name);
  } catch {
    // The room's link then opens it, unless it needs a question first.
  }
}

/** Gives it once. */
export function takeWantedRun(code: string): string | undefined {
  try {
    const name = sessionStorage.getItem(wantedRunName(code));
    sessionStorage.removeItem(wantedRunName(code));
    return name ?? undefined;
  } catch {
    return undefined;
  }
}

/** The latest first. */
export function readDesyncReports(records: LocalRecords): unknown[] {
  const { desyncs } = records.read(TROUPE_RECORD);
  return Array.isArray(desyncs) ? desyncs : [];
}

export function keepDesyncReport(records: LocalRecords, report: DesyncReport): void {
  const dated = { time: new Date().toISOString(), browser: navigator.userAgent, ...report };
  const desyncs = [dated, ...readDesyncReports(records)].slice(0, REPORTS_KEPT);
  records.update(TROUPE_RECORD, (values) => ({ ...values, desyncs }));
}
