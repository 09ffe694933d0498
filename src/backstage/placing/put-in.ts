// The edits that put a thing in the show.
import type { Unchecked } from '../../content/fields';
import { isSameValue, valueAt, withValueAt } from '../../content/json-values';
import type { Act } from '../../content/schemas/act';
import { type Layout, MAX_SET_PIECE_GROUPS } from '../../content/schemas/layout';
import { MAX_ARENA_RADIUS } from '../../core/ground-grid';
import type { FileEdits } from '../editing/editing-store';
import { create, withThingInGame } from '../editing/operations';
import { asList, findParsed, parseFile } from '../editing/parsed';
import { type FileValues, findThing, type Thing } from '../editing/things';
import { homeVenueOf, listOwnVenues, listStagings, stagingOf } from './bookings';
import { withEnemy, type WrittenCue } from './crowd-mix';
import { withoutSetPiece } from './take-out';
import type { Distance, Plan } from './ways';

/** Adds a timed entry in its order. Two may not share a second, so it takes the next one that is free. */
function withTimed(file: unknown, key: string, atSeconds: number, entry: Unchecked): unknown {
  const entries = asList(valueAt(file, [key])) as { atSeconds: number }[];
  const isThere = entries.some((other) => isSameValue(other, { atSeconds, ...entry }));
  let free = atSeconds;
  while (entries.some((other) => other.atSeconds === free)) free++;
  const sorted = [...entries, { atSeconds: free, ...entry }].sort((a, b) => a.atSeconds - b.atSeconds);
  return isThere ? file : withValueAt(file, [key], sorted);
}

function withBilled(values: FileValues, file: unknown, act: Act, { kind, id }: Thing, standing: string): unknown {
  const pools: Record<string, readonly string[]> = {
    headliners: [act.headliner, ...act.headliners],
    venues: listOwnVenues(values, act.id),
  };
  const before = pools[kind] ?? act.houseRules;
  const others = standing === 'only' ? [] : before.filter((other) => other !== id);
  const joined = before.indexOf(id) >= (kind === 'house-rules' ? 0 : 1) ? before : [...others, id];
  const pool = standing === 'drawn' ? joined : [id, ...others];
  if (isSameValue(pool, before)) return file;
  if (kind !== 'headliners') return withValueAt(file, [kind === 'venues' ? 'venues' : 'houseRules'], pool);
  return { ...(file as Unchecked), headliner: pool[0], headliners: pool.slice(1) };
}

function editAct(values: FileValues, file: unknown, act: Act, thing: Thing, plan: Plan): unknown {
  const { way, fromSeconds } = plan;
  const { id } = thing;
  if (way.type === 'mix')
    return withValueAt(
      file,
      ['schedule'],
      withEnemy(valueAt(file, ['schedule']) as WrittenCue[], id, plan, way.frequency),
    );
  if (way.type === 'showtime')
    return withTimed(file, 'showtimes', fromSeconds, { formation: way.formation, enemy: id, count: way.count });
  if (way.type === 'bill') return withBilled(values, file, act, thing, way.standing);
  const gapTo = ({ atSeconds }: Act['elites'][number]): number => Math.abs(atSeconds - fromSeconds);
  const nearest = way.type === 'stand-in' && act.elites.toSorted((a, b) => gapTo(a) - gapTo(b)).at(0);
  if (!nearest) return withTimed(file, 'elites', fromSeconds, { elite: id, affixCount: 0 });
  if ([nearest.elite, ...nearest.or].includes(id)) return file;
  return withValueAt(file, ['elites', act.elites.indexOf(nearest), 'or'], [...nearest.or, id]);
}

/** From the start to the piece's middle, in u. */
function spanOf(distance: Distance, layout: Layout, arenaRadius: number): [number, number] {
  const halfway = Math.round((layout.clearingRadius + arenaRadius - layout.trackWidth) / 2);
  const least = distance === 'far' ? halfway : layout.clearingRadius;
  return [least, distance === 'near' ? Math.max(least, halfway) : MAX_ARENA_RADIUS];
}

/** Gives the venue, or the Act in the home venue, a copy of a layout that would put the piece in other places too. */
function ownLayout(values: FileValues, { act, venue }: Plan): { path: string; changes: FileEdits } {
  const { layout } = stagingOf(values, act, venue);
  const { path } = findThing(values, 'layouts', layout)!;
  const isActs = venue === homeVenueOf(values) && !findParsed(values, 'venues', venue)?.layout;
  const holder = isActs ? findThing(values, 'acts', act)! : findThing(values, 'venues', venue)!;
  const isShared = listStagings(values).some(
    (other) => other.layout === layout && (isActs ? other.act !== act : other.venue !== venue),
  );
  if (!isShared) return { path, changes: new Map() };
  const copy = create(values, 'layouts', holder.name, values.get(path));
  const id = valueAt(copy.changes.get(copy.path), ['id']);
  const held = withValueAt(values.get(holder.path), ['layout'], id);
  return { path: copy.path, changes: new Map([...copy.changes, [holder.path, held]]) };
}

function editLayout(values: FileValues, act: Act, id: string, plan: Plan, isCertain: boolean): FileEdits {
  const { path, changes } = ownLayout(values, plan);
  const file = withoutSetPiece(changes.get(path) ?? values.get(path), id);
  const layout = parseFile('layouts', file)!;
  const { setPieces } = layout;
  const byChance = setPieces.findLastIndex(({ pool, count }) => pool.length > count);
  const distance = spanOf(plan.distance, layout, act.arenaRadius);
  const joined = isCertain ? -1 : byChance >= 0 ? byChance : setPieces.length - 1;
  let edited = withValueAt(file, ['setPieces', setPieces.length], { pool: [id], count: 1, distance });
  if (joined >= 0) edited = withValueAt(file, ['setPieces', joined, 'pool'], [...setPieces[joined].pool, id]);
  else if (setPieces.length >= MAX_SET_PIECE_GROUPS) {
    const { pool, count } = setPieces.at(-1)!;
    const last = { ...setPieces.at(-1), pool: [...pool, id], count: count + 1 };
    edited = withValueAt(file, ['setPieces', setPieces.length - 1], last);
  }
  return new Map([...changes, [path, edited]]);
}

/** Empty if it is there already. Undefined while the Act or its layout has an error. A draft is made available. */
export function putIn(values: FileValues, thing: Thing, plan: Plan): FileEdits | undefined {
  const act = findParsed(values, 'acts', plan.act);
  if (!act) return undefined;
  const { path } = findThing(values, 'acts', plan.act)!;
  const { way } = plan;
  const hasLayout = findParsed(values, 'layouts', stagingOf(values, plan.act, plan.venue).layout);
  if (way.type === 'set-piece' && !(hasLayout && findThing(values, 'venues', plan.venue))) return undefined;
  const edits =
    way.type === 'set-piece'
      ? editLayout(values, act, thing.id, plan, way.isCertain)
      : new Map([[path, editAct(values, values.get(path), act, thing, plan)]]);
  const after = new Map([...withThingInGame(values, thing), ...edits]);
  return new Map([...after].filter(([each, value]) => !isSameValue(value, values.get(each))));
}
