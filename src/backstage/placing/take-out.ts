// The edits that take a thing out of one place in the show.
import type { Unchecked } from '../../content/fields';
import { isSameValue, valueAt, withValueAt } from '../../content/json-values';
import type { FieldPath } from '../../content/problem';
import { asList } from '../editing/parsed';
import type { Use } from '../editing/things';
import { withoutEnemy, type WrittenCue } from './crowd-mix';

/** A group that is left with nothing goes too. */
export function withoutSetPiece(layout: unknown, id: string): unknown {
  const before = asList(valueAt(layout, ['setPieces'])) as { pool: string[]; count: number }[];
  const groups = before.flatMap((group) => {
    const pool = group.pool.filter((other) => other !== id);
    if (pool.length === group.pool.length) return group;
    return pool.length === 0 ? [] : { ...group, pool, count: Math.min(group.count, pool.length) };
  });
  return isSameValue(groups, before) ? layout : withValueAt(layout, ['setPieces'], groups);
}

/** One of the stand-ins of an elite or a Showtime takes its place. With none, the entry goes. */
export function withoutLead(file: unknown, entry: FieldPath, standIn = 0): unknown {
  const standIns = asList(valueAt(file, [...entry, 'or']));
  const [next, or] = [standIns.at(standIn), standIns.toSpliced(standIn, 1)];
  if (next === undefined) return withValueAt(file, entry, undefined);
  const lead = typeof next === 'string' ? { elite: next } : (next as Unchecked);
  return withValueAt(file, entry, { ...(valueAt(file, entry) as Unchecked), ...lead, or });
}

function withoutInAct(file: unknown, path: FieldPath, id: string): unknown {
  const [key] = path;
  if (key === 'schedule') return withValueAt(file, [key], withoutEnemy(valueAt(file, [key]) as WrittenCue[], id));
  if (key === 'showtimes' || key === 'elites')
    return path[2] === 'or' ? withValueAt(file, path.slice(0, 4), undefined) : withoutLead(file, path.slice(0, 2));
  if (key === 'headliners' || key === 'venues' || key === 'houseRules') return withValueAt(file, path, undefined);
  const [headliner, ...headliners] = asList(valueAt(file, ['headliners']));
  return key === 'headliner' && headliner ? { ...(file as Unchecked), headliner, headliners } : file;
}

/** The user's file without this use. Undefined if the file cannot do without it, as an Act cannot without a Headliner. */
export function takeOut(file: unknown, { user, reference: { path, id } }: Use): unknown {
  const isSetPiece = user.kind === 'layouts' && path[0] === 'setPieces';
  const after = isSetPiece ? withoutSetPiece(file, id) : user.kind === 'acts' ? withoutInAct(file, path, id) : file;
  return isSameValue(after, file) ? undefined : after;
}
