import { parse } from 'jsonc-parser';
import { loadContent } from '../../src/content/load';
import { formatProblem } from '../../src/content/problem';
import { readContentFolder } from '../../tools/lib/content-folder';

export const shippedFiles = readContentFolder();

export const shippedText = (path) => shippedFiles.find((file) => file.path === path).text;

/**
 * The shipped files with some changed, one layer of edits after another.
 * An edit is new text, null to delete, or a function that alters the value.
 */
export function filesWith(...layers) {
  const texts = new Map(shippedFiles.map(({ path, text }) => [path, text]));
  for (const [path, edit] of layers.flatMap((edits) => Object.entries(edits))) {
    if (edit === null) texts.delete(path);
    else if (typeof edit === 'string') texts.set(path, edit);
    else {
      const value = parse(texts.get(path));
      edit(value);
      texts.set(path, JSON.stringify(value, null, 2));
    }
  }
  return [...texts].map(([path, text]) => ({ path, text }));
}

export function contentWith(...layers) {
  const { content, problems } = loadContent(filesWith(...layers));
  if (!content) throw new Error(problems.map(formatProblem).join('\n'));
  return content;
}

export const SHIPPED = contentWith();
