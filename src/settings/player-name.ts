import type { LocalRecords, RecordKind } from './local-records';

const PLAYER_RECORD: RecordKind = { name: 'player', version: 1 };

/** The name that the player last gave in a link or a room. Empty until they have. */
export class PlayerName {
  private name: string;

  constructor(private readonly records: LocalRecords) {
    const { name } = records.read(PLAYER_RECORD);
    this.name = typeof name === 'string' ? name : '';
  }

  read(): string {
    return this.name;
  }

  write(name: string): void {
    this.name = name;
    this.records.update(PLAYER_RECORD, (stored) => ({ ...stored, name }));
  }
}
