// Between the edits and a content pack.
import { applyPatch, patchBetween } from '../../content/packs/patch';
import { type Pack, PACK_FORMAT, PACK_VERSION } from '../../content/packs/pack';
import { type Changes, type EditingState, listEdited } from '../editing/editing-store';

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

/** A change to a file that the game does not have comes as a new file, for its author to mend or delete. */
export function editsOfPack({ values }: EditingState, { added, changed, removed }: Pack): Changes {
  return new Map<string, unknown>([
    ...removed.map((path) => [path, undefined] as const),
    ...Object.entries(added),
    ...Object.entries(changed).map(([path, patch]) => [path, applyPatch(values.get(path), patch)] as const),
  ]);
}
