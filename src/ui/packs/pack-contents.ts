// What a pack holds, in a player's words. The pack has not been through the content's checks yet.
import type { Content } from '../../content/catalog';
import { valueAt } from '../../content/json-values';
import type { Kind } from '../../content/kinds';
import type { Pack } from '../../content/packs/pack';
import { CONFIG_FOLDER, folderOf, stemOf } from '../../content/paths';

export interface PackSection {
  heading: string;
  names: string[];
}

const MAX_NAME_CHARACTERS = 40;
/** These come first. Other kinds follow as the pack has them. */
const LEADING = ['Shows', 'Challenges', 'Performers', 'Weapons', 'Headliners', 'Enemies', 'Venues'];

const toWords = (id: string): string => id.charAt(0).toUpperCase() + id.slice(1).replaceAll('-', ' ');

function nameIn(thing: unknown): string | undefined {
  const name = valueAt(thing, ['name']);
  return typeof name === 'string' ? name.slice(0, MAX_NAME_CHARACTERS) : undefined;
}

function findInGame(content: Content, path: string): unknown {
  const [folder, id] = [folderOf(path), stemOf(path)];
  if (folder === CONFIG_FOLDER || !Object.hasOwn(content, folder)) return undefined;
  const catalog = content[folder as Kind];
  return catalog.has(id) ? catalog.get(id) : undefined;
}

function nameInGame(content: Content, path: string): string {
  const kind = folderOf(path) === CONFIG_FOLDER ? 'tuning' : toWords(folderOf(path)).toLowerCase();
  return nameIn(findInGame(content, path)) ?? `${toWords(stemOf(path))} (${kind})`;
}

/** Every file of the pack is named or counted in one section. */
export function listPackContents({ added, changed, removed }: Pack, content: Content): PackSection[] {
  const fromPacks = new Set(content.packs.list.flatMap((pack) => pack.added));
  const replaces = (path: string): boolean =>
    (folderOf(path) === CONFIG_FOLDER || findInGame(content, path) !== undefined) &&
    !fromPacks.has(`${folderOf(path)}/${stemOf(path)}`);
  const byHeading = new Map<string, string[]>(LEADING.map((heading) => [heading, []]));
  let parts = 0;
  for (const [path, file] of Object.entries(added).filter(([each]) => !replaces(each))) {
    const name = (file.availability ?? 'available') === 'available' ? nameIn(file) : undefined;
    const heading = file.listedUnder === 'shows' ? 'Shows' : toWords(folderOf(path));
    if (name) byHeading.set(heading, [...(byHeading.get(heading) ?? []), name]);
    else parts++;
  }
  const namesOf = (paths: readonly string[]): string[] => paths.map((path) => nameInGame(content, path));
  return [
    ...[...byHeading].map(([heading, names]) => ({ heading, names })),
    { heading: 'Looks and other parts', names: parts > 0 ? [String(parts)] : [] },
    { heading: 'Changes', names: namesOf([...Object.keys(changed), ...Object.keys(added).filter(replaces)]) },
    { heading: 'Takes out', names: namesOf(removed) },
  ].filter(({ names }) => names.length > 0);
}
