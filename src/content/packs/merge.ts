// Three-way merging of JSON values, field by field and list entry by list entry.
import { isRecord, isSameValue, keysOfBoth, listDifferences, valueAt } from '../json-values';
import type { FieldPath } from '../problem';
import { alignLists, fingerprintOf } from './align-lists';

/** Lists whose entries have one of these fields must be in its order (1 rising, -1 falling), with no ties. */
const ORDERING_FIELDS = { atSeconds: 1, fromHealthShare: -1 };

type OnClash = (place: FieldPath) => void;

/** An entry's index in the base list, or a text for one that was added. */
type EntryId = number | string;

/** A list of numbers, such as a point or a span, is one value. */
export function isListOfEntries(value: unknown): value is unknown[] {
  return Array.isArray(value) && !value.some((entry) => typeof entry === 'number');
}

/** Both changes to `base`. Where they clash, `later` wins. `undefined` stands for something absent. */
export function merge(base: unknown, earlier: unknown, later: unknown, onClash: OnClash = () => {}): unknown {
  if (isSameValue(base, earlier)) return later;
  if (isSameValue(base, later) || isSameValue(earlier, later)) return earlier;
  if (isRecord(earlier) && isRecord(later)) {
    const fields = keysOfBoth(earlier, later).map((key) => {
      const [was, first, second] = [base, earlier, later].map((group) => valueAt(group, [key]));
      return [key, merge(was, first, second, (place) => onClash([key, ...place]))];
    });
    return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
  }
  const baseList = base ?? [];
  if (isListOfEntries(baseList) && isListOfEntries(earlier) && isListOfEntries(later))
    return mergeLists(baseList, earlier, later, onClash);
  onClash([]);
  return later;
}

/** The places where something that `earlier` changed in `base` is lost once `change` is made on top of it. */
export function listOverridden(base: unknown, earlier: unknown, change: (value: unknown) => unknown): FieldPath[] {
  const places: FieldPath[] = [];
  const merged = merge(base, earlier, change(base), (place) => places.push(place));
  const all = [...places, ...listDifferences(merged, change(earlier))];
  return [...new Map(all.map((place) => [JSON.stringify(place), place])).values()];
}

/** In the list's order. The same entry added on both sides has the same id. */
function identifyEntries(base: readonly unknown[], list: readonly unknown[]): Map<EntryId, unknown> {
  const copies = new Map<string, number>();
  const idOfNew = (entry: unknown): string => {
    const print = fingerprintOf(entry);
    copies.set(print, (copies.get(print) ?? 0) + 1);
    return `${copies.get(print)} ${print}`;
  };
  return new Map(alignLists(base, list).map((source, index) => [source ?? idOfNew(list[index]), list[index]]));
}

function mergeLists(base: unknown[], earlier: unknown[], later: unknown[], onClash: OnClash): unknown[] {
  const [first, second] = [identifyEntries(base, earlier), identifyEntries(base, later)];
  const entries: { value: unknown; inLater: unknown }[] = [];
  for (const id of mergeOrders([...first.keys()], [...second.keys()], onClash)) {
    const was = typeof id === 'number' ? base[id] : undefined;
    const value = merge(was, first.get(id), second.get(id), (place) => onClash([entries.length, ...place]));
    if (value !== undefined) entries.push({ value, inLater: second.get(id) });
  }
  const ordering = Object.entries(ORDERING_FIELDS).find(([field]) =>
    entries.every(({ value }) => typeof valueAt(value, [field]) === 'number'),
  );
  if (!ordering) return entries.map(({ value }) => value);

  const [field, direction] = ordering;
  const rankOf = (entry: unknown): number => direction * Number(valueAt(entry, [field]));
  const isRankedByLater = ({ value, inLater }: (typeof entries)[number]): boolean => rankOf(value) === rankOf(inLater);
  const taken = new Set(entries.filter(isRankedByLater).map(({ value }) => rankOf(value)));
  const kept = entries.filter((entry) => isRankedByLater(entry) || !taken.has(rankOf(entry.value)));
  if (kept.length < entries.length) onClash([]);
  return kept.map(({ value }) => value).sort((a, b) => rankOf(a) - rankOf(b));
}

/** Every id of both. A side that moved entries sets the order, and the other's additions keep their next neighbours. */
function mergeOrders(earlier: EntryId[], later: EntryId[], onClash: OnClash): EntryId[] {
  const sharedOf = (ids: EntryId[], others: Set<EntryId>): number[] =>
    ids.filter((id): id is number => typeof id === 'number' && others.has(id));
  const isMoved = (ids: number[]): boolean => ids.some((id, index) => id < ids[index - 1]);
  const [first, second] = [sharedOf(earlier, new Set(later)), sharedOf(later, new Set(earlier))];
  if (isMoved(first) && isMoved(second) && !isSameValue(first, second)) onClash([]);

  const [leading, following] = isMoved(second) ? [later, earlier] : [earlier, later];
  const insertedBefore = new Map<EntryId, EntryId[]>(leading.map((id) => [id, []]));
  let waiting: EntryId[] = [];
  for (const id of following) {
    if (insertedBefore.has(id)) {
      insertedBefore.set(id, waiting);
      waiting = [];
    } else waiting.push(id);
  }
  return [...leading.flatMap((id) => [...insertedBefore.get(id)!, id]), ...waiting];
}
