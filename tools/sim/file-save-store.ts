import { existsSync, readFileSync, statSync } from 'node:fs';
import { parseStored, printStored, refuseOversized } from '../../src/save/save-file';
import { type Changes, MemorySaveStore } from '../../src/save/save-store';
import { decodeRecord } from '../../src/save/record-codec';
import { SECOND_COPY } from '../../src/save/record-store';
import { replaceFile, requireWritableFolder, withFileErrors } from '../lib/files';

/** A save file as a store. It is replaced whole or not at all, so it needs no second copies. */
export class FileSaveStore extends MemorySaveStore {
  private constructor(
    private readonly path: string,
    stored: Record<string, unknown>,
  ) {
    super(new Map(Object.entries(stored)));
  }

  /** Throws a UserError unless every record is sound. */
  static open(path: string): FileSaveStore {
    return withFileErrors(path, () => {
      refuseOversized(statSync(path).size);
      const stored = parseStored(readFileSync(path, 'utf8'));
      for (const [name, encoded] of Object.entries(stored)) decodeRecord(name, encoded);
      return new FileSaveStore(path, stored);
    });
  }

  /** A file that is there already keeps its other records. One that is not a sound save is never written over. */
  static openToWrite(path: string): FileSaveStore {
    requireWritableFolder(path);
    return existsSync(path) && statSync(path).size > 0 ? FileSaveStore.open(path) : new FileSaveStore(path, {});
  }

  override async update(keys: readonly string[], change: (values: unknown[]) => Changes): Promise<void> {
    await super.update(keys, change);
    const text = printStored(Object.fromEntries([...this.values].filter(([key]) => !key.endsWith(SECOND_COPY))));
    withFileErrors(this.path, () => refuseOversized(Buffer.byteLength(text)));
    replaceFile(this.path, text);
  }
}
