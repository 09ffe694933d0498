import type { LocalRecords, RecordKind } from './local-records';

const HINTS_RECORD: RecordKind = { name: 'hints', version: 1 };

/** The hints that the player has been shown, in this visit or an earlier one. */
export class HintMemory {
  private readonly seen: Set<string>;

  constructor(private readonly records: LocalRecords) {
    this.seen = new Set(Object.keys(records.read(HINTS_RECORD)));
  }

  has(id: string): boolean {
    return this.seen.has(id);
  }

  add(id: string): void {
    if (this.seen.has(id)) return;
    this.seen.add(id);
    this.records.update(HINTS_RECORD, (stored) => ({ ...stored, [id]: true }));
  }
}
