// Works out which entry of a changed list is which entry of the original, since entries have no ids.
import { isRecord, isSameValue, valueAt } from '../json-values';

/** Past this many pairs of changed entries, they are matched by position alone. It bounds the time that a pack takes. */
const MAX_COMPARED_PAIRS = 10_000;

/** Equal values give equal texts, whatever the order of their keys. */
export function fingerprintOf(value: unknown): string {
  return JSON.stringify(value, (_, inner: unknown) =>
    isRecord(inner) ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1))) : inner,
  );
}

/** Above 0 if `entry` can be an edit of `original`: it keeps most fields, or the first, which says who, what or when. */
function likenessOf(original: unknown, entry: unknown): number {
  if (!isRecord(original) || !isRecord(entry)) return 0;
  const kept = Object.keys(original).map((key) => isSameValue(original[key], valueAt(entry, [key])));
  const share = kept.filter(Boolean).length / kept.length;
  if (kept[0]) return share + 0.25;
  return share > 0.5 ? share : 0;
}

/** For each entry of `list`, the index in `original` of the entry that it was. Undefined for a new one. */
export function alignLists(original: readonly unknown[], list: readonly unknown[]): (number | undefined)[] {
  const sources = list.map((): number | undefined => undefined);
  const free = new Set(original.keys());
  const pair = (source: number | undefined, index: number): void => {
    if (source !== undefined && sources[index] === undefined && free.delete(source)) sources[index] = source;
  };
  const listUnpaired = (): number[] => [...list.keys()].filter((index) => sources[index] === undefined);

  const [originalPrints, prints] = [original.map(fingerprintOf), list.map(fingerprintOf)];
  for (const index of list.keys()) if (originalPrints[index] === prints[index]) pair(index, index);
  const freeByPrint = new Map<string, number[]>(originalPrints.map((print) => [print, []]));
  for (const source of [...free].reverse()) freeByPrint.get(originalPrints[source])!.push(source);
  for (const index of listUnpaired()) pair(freeByPrint.get(prints[index])?.pop(), index);

  const changed = listUnpaired();
  const isComparable = changed.length * free.size <= MAX_COMPARED_PAIRS;
  if (isComparable) {
    const candidates = changed.flatMap((index) =>
      [...free].map((source) => ({ source, index, likeness: likenessOf(original[source], list[index]) })),
    );
    candidates.sort((a, b) => b.likeness - a.likeness);
    for (const { source, index, likeness } of candidates) if (likeness > 0) pair(source, index);
  }
  // A text, such as a row of a map, has no fields to go by.
  for (const index of listUnpaired()) if (!isComparable || !isRecord(list[index])) pair(index, index);
  return sources;
}
