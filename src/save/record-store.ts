import { decodeRecord, encodeRecord, type StoredRecord } from './record-codec';
import { findCheck } from './record-kinds';
import { SaveError } from './save-error';
import type { Changes, SaveStore } from './save-store';

export const SECOND_COPY = '#2';
const DAMAGED_PREFIX = 'damaged/';
const REPLACED_PREFIX = 'replaced/';

export type NamedRecord<Data = unknown> = [name: string, data: Data];

const keysOf = (name: string): string[] => [name, name + SECOND_COPY];
const replacedPrefixOf = (setAsideAt: number): string => `${REPLACED_PREFIX}${setAsideAt}/`;

const removeKeys = (keys: readonly string[]): Changes => Object.fromEntries(keys.map((key) => [key, undefined]));
const removalsOf = (names: readonly string[]): Changes => removeKeys(names.flatMap(keysOf));

/** Writes alternate between the two keys, so the last good copy is never overwritten. The first write fills both. */
function writeOf(name: string, data: unknown, writesSoFar: number): Changes {
  const revisions = writesSoFar === 0 ? [0, 1] : [writesSoFar + 1];
  return Object.fromEntries(revisions.map((each) => [keysOf(name)[each % 2], encodeRecord(name, data, each)]));
}

function firstWritesOf(records: readonly NamedRecord[]): Changes {
  return Object.assign({}, ...records.map(([name, data]) => writeOf(name, data, 0)));
}

/** Named records in a store, two copies of each. A copy that fails its checks is set aside, never dropped. */
export class RecordStore {
  constructor(
    private readonly store: SaveStore,
    private readonly onDamage: () => void = () => {},
  ) {}

  async names(): Promise<string[]> {
    const names = (await this.store.keys()).map((key) => key.replace(SECOND_COPY, ''));
    return [...new Set(names)].filter((name) => findCheck(name));
  }

  /** A text that changes whenever the record is written. Cheap, because nothing is checked. */
  async readStamp(name: string): Promise<string> {
    const copies = (await this.store.read(keysOf(name))) as (Partial<StoredRecord> | undefined)[];
    return JSON.stringify([name, ...copies.map((copy) => [copy?.version, copy?.checksum])]);
  }

  /** The latest good copy, if there is one. Rejects with a SaveError for a record of a newer version. */
  async read<Data>(name: string): Promise<Data | undefined> {
    const { best, moves } = this.checkCopies(name, await this.store.read(keysOf(name)));
    if (Object.keys(moves).length > 0) {
      this.onDamage();
      // A store that is too full to tidy can still be read.
      await this.store.update(keysOf(name), (copies) => this.checkCopies(name, copies).moves).catch(() => undefined);
    }
    return best?.data as Data | undefined;
  }

  /** For a record that only this tab writes. Deletes the `replaced` records in the same transaction. */
  put(name: string, data: unknown, writesSoFar: number, replaced: readonly string[] = []): Promise<void> {
    return this.store.update([], () => ({ ...removalsOf(replaced), ...writeOf(name, data, writesSoFar) }));
  }

  /**
   * For a record that tabs share: edits what is stored now, not what was loaded. Other records are removed and added in
   * the same transaction. Resolves to what was written.
   */
  async edit<Data>(
    name: string,
    edit: (data: Data | undefined) => Data,
    removed: readonly string[],
    added: readonly NamedRecord[] = [],
  ): Promise<Data> {
    let edited: Data;
    await this.store.update(keysOf(name), (copies) => {
      const { best, moves } = this.checkCopies(name, copies);
      if (Object.keys(moves).length > 0) this.onDamage();
      edited = edit(best?.data as Data | undefined);
      return {
        ...moves,
        ...removalsOf(removed),
        ...firstWritesOf(added),
        ...writeOf(name, edited, best?.revision ?? 0),
      };
    });
    return edited!;
  }

