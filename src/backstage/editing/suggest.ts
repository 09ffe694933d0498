import type { Unchecked } from '../../content/fields';
import { ICONS } from '../../ui/icons';
import type { Suggester } from '../forms/fill-in';
import { choicesOf, type Finder, type Shape } from '../forms/shape';
import { type FileValues, findFile, findThing, listThings } from './things';

/** The choices or ids that make sense for a field of this file. */
export function listOffered(values: FileValues, file: Unchecked, { core, meta }: Shape): unknown[] {
  const find: Finder = (kind, id) => findFile(values, kind, id);
  const all = meta.refersTo
    ? listThings(values).flatMap(({ kind, id }) => (kind === meta.refersTo ? id : []))
    : choicesOf(core);
  const offered = meta.listChoices?.(file, find);
  if (!Array.isArray(offered)) return all;
  // A text has no choices of its own.
  return all.length > 0 ? all.filter((choice) => offered.includes(choice)) : [...new Set(offered)];
}

export function createSuggester(values: FileValues, file: Unchecked): Suggester {
  return (shape) => {
    const { refersTo } = shape.meta;
    if (refersTo === 'icons') return ICONS.star;
    const isInGame = (id: unknown): boolean =>
      !refersTo || findThing(values, refersTo, id)?.availability === 'available';
    return listOffered(values, file, shape).find(isInGame);
  };
}
