// Reading, comparing and changing plain JSON values. Nothing here alters its arguments.
import type { FieldPath } from './problem';

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !ArrayBuffer.isView(value);
}

/** Only own keys count, so that a key such as "constructor" is a key like any other. */
export function valueAt(value: unknown, path: FieldPath): unknown {
  return path.reduce<unknown>(
    (holder, key) =>
      typeof holder === 'object' && holder !== null && Object.hasOwn(holder, key)
        ? Reflect.get(holder, key)
        : undefined,
    value,
  );
}

/** Undefined removes the key or the entry. Groups on the way are made if they are missing. */
export function withValueAt(value: unknown, [key, ...rest]: FieldPath, replacement: unknown): unknown {
  if (key === undefined) return replacement;
  const inner = withValueAt(valueAt(value, [key]), rest, replacement);
  if (typeof key === 'number') {
    const list: unknown[] = Array.isArray(value) ? value : [];
    return inner === undefined ? list.toSpliced(key, 1) : list.toSpliced(key, 1, inner);
  }
  const entries = Object.entries({ ...(isRecord(value) ? value : {}), [key]: inner });
  return Object.fromEntries(entries.filter(([, entry]) => entry !== undefined));
}

export function keysOfBoth(a: object, b: object): string[] {
  return [...new Set([...Object.keys(a), ...Object.keys(b)])];
}

/** The order of keys does not count. */
export function isSameValue(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((each, i) => isSameValue(each, b[i]));
  return (
    isRecord(a) && isRecord(b) && keysOfBoth(a, b).every((key) => isSameValue(valueAt(a, [key]), valueAt(b, [key])))
  );
}

/** The deepest places at which two values differ. A list that has changed its length is one place. */
export function listDifferences(a: unknown, b: unknown, path: FieldPath = []): FieldPath[] {
  if (a === b) return [];
  const within = (key: PropertyKey): FieldPath[] =>
    listDifferences(valueAt(a, [key]), valueAt(b, [key]), [...path, key]);
  if (Array.isArray(a) && Array.isArray(b) && a.length === b.length) return [...a.keys()].flatMap(within);
  return isRecord(a) && isRecord(b) ? keysOfBoth(a, b).flatMap(within) : [path];
}
