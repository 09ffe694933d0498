// Changes the text of a content file as little as its new value allows, so that comments and layout stay.
import {
  applyEdits,
  findNodeAtLocation,
  type FormattingOptions,
  type JSONPath,
  modify,
  parseTree,
  createScanner,
} from 'jsonc-parser';
import { format, resolveConfig } from 'prettier';
import { ContentDocument } from '../../src/content/document';
import { isRecord, isSameValue, keysOfBoth, valueAt } from '../../src/content/json-values';

interface Edit {
  path: JSONPath;
  value: unknown;
  isArrayInsertion?: boolean;
}

/** In an order in which each can be made to the result of the one before. */
function listEdits(before: unknown, after: unknown, path: JSONPath): Edit[] {
  if (isSameValue(before, after)) return [];
  const within = (key: string | number): Edit[] =>
    listEdits(valueAt(before, [key]), valueAt(after, [key]), [...path, key]);
  if (isRecord(before) && isRecord(after)) return keysOfBoth(before, after).flatMap(within);
  if (!Array.isArray(before) || !Array.isArray(after)) return [{ path, value: after }];

  // The entries that end both lists are left alone. Those that come or go do so just before them.
  const shorter = Math.min(before.length, after.length);
  let tail = 0;
  while (tail < shorter && isSameValue(before.at(-1 - tail), after.at(-1 - tail))) tail++;
  const paired = shorter - tail;
  return [
    ...Array.from({ length: paired }, (_, index) => within(index)).flat(),
    ...before.slice(paired, before.length - tail).map(() => ({ path: [...path, paired], value: undefined })),
    ...after
      .slice(paired, after.length - tail)
      .map((value: unknown, index) => ({ path: [...path, paired + index], value, isArrayInsertion: true })),
  ];
}

/** Comments and spaces are not tokens. */
function listTokenStarts(text: string): number[] {
  const scanner = createScanner(text, true);
  const starts: number[] = [];
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    starts.push(scanner.getTokenOffset());
  }
  return starts;
}

/** The library's own removal takes the neighbours' comments with it, and can strand a trailing comma. */
function remove(text: string, path: JSONPath): string {
  const node = findNodeAtLocation(parseTree(text, [], { allowTrailingComma: true })!, path)!;
  const { offset, length } = node.parent?.type === 'property' ? node.parent : node;
  const starts = listTokenStarts(text);
  const neighbours = [starts.find((start) => start >= offset + length)!, starts.findLast((start) => start < offset)!];
  const comma = neighbours.find((start) => text[start] === ',') ?? -1;
  const slice = (from: number, to: number): string =>
    comma >= from && comma < to ? text.slice(from, comma) + text.slice(comma + 1, to) : text.slice(from, to);
  const [kept, rest] = [slice(0, offset), slice(offset + length, text.length)];
  // An entry with a line to itself takes the line along.
  return (/^[ \t]*\r?\n/.test(rest) ? kept.replace(/\r?\n[ \t]*$/, '') : kept) + rest;
}

async function prettify(text: string): Promise<string> {
  const endOfLine = 'auto';
  return format(text, { ...(await resolveConfig(new URL(import.meta.url))), parser: 'json', endOfLine });
}

/** A file that was formatted stays so. In one that was not, only the changed places are laid out. */
export async function rewrite(old: string | null, value: unknown): Promise<string> {
  const before = old === null ? undefined : new ContentDocument({ path: '', text: old }).value;
  if (old === null || before === undefined) return prettify(JSON.stringify(value).replace('{', '{\n'));
  const mark = old.startsWith('\uFEFF') ? '\uFEFF' : '';
  let text = old.slice(mark.length);
  const wasFormatted = (await prettify(text)) === text;
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const layout: FormattingOptions = { insertSpaces: !indent.startsWith('\t'), tabSize: indent.length };
  for (const { path, value: part, isArrayInsertion } of listEdits(before, value, [])) {
    const isNewPlace = isArrayInsertion || valueAt(before, path) === undefined;
    const formattingOptions = !wasFormatted && isNewPlace ? layout : undefined;
    text =
      part === undefined
        ? remove(text, path)
        : applyEdits(text, modify(text, path, part, { isArrayInsertion, formattingOptions }));
  }
  return mark + (wasFormatted ? await prettify(text) : text);
}
