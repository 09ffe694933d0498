import { existsSync, mkdirSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import type { FileChange } from '../../src/backstage/storage/disk-protocol';
import type { ContentFile } from '../../src/content/document';
import { isContentPath } from '../../src/content/paths';
import { formatProblem, type Problem } from '../../src/content/problem';
import { readContentFolder } from '../lib/content-folder';
import { rewrite } from './rewrite';

export type Check = (files: ContentFile[]) => Problem[];

const MAX_ERRORS_SHOWN = 8;

/** A link among the folders on the way could lead out. A link at the end is replaced, not followed. */
function isInside(folder: string, path: string): boolean {
  let holder = dirname(join(folder, path));
  while (!existsSync(holder)) holder = dirname(holder);
  return `${realpathSync(holder)}${sep}`.startsWith(`${realpathSync(folder)}${sep}`);
}

/** Every text is on the disk before any file is replaced, and each is replaced in one step. */
function writeAll(folder: string, texts: ReadonlyMap<string, string | null>): void {
  const files = [...texts].map(([path, text]) => {
    const file = join(folder, path);
    return { file, text, tempFile: join(dirname(file), `.${basename(file)}.saving`) };
  });
  try {
    for (const { tempFile, text } of files) {
      if (text === null) continue;
      mkdirSync(dirname(tempFile), { recursive: true });
      rmSync(tempFile, { force: true });
      writeFileSync(tempFile, text, { flush: true, flag: 'wx' });
    }
    for (const { tempFile, file, text } of files) if (text !== null) renameSync(tempFile, file);
    for (const { file, text } of files) if (text === null) rmSync(file, { force: true });
  } finally {
    for (const { tempFile } of files) rmSync(tempFile, { force: true });
  }
}

/** Makes all the changes, or makes none and returns why. */
export async function saveChanges(
  folder: string,
  changes: readonly FileChange[],
  check: Check,
): Promise<string | undefined> {
  const stray = changes.find(({ path }) => !isContentPath(path) || !isInside(folder, path));
  if (stray) return `${JSON.stringify(stray.path.slice(0, 80))} is not the path of a file inside the content folder.`;
  const texts = new Map<string, string | null>();
  for (const { path, expected, value } of changes)
    texts.set(path, value === null ? null : await rewrite(expected, value));

  // Nothing is awaited from here on, so no other save can come between the reading and the writing.
  const onDisk = new Map(readContentFolder(folder).map(({ path, text }) => [path, text]));
  const moved = changes.filter(({ path, expected }) => (onDisk.get(path) ?? null) !== expected);
  if (moved.length > 0) return moved.map(({ path }) => `${path} was changed on disk meanwhile.`).join('\n');
  const files = [...new Map([...onDisk, ...texts])].flatMap(([path, text]) => (text === null ? [] : { path, text }));
  const errors = check(files).filter(({ severity }) => severity === 'error');
  if (errors.length > 0) {
    const told = errors.slice(0, MAX_ERRORS_SHOWN).map(formatProblem);
    return ['Mend the errors first, or make the unfinished things drafts.', ...told].join('\n');
  }
  writeAll(folder, texts);
  return undefined;
}