  /** Adds new records and deletes the `replaced` ones, in one transaction. */
  putAll(records: readonly NamedRecord[], replaced: readonly string[] = []): Promise<void> {
    return this.store.update([], () => ({ ...removalsOf(replaced), ...firstWritesOf(records) }));
  }

  /** Sets every record aside, beside any that were set aside before, and stores these instead. */
  replaceAll(records: readonly NamedRecord[]): Promise<void> {
    return this.setAllAside([], () => firstWritesOf(records));
  }

  /** Swaps the records with those that were set aside then. Does nothing if another tab has taken or discarded those. */
  async restoreReplaced(setAsideAt: number): Promise<void> {
    const prefix = replacedPrefixOf(setAsideAt);
    const keys = await this.keysUnder(prefix);
    await this.setAllAside(keys, (values) =>
      values.every((value) => value === undefined)
        ? undefined
        : Object.fromEntries(keys.map((key, index) => [key.slice(prefix.length), values[index]])),
    );
  }

  /** When each save was set aside, the latest first. */
  async listReplaced(): Promise<number[]> {
    const times = (await this.keysUnder(REPLACED_PREFIX)).map((key) => Number(key.split('/')[1]));
    return [...new Set(times)].filter(Number.isFinite).sort((a, b) => b - a);
  }

  async readReplaced<Data>(setAsideAt: number, name: string): Promise<Data | undefined> {
    const copies = await this.store.read(keysOf(replacedPrefixOf(setAsideAt) + name));
    return this.checkCopies(name, copies).best?.data as Data | undefined;
  }

  discardReplaced(setAsideAt: number): Promise<void> {
    return this.discardUnder(replacedPrefixOf(setAsideAt));
  }

  async hasDamaged(): Promise<boolean> {
    return (await this.keysUnder(DAMAGED_PREFIX)).length > 0;
  }

  async readDamaged(): Promise<Record<string, unknown>> {
    const keys = await this.keysUnder(DAMAGED_PREFIX);
    const values = await this.store.read(keys);
    return Object.fromEntries(keys.map((key, index) => [key.slice(DAMAGED_PREFIX.length), values[index]]));
  }

  discardDamaged(): Promise<void> {
    return this.discardUnder(DAMAGED_PREFIX);
  }

  private async keysUnder(prefix: string): Promise<string[]> {
    return (await this.store.keys()).filter((key) => key.startsWith(prefix));
  }

  private async discardUnder(prefix: string): Promise<void> {
    const keys = await this.keysUnder(prefix);
    await this.store.update([], () => removeKeys(keys));
  }

  /** `replacement` gets the values of the `taken` keys, which are removed. If it gives nothing, nothing changes. */
  private async setAllAside(
    taken: readonly string[],
    replacement: (takenValues: unknown[]) => Changes | undefined,
  ): Promise<void> {
    const present = (await this.names()).flatMap(keysOf);
    const [latest = 0] = await this.listReplaced();
    const prefix = replacedPrefixOf(Math.max(Date.now(), latest + 1));
    await this.store.update([...present, ...taken], (values) => {
      const added = replacement(values.slice(present.length));
      if (!added) return {};
      const setAside = Object.fromEntries(present.map((key, index) => [prefix + key, values[index]]));
      return { ...removeKeys([...present, ...taken]), ...setAside, ...added };
    });
  }

  /** `moves` are the changes that set the damaged copies aside. */
  private checkCopies(name: string, copies: readonly unknown[]): { best: StoredRecord | undefined; moves: Changes } {
    let best: StoredRecord | undefined;
    const moves: Changes = {};
    keysOf(name).forEach((key, index) => {
      if (copies[index] === undefined) return;
      try {
        const copy = decodeRecord(name, copies[index]);
        if (!best || copy.revision > best.revision) best = copy;
      } catch (error) {
        if (!(error instanceof SaveError) || error.fault === 'newer') throw error;
        Object.assign(moves, { [key]: undefined, [DAMAGED_PREFIX + key]: copies[index] });
      }
    });
    return { best, moves };
  }
}
