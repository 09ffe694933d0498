import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Content } from '../../src/content/catalog';
import type { ContentFile } from '../../src/content/document';
import { loadContent } from '../../src/content/load';
import { formatProblem } from '../../src/content/problem';
import { UserError } from './command-line';

export const SHIPPED_CONTENT_FOLDER = fileURLToPath(new URL('../../content', import.meta.url));

export function readContentFolder(folder = SHIPPED_CONTENT_FOLDER): ContentFile[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new UserError(`${folder} is not a folder.`);
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => path.endsWith('.json') && !/(^|\/)\./.test(path))
    .map((path) => ({ path, text: readFileSync(join(folder, path), 'utf8') }));
}

export function loadContentFolder(folder = SHIPPED_CONTENT_FOLDER): Content {
  const { content, problems } = loadContent(readContentFolder(folder));
  if (!content) throw new UserError(['the content has problems.', ...problems.map(formatProblem)].join('\n'));
  return content;
}
