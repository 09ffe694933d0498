// Applies packs to the game's files, and loads the result.
import { Catalog, type Content } from '../catalog';
import { ContentDocument, type ContentFile } from '../document';
import { loadContent, type LoadResult } from '../load';
import { folderOf, pathOf } from '../paths';
import type { Problem } from '../problem';
import { readerTrusting, readFile } from '../read-file';
import { leaveOutDependants } from './leave-out';
import { PACK_LIMITS } from './limits';
import { type Pack, pathsOfPack, readPack } from './pack';
import { applyPatch } from './patch';

export interface PackedContent extends LoadResult {
  /** Those that the packs bring. */
  icons: Record<string, string>;
  /** For each pack, in the order given, why it is left out. Empty for one that is in. */
  refusals: string[][];
}

const MAX_CAUSES = 5;

/**
 * A pack that fails is left out, and the game goes on with the others. Later packs win.
 * `checked` is what `files` are known to load as. With it, only the files that packs touch are checked one by one.
 */
export function loadWithPacks(
  files: readonly ContentFile[],
  iconNames: readonly string[],
  packTexts: readonly string[],
  checked?: Content,
): PackedContent {
  const read = checked ? readerTrusting(files, checked) : readFile;
  const readings = packTexts.map(readPack);
  const refusals = readings.map(({ problems }) => causesOf(problems));
  const packs = readings.flatMap(({ pack }) => pack ?? []);
  const together = loadTogether(files, iconNames, packs, read);
  if (together.content || packs.length === 0) return { ...together, refusals };

  let best = loadTogether(files, iconNames, [], read);
  const kept: Pack[] = [];
  readings.forEach(({ pack }, index) => {
    if (!pack) return;
    const attempt = loadTogether(files, iconNames, [...kept, pack], read);
    refusals[index] = causesOf(attempt.problems);
    if (!attempt.content) return;
    kept.push(pack);
    best = attempt;
  });
  return { ...best, refusals };
}

function loadTogether(
  files: readonly ContentFile[],
  iconNames: readonly string[],
  packs: readonly Pack[],
  read: typeof readFile,
): Omit<PackedContent, 'refusals'> {
  const texts = new Map(files.map(({ path, text }) => [path, text]));
  const replaced = new Set(packs.flatMap(({ added }) => Object.keys(added)).filter((path) => texts.has(path)));
  const missing = packs.flatMap((pack) => applyPack(texts, pack));
  leaveOutDependants(texts, packs, replaced);
  const icons = Object.fromEntries(packs.flatMap((pack) => Object.entries(pack.icons)));
  const laid = [...texts].map(([path, text]) => ({ path, text }));
  const result = loadContent(laid, [...iconNames, ...Object.keys(icons)], undefined, read);
  const { content } = result;
  const errors = [...missing, ...(content ? packs.flatMap((pack) => checkSoundLength(pack, content)) : [])];
  return {
    ...result,
    icons,
    content: content && errors.length === 0 ? withPacksListed(content, packs, replaced) : undefined,
    problems: [...errors, ...result.problems],
  };
}

/** `replaced` are the game's own files that a pack has its own version of. */
function withPacksListed(content: Content, packs: readonly Pack[], replaced: ReadonlySet<string>): Content {
  const applied = packs.map(({ name, added, changed, removed }) => ({
    id: name,
    added: Object.entries(added).map(([path, { id }]) => `${folderOf(path)}/${String(id)}`),
    replaced: Object.keys(added).filter((path) => replaced.has(path)),
    hasEdits: Object.keys(changed).length + removed.length > 0 || Object.keys(added).some((path) => replaced.has(path)),
  }));
  return Object.freeze({ ...content, packs: new Catalog(applied) });
}

function applyPack(texts: Map<string, string>, { added, changed, removed }: Pack): Problem[] {
  for (const path of removed) texts.delete(path);
  for (const [path, value] of Object.entries(added)) texts.set(path, JSON.stringify(value));
  return Object.entries(changed).flatMap(([path, patch]) => {
    const text = texts.get(path);
    if (text === undefined) return error(path, 'The pack changes this file, but the game does not have it.');
    texts.set(path, JSON.stringify(applyPatch(new ContentDocument({ path, text }).value, patch)));
    return [];
  });
}

function checkSoundLength(pack: Pack, { sounds }: Content): Problem[] {
  const paths = new Set(pathsOfPack(pack));
  const brought = new Set(Object.values(pack.added).map(({ id }) => id));
  const seconds = sounds.list
    .filter(({ id }) => paths.has(pathOf('sounds', id)) || brought.has(id))
    .reduce((sum, { source }) => sum + (source.type === 'recipe' ? source.seconds * source.takes : 0), 0);
  if (seconds <= PACK_LIMITS.soundSeconds) return [];
  return error('', `Its sounds last ${Math.ceil(seconds)} s in all. The limit is ${PACK_LIMITS.soundSeconds} s.`);
}

function error(file: string, message: string): Problem[] {
  return [{ severity: 'error', file, path: '', message }];
}

/** Error messages for a player, without line numbers, since they have only the pack. */
export function causesOf(problems: readonly Problem[]): string[] {
  const errors = problems.filter(({ severity }) => severity === 'error');
  const causes = errors.slice(0, MAX_CAUSES).map(({ file, path, message }) => {
    const place = [file, path].filter(Boolean).join(' at ').slice(0, 200);
    return `${place}${place && ': '}${message.slice(0, 300)}`;
  });
  return errors.length > MAX_CAUSES ? [...causes, `And ${errors.length - MAX_CAUSES} more.`] : causes;
}
