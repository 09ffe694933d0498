import { migrateToVersion2 } from './migrate-to-2';
import { SaveError } from './save-error';

/** Converts one record from a format to the next. It gets unchecked data. */
export type Migration = (recordName: string, data: unknown) => unknown;

/** The first takes version 1 to 2, the second 2 to 3. A released step never changes. */
export const MIGRATIONS: readonly Migration[] = [migrateToVersion2];

export const SAVE_VERSION = MIGRATIONS.length + 1;

export function refuseNewer(version: unknown): void {
  if (typeof version !== 'number' || version <= SAVE_VERSION) return;
  throw new SaveError(
    'newer',
    `This save comes from a newer version of the game (format ${version}; this one reads up to ${SAVE_VERSION}). Update the game to use it.`,
  );
}

export function migrate(recordName: string, data: unknown, fromVersion: number, steps = MIGRATIONS): unknown {
  return steps.slice(fromVersion - 1).reduce((older, step) => step(recordName, older), data);
}
