import type { Unchecked } from '../../content/fields';
import { isRecord } from '../../content/walk-fields';
import { ICONS } from '../../ui/icons';
import type { Suggester } from '../forms/fill-in';
import { choicesOf, type Finder, type Shape } from '../forms/shape';
import type { Values } from './editing-store';
import { findThing, listThings } from './things';

/** The choices or ids that make sense for a field of this file. */
export function listOffered(values: Values, file: Unchecked, { core, meta }: Shape): unknown[] {
  const find: Finder = (kind, id) => {
    const value = values.get(findThing(values, kind, id)?.path ?? '');
    return isRecord(value) ? value : undefined;
  };
  const all = meta.refersTo
    ? listThings(values).flatMap(({ kind, id }) => (kind === meta.refersTo ? id : []))
    : choicesOf(core);
  const offered = meta.listChoices?.(file, find);
  return Array.isArray(offered) ? all.filter((choice) => offered.includes(choice)) : all;
}

export function createSuggester(values: Values, file: Unchecked): Suggester {
  return (shape) => {
    const { refersTo } = shape.meta;
    if (refersTo === 'icons') return ICONS.star;
    const isInGame = (id: unknown): boolean =>
      !refersTo || findThing(values, refersTo, id)?.availability === 'available';
    return listOffered(values, file, shape).find(isInGame);
  };
}
