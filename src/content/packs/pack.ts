// A content pack: one file of additions and changes, to lay over the game's own content.
import { z } from 'zod';
import { ContentDocument } from '../document';
import { id, text } from '../fields';
import { isRecord } from '../json-values';
import { folderOf, isContentPath } from '../paths';
import type { Problem } from '../problem';
import { parseWithSchema } from '../schema-problems';
import { PACK_LIMITS } from './limits';
import { applyPatch } from './patch';
import { closePools, upgradePatch } from './upgrade-patch';

export const PACK_FORMAT = 'circussy-one-pack';
/** Version 2 added changes to single entries of a list. A pack of version 1 is upgraded as it is read. */
export const PACK_VERSION = 2;

const byPath = z.record(z.string(), z.record(z.string(), z.unknown()));
const outline = z
  .string()
  .max(40_000)
  .regex(/^[\d\s.,+\-achlmqstvze]*$/i, 'must be the outline of an icon, as SVG path data');

export const packSchema = z.strictObject({
  $schema: z.string().optional(),
  format: z.literal(PACK_FORMAT),
  version: z.literal([1, PACK_VERSION]),
  name: text(PACK_LIMITS.nameCharacters, 'Shown in the list of packs.'),
  added: byPath.default({}).describe('New files, by their path in the content folder.'),
  // Only the differences are kept, so that a pack outlives changes to the fields that it leaves alone.
  changed: byPath
    .default({})
    .describe(
      'For files of the game, by path: the fields that differ, as a JSON merge patch. ' +
        'A list replaces the whole list, and { "$was": [], "$now": [] } changes only the entries that differ.',
    ),
  removed: z.array(z.string()).default([]).describe('The paths of files of the game that are taken out.'),
  icons: z.record(id, outline).default({}).describe('The icons that its files name, as SVG path data in a 512 box.'),
});

export type Pack = z.output<typeof packSchema>;

/** `pack` is set only if `problems` is empty. */
export function readPack(packText: string): { pack?: Pack; problems: Problem[] } {
  const document = new ContentDocument({ path: '', text: packText }, PACK_LIMITS.bytes);
  const { value, problems } = document;
  if (problems.length > 0) return { problems };
  if (!isRecord(value) || value.format !== PACK_FORMAT) {
    document.report([], `This is not a content pack: a pack says "format": "${PACK_FORMAT}".`);
  } else if (typeof value.version === 'number' && value.version > PACK_VERSION) {
    document.report([], `This pack is of version ${value.version}, from a newer game. This one reads ${PACK_VERSION}.`);
  } else {
    const pack = parseWithSchema(packSchema, value, document) as Pack | undefined;
    if (pack) checkCounts(pack, document);
    if (problems.length === 0) return { pack: upgradePack(pack!), problems };
  }
  return { problems };
}

function upgradePack(pack: Pack): Pack {
  if (pack.version === PACK_VERSION) return pack;
  const changed = Object.entries(pack.changed).map(([path, patch]) => [
    path,
    closePools(path, upgradePatch(path, patch)),
  ]);
  return { ...pack, changed: Object.fromEntries(changed) };
}

export function pathsOfPack({ added, changed, removed }: Pack): string[] {
  return [...Object.keys(added), ...Object.keys(changed), ...removed];
}

/** What the pack makes of one file. `undefined` stands for a file that is absent. */
export function fileWithPack(value: unknown, { added, changed, removed }: Pack, path: string): unknown {
  if (removed.includes(path)) return undefined;
  if (Object.hasOwn(added, path)) return added[path];
  return Object.hasOwn(changed, path) ? applyPatch(value, changed[path]) : value;
}

function checkCounts(pack: Pack, document: ContentDocument): void {
  const paths = pathsOfPack(pack);
  const limit = (count: number, most: number, what: string): void => {
    if (count > most) document.report([], `The pack has ${count} ${what}. The limit is ${most}.`);
  };
  limit(paths.length, PACK_LIMITS.files, 'files');
  limit(Object.keys(pack.icons).length, PACK_LIMITS.icons, 'icons');
  if (document.problems.length > 0) return;
  paths.forEach((path, index) => {
    const shown = JSON.stringify(path.slice(0, 80));
    if (!isContentPath(path))
      document.report([], `${shown} is not the path of a content file, such as "items/hat.json".`);
    else if (paths.indexOf(path) < index) document.report([], `${shown} is named twice.`);
  });
  const folders = Object.keys(pack.added).map(folderOf);
  for (const folder of new Set(folders)) {
    limit(folders.filter((each) => each === folder).length, PACK_LIMITS.filesOfOneKind, `new ${folder}`);
  }
}
