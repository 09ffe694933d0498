// A patch is a JSON merge patch (RFC 7386): groups merge, null removes a key, and anything else replaces.
// In addition, a list can be given as it was and as it is now, and then only the difference is applied.
import { isRecord, isSameValue, keysOfBoth, valueAt } from '../json-values';
import { isListOfEntries, merge } from './merge';

interface ListChange {
  $was: unknown[];
  $now: unknown[];
}

function isListChange(patch: Record<string, unknown>): patch is Record<string, unknown> & ListChange {
  return Array.isArray(patch.$was) && Array.isArray(patch.$now) && Object.keys(patch).length === 2;
}

export function patchBetween(before: unknown, after: unknown): unknown {
  const list = before ?? [];
  if (isListOfEntries(list) && isListOfEntries(after)) return { $was: list, $now: after } satisfies ListChange;
  if (!isRecord(after)) return after ?? null;
  const group = isRecord(before) ? before : {};
  return Object.fromEntries(
    keysOfBoth(group, after).flatMap((key) => {
      const [was, is] = [valueAt(group, [key]), valueAt(after, [key])];
      return isSameValue(was, is) ? [] : [[key, patchBetween(was, is)]];
    }),
  );
}

export function applyPatch(value: unknown, patch: unknown): unknown {
  if (!isRecord(patch)) return patch ?? undefined;
  if (isListChange(patch)) return merge(patch.$was, value ?? patch.$was, patch.$now);
  const group = isRecord(value) ? value : {};
  const merged = keysOfBoth(group, patch).map((key) => [
    key,
    Object.hasOwn(patch, key) ? applyPatch(valueAt(group, [key]), patch[key]) : group[key],
  ]);
  return Object.fromEntries(merged.filter(([, entry]) => entry !== undefined));
}
