import { accessSync, constants, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { ReplayError } from '../../src/save/replay/replay-error';
import { SaveError } from '../../src/save/save-error';
import { UserError } from './command-line';

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file or folder.',
  EISDIR: 'This is a folder.',
  ENOTDIR: 'A part of this path is not a folder.',
  EACCES: 'Permission is denied.',
  ENOSPC: 'The disk is full.',
};

/** Turns a failure of the file system, or a refused save or replay, into a UserError that names the path. */
export function withFileErrors<Result>(path: string, job: () => Result): Result {
  try {
    return job();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!(error instanceof SaveError || error instanceof ReplayError) && !code) throw error;
    throw new UserError(`${path}: ${CAUSES[code ?? ''] ?? message}`);
  }
}

/** Throws a UserError unless a file can be made at this path. */
export function requireWritableFolder(path: string): void {
  withFileErrors(dirname(path), () => accessSync(dirname(path), constants.W_OK));
}

/** The file is replaced whole or not at all. */
export function replaceFile(path: string, text: string): void {
  const tempFile = `${path}.${process.pid}.tmp`;
  withFileErrors(path, () => {
    writeFileSync(tempFile, text);
    renameSync(tempFile, path);
  });
}
