// Converts between edits and content packs.
import { leaveOutDependants } from '../../content/packs/leave-out';
import { listOverridden, merge } from '../../content/packs/merge';
import { fileWithPack, type Pack, PACK_FORMAT, PACK_VERSION, pathsOfPack } from '../../content/packs/pack';
import { patchBetween } from '../../content/packs/patch';
import type { FieldPath } from '../../content/problem';
import type { Changes } from '../../save/save-store';
import { type EditingState, type FileEdits, isEdited, listEdited } from '../editing/editing-store';
import { FILE_PREFIX, fileRecordOf, iconRecordsOf } from './work-records';

type Files = Pack['added'];

/** `icons` holds the outlines of the icons that the edited files name. */
export function packOfEdits(state: EditingState, name: string, icons: Pack['icons']): Pack {
  const pack: Pack = { format: PACK_FORMAT, version: PACK_VERSION, name, added: {}, changed: {}, removed: [], icons };
  for (const path of listEdited(state)) {
    const [value, original] = [state.values.get(path), state.originals.get(path)?.value];
    if (value === undefined) pack.removed.push(path);
    else if (original) pack.changed[path] = patchBetween(original, value) as Files[string];
    else pack.added[path] = value as Files[string];
  }
  return pack;
}

/**
 * The pack over the edits, or with `keepsEdits` beneath them. A change to a file that the game does not have comes as a
 * new file, for its author to mend or delete.
 */
export function editsOfPack(state: EditingState, pack: Pack, keepsEdits = false): FileEdits {
  return new Map(
    pathsOfPack(pack).map((path) => {
      const [value, original] = [state.values.get(path), state.originals.get(path)?.value];
      if (!keepsEdits || !isEdited(state, path)) return [path, fileWithPack(value ?? original, pack, path)];
      return [path, original ? merge(original, fileWithPack(original, pack, path), value) : value];
    }),
  );
}

/** The records of a project that holds just this pack, as the game would lay it over its own files. */
export function recordsOfPack({ originals }: Pick<EditingState, 'originals'>, pack: Pack): Changes {
  const paths = new Set([...originals.keys(), ...pathsOfPack(pack)]);
  const texts = new Map<string, string>();
  for (const path of paths) {
    const value = fileWithPack(originals.get(path)?.value, pack, path);
    if (value !== undefined) texts.set(path, JSON.stringify(value));
  }
  leaveOutDependants(texts, [pack], new Set(Object.keys(pack.added).filter((path) => originals.has(path))));
  const files = [...paths].flatMap((path) => {
    const text = texts.get(path);
    const record = fileRecordOf(text && JSON.parse(text), originals.get(path)?.value);
    return record ? [[FILE_PREFIX + path, record] as const] : [];
  });
  return { ...Object.fromEntries(files), ...iconRecordsOf(pack.icons) };
}

export interface Overwrite {
  path: string;
  /** An empty one is the whole file. */
  places: FieldPath[];
}

/** The edits that would be lost under the pack. */
export function listOverwrites(state: EditingState, pack: Pack): Overwrite[] {
  return pathsOfPack(pack)
    .filter((path) => isEdited(state, path))
    .map((path) => {
      const original = state.originals.get(path)?.value;
      const withPack = (value: unknown): unknown => fileWithPack(value ?? original, pack, path);
      return { path, places: listOverridden(original, state.values.get(path), withPack) };
    })
    .filter(({ places }) => places.length > 0);
}
