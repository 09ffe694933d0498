import { closeSync, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Content } from '../../src/content/catalog';
import { type ContentFile, MAX_FILE_CHARACTERS } from '../../src/content/document';
import { loadContent } from '../../src/content/load';
import { formatProblem } from '../../src/content/problem';
import { UserError } from './command-line';

export const SHIPPED_CONTENT_FOLDER = fileURLToPath(new URL('../../content', import.meta.url));

const MAX_BYTES_PER_CHARACTER = 4;

export function readContentFolder(folder = SHIPPED_CONTENT_FOLDER): ContentFile[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new UserError(`${folder} is not a folder.`);
  try {
    // Near misses such as ".json.txt" are passed on, so that the checks can say why they are left out.
    return readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .map((path) => path.replaceAll(sep, '/'))
      .filter((path) => /\.json[^/]*$/i.test(path) && !/(^|\/)\./.test(path) && statSync(join(folder, path)).isFile())
      .map((path) => ({ path, text: readUpToLimit(join(folder, path)) }));
  } catch (error) {
    throw new UserError(`the content cannot be read: ${(error as Error).message}`);
  }
}

/** Reads at most enough bytes to tell that a file is too long. */
function readUpToLimit(file: string): string {
  const bytes = Buffer.alloc(Math.min(statSync(file).size, MAX_FILE_CHARACTERS * MAX_BYTES_PER_CHARACTER));
  const descriptor = openSync(file, 'r');
  readSync(descriptor, bytes);
  closeSync(descriptor);
  return bytes.toString('utf8');
}

export function loadContentFolder(folder = SHIPPED_CONTENT_FOLDER): Content {
  const { content, problems } = loadContent(readContentFolder(folder));
  if (!content) throw new UserError(['the content has problems.', ...problems.map(formatProblem)].join('\n'));
  return content;
}
