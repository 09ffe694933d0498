import { accessSync, constants, existsSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { SaveError } from '../../src/save/save-error';
import { parseStored, printStored, refuseOversized } from '../../src/save/save-file';
import { type Changes, MemorySaveStore } from '../../src/save/save-store';
import { unseal } from '../../src/save/seal';
import { SECOND_COPY } from '../../src/save/vault';
import { UserError } from '../lib/command-line';

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file or folder.',
  EISDIR: 'This is a folder.',
  ENOTDIR: 'A part of this path is not a folder.',
  EACCES: 'Permission is denied.',
  ENOSPC: 'The disk is full.',
};

function explaining<Result>(path: string, job: () => Result): Result {
  try {
    return job();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!(error instanceof SaveError) && !code) throw error;
    throw new UserError(`${path}: ${CAUSES[code ?? ''] ?? message}`);
  }
}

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
    return explaining(path, () => {
      refuseOversized(statSync(path).size);
      const stored = parseStored(readFileSync(path, 'utf8'));
      for (const [name, sealed] of Object.entries(stored)) unseal(name, sealed);
      return new FileSaveStore(path, stored);
    });
  }

  /** A file that is there already keeps its other records. One that is not a sound save is never written over. */
  static openToWrite(path: string): FileSaveStore {
    explaining(dirname(path), () => accessSync(dirname(path), constants.W_OK));
    return existsSync(path) && statSync(path).size > 0 ? FileSaveStore.open(path) : new FileSaveStore(path, {});
  }

  override async update(keys: readonly string[], change: (values: unknown[]) => Changes): Promise<void> {
    await super.update(keys, change);
    const text = printStored(Object.fromEntries([...this.values].filter(([key]) => !key.endsWith(SECOND_COPY))));
    const draft = `${this.path}.${process.pid}.tmp`;
    explaining(this.path, () => {
      writeFileSync(draft, text);
      renameSync(draft, this.path);
    });
  }
}
