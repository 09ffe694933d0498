// Loads files into catalogs. The game, the commands and the tests all use it.
import { deepFreeze } from '../core/freeze';
import { downgradeDraftErrors, type Entry, findExcluded } from './availability';
import { Catalog, type Content } from './catalog';
import { type Checked, RELATIONSHIP_CHECKS, type SchemaName } from './checks/relationships';
import { checkUpgradeStats } from './checks/weapons';
import { diagnose, type ExtraCheck } from './diagnosis/diagnose';
import type { ContentFile } from './document';
import { ARM_KINDS, BESTIARY_KINDS, CONFIGS, KINDS } from './kinds';
import { CONFIG_FOLDER } from './paths';
import { didYouMean, type Problem } from './problem';
import { FOLDERS, readFile } from './read-file';

export interface LoadResult {
  /** Undefined when any problem is an error. */
  content: Content | undefined;
  /** Errors first. */
  problems: Problem[];
  counts: Record<string, number>;
}

/** Icons are checked against the names that the host passes: the whole set, or those that were bundled. */
export function loadContent(
  files: readonly ContentFile[],
  iconNames?: readonly string[],
  extraCheck?: ExtraCheck,
  read = readFile,
): LoadResult {
  const sorted = files.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  const readings = sorted.filter(isJson).map(read);
  const entries = readings.flatMap(({ entry }) => entry ?? []);
  const inFolder = (folder: string): Entry[] => entries.filter((entry) => entry.folder === folder);
  const idsByFolder = new Map(FOLDERS.map((folder) => [folder, inFolder(folder).map((entry) => entry.id)]));

  checkIdsAreUnique(entries);
  const idsOf = (kind: string): readonly string[] | undefined =>
    kind === 'icons' ? iconNames : (idsByFolder.get(kind) ?? []);
  for (const entry of entries) checkReferences(entry, idsOf);
  const excluded = findExcluded(entries);
  const thingsOf = <N extends SchemaName>(name: N): Checked<N>[] =>
    entries
      .filter(
        ({ folder, id, parsed }) =>
          parsed !== undefined && name === (folder === CONFIG_FOLDER ? `${folder}/${id}` : folder),
      )
      .map(({ parsed, document }) => ({
        thing: parsed as Checked<N>['thing'],
        report: (path, message, severity) => document.report(path, message, severity),
      }));
  for (const check of RELATIONSHIP_CHECKS) check(thingsOf);
  checkUpgradeStats(inFolder('upgrades'), inFolder('weapons'));

  for (const entry of entries) downgradeDraftErrors(entry);

  const inGame = (folder: string): Entry[] => inFolder(folder).filter((entry) => !excluded.has(entry));
  const problems = [
    ...missingFiles(inGame),
    ...readings.flatMap(({ document }) => document.problems),
    ...sorted.filter((file) => !isJson(file)).map(leftOut),
  ];
  const errors = problems.filter((problem) => problem.severity === 'error');
  const content = errors.length === 0 ? buildContent(inGame) : undefined;
  return {
    content,
    problems: [
      ...errors,
      ...(content ? diagnose(content, entries, excluded, extraCheck) : []),
      ...problems.filter((problem) => problem.severity !== 'error'),
    ],
    counts: Object.fromEntries([...idsByFolder].map(([folder, ids]) => [folder, ids.length])),
  };
}

function isJson({ path }: ContentFile): boolean {
  return path.endsWith('.json');
}

function leftOut({ path }: ContentFile): Problem {
  return {
    severity: 'warning',
    file: path,
    path: '',
    message: 'This file is left out, because its name does not end in ".json".',
  };
}

function checkIdsAreUnique(entries: readonly Entry[]): void {
  const firstFile = new Map<string, string>();
  // The file named after the id is the original, so the duplicate is reported in the other.
  const isNamedAfterId = ({ document, folder, id }: Entry): number =>
    Number(document.file.path === `${folder}/${id}.json`);
  for (const { folder, id, document } of entries.toSorted((a, b) => isNamedAfterId(b) - isNamedAfterId(a))) {
    const other = firstFile.get(`${folder}/${id}`);
    if (other) document.report(['id'], `Duplicate id: "${id}" is already used by ${other}.`);
    else firstFile.set(`${folder}/${id}`, document.file.path);
  }
}

function checkReferences(entry: Entry, idsOf: (kind: string) => readonly string[] | undefined): void {
  for (const { kind, id, path } of entry.references) {
    const ids = idsOf(kind);
    if (!ids || ids.includes(id) || entry.document.isFull) continue;
    entry.document.report(
      path,
      id ? `There is no "${id}" in ${kind}.${didYouMean(id, ids)}` : `Choose one of the ${kind}.`,
    );
  }
}

function missingFiles(inGame: (folder: string) => Entry[]): Problem[] {
  const missing = (file: string, message: string): Problem => ({ severity: 'error', file, path: '', message });
  const problems = Object.keys(CONFIGS)
    .filter((name) => !inGame(CONFIG_FOLDER).some(({ id }) => id === name))
    .map((name) => missing(`${CONFIG_FOLDER}/${name}.json`, 'This tuning file is missing.'));
  if (inGame('performers').length === 0) problems.push(missing('performers', 'There must be a Performer.'));
  return problems;
}

function buildContent(inFolder: (folder: string) => Entry[]): Content {
  const catalogOf = (...folders: string[]): Catalog<{ id: string }> =>
    new Catalog(folders.flatMap(inFolder).map((entry) => deepFreeze(entry.parsed as { id: string })));
  return Object.freeze({
    ...Object.fromEntries(Object.keys(KINDS).map((kind) => [kind, catalogOf(kind)])),
    bestiary: catalogOf(...BESTIARY_KINDS),
    arms: catalogOf(...ARM_KINDS),
    packs: new Catalog([]),
    config: deepFreeze(Object.fromEntries(inFolder(CONFIG_FOLDER).map((entry) => [entry.id, entry.parsed]))),
  }) as unknown as Content;
}
