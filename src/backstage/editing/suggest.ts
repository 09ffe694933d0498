import type { Unchecked } from '../../content/fields';
import { isRecord } from '../../content/json-values';
import { ICONS } from '../../ui/icons';
import type { Suggester } from '../forms/fill-in';
import { choicesOf, type Finder, type Shape } from '../forms/shape';
import { findThing, listThings, type FileValues } from './things';

/** The choices or ids that make sense for a field of this file. */
export function listOffered(values: FileValues, file: Unchecked, { core, meta }: Shape): unknown[] {
  const find: Finder = (kind, id) => {
    const value = values.get(findThing(values, kind, id)?.path ?? '');
    return isRecord(value) ? value : undefined;
  };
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
