// A pack that takes something out of the game cannot know what later releases will build on it.
import { ContentDocument } from '../document';
import { isRecord, valueAt } from '../json-values';
import { folderOf, pathOf, schemaOf } from '../paths';
import { listReferences, type Reference } from '../references';
import { type Pack, pathsOfPack } from './pack';

/** The game is whole without any file of these. */
const OPTIONAL_FOLDERS = ['challenges', 'house-rules', 'feats', 'wagons', 'costumes'];
/** The fields of an Act that list what may be drawn. */
const POOLS: readonly unknown[] = ['or', 'headliners', 'venues', 'houseRules'];

function listTakenOut({ removed, changed }: Pack): string[] {
  const isOff = ({ availability }: Record<string, unknown>): boolean =>
    availability === 'disabled' || availability === 'draft';
  return [...removed, ...Object.keys(changed).filter((path) => isOff(changed[path]))];
}

const isUnlock = ({ path }: Reference): boolean => path[0] === 'unlocks';

/**
 * Drops the game's optional files and entries of pools that need what the packs take out. The game's feats and wagons
 * also stop naming that, and stop locking a pack's own thing that has the id of one of the game's.
 */
export function leaveOutDependants(
  texts: Map<string, string>,
  packs: readonly Pack[],
  replaced: ReadonlySet<string>,
): void {
  const gone = new Set(packs.flatMap(listTakenOut));
  if (gone.size + replaced.size === 0) return;
  const theirOwn = new Set(packs.flatMap(pathsOfPack));
  const files = [...texts]
    .filter(([path]) => [...OPTIONAL_FOLDERS, 'acts'].includes(folderOf(path)))
    .map(([path, text]) => {
      const { value } = new ContentDocument({ path, text });
      return { path, value, references: listReferences(schemaOf(path)!, value) };
    });
  // A set visits what is added to it on the way.
  for (const absent of gone) {
    for (const { path, references } of files) {
      if (folderOf(path) === 'acts' || theirOwn.has(path)) continue;
      if (!references.some((each) => !isUnlock(each) && pathOf(each.kind, each.id) === absent)) continue;
      texts.delete(path);
      gone.add(path);
    }
  }
  for (const { path, value, references } of files.filter((file) => texts.has(file.path))) {
    const isLost = (reference: Reference): boolean => {
      const target = pathOf(reference.kind, reference.id);
      if (folderOf(path) === 'acts') return gone.has(target);
      return isUnlock(reference) && !theirOwn.has(path) && (gone.has(target) || replaced.has(target));
    };
    const lost = references.filter(isLost);
    // From the end, so that the places of the others hold.
    for (const reference of lost.toReversed()) {
      const place = reference.path;
      const depth = isUnlock(reference) ? 1 : place.findIndex((key) => POOLS.includes(key));
      if (depth >= 0) (valueAt(value, place.slice(0, depth + 1)) as unknown[]).splice(Number(place[depth + 1]), 1);
    }
    if (lost.length > 0 && isRecord(value)) texts.set(path, JSON.stringify(value));
  }
}
