// Converts between edits and content packs.
import { listOverridden, merge } from '../../content/packs/merge';
import { fileWithPack, type Pack, PACK_FORMAT, PACK_VERSION, pathsOfPack } from '../../content/packs/pack';
import { patchBetween } from '../../content/packs/patch';
import type { FieldPath } from '../../content/problem';
import { type EditingState, type FileEdits, isEdited, listEdited } from '../editing/editing-store';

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
