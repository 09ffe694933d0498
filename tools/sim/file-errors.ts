import { ReplayError } from '../../src/save/replay/replay-error';
import { SaveError } from '../../src/save/save-error';
import { UserError } from '../lib/command-line';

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
