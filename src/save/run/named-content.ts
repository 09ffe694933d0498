// Finds the ids of content in plain data, and takes out those that are gone, without knowing any field by name.
import type { Content } from '../../content/catalog';
import type { Kind } from '../../content/kinds';
import { isRecord } from '../../content/json-values';

/** A run cannot do without its Performer or Act, and it never names how things look or sound. */
const UNNAMED_KINDS =
  /^(performers|acts|tiers|feats|layouts|moods|models|motions|flourishes|sounds|music|instruments|.*-looks)$/;
const NOT_KINDS = /^(bestiary|arms|packs|config)$/;

/** Read off the content, since the table of kinds would bring every schema to the main thread. */
const namedKindsOf = (content: Content): Kind[] =>
  Object.keys(content).filter((key): key is Kind => !UNNAMED_KINDS.test(key) && !NOT_KINDS.test(key));

const GONE = Symbol('gone');

function gatherWords(value: unknown, words: Set<string>): void {
  if (typeof value === 'string') words.add(value);
  else if (Array.isArray(value)) for (const entry of value) gatherWords(entry, words);
  else if (isRecord(value)) for (const key in value) gatherWords(value[key], words.add(key));
}

export function listNamedContent(content: Content, data: unknown): Record<string, string[]> {
  const words = new Set<string>();
  gatherWords(data, words);
  return Object.fromEntries(
    namedKindsOf(content).map((kind) => [kind, [...words].filter((word) => content[kind].has(word))]),
  );
}

export function findGoneIds(content: Content, named: Record<string, readonly string[]>): Set<string> {
  return new Set(namedKindsOf(content).flatMap((kind) => (named[kind] ?? []).filter((id) => !content[kind].has(id))));
}

/**
 * A copy with no mention of these ids. A list loses the entries that name one. What has an `id` of its own, or a
 * counterpart in `fixtures`, loses only the field, which then takes its default.
 */
export function withoutIds<Data extends object>(data: Data, ids: ReadonlySet<string>, fixtures: object): Data {
  const prune = (value: unknown, fixture: unknown): unknown => {
    if (typeof value === 'string') return ids.has(value) ? GONE : value;
    if (Array.isArray(value)) return value.map((entry) => prune(entry, undefined)).filter((entry) => entry !== GONE);
    if (!isRecord(value)) return value;
    const isFixture = isRecord(fixture);
    const fields = Object.entries(value)
      .filter(([key]) => !ids.has(key) || (isFixture && key in fixture))
      .map(([key, field]) => [key, prune(field, isFixture ? fixture[key] : undefined)]);
    const kept = Object.fromEntries(fields.filter(([, field]) => field !== GONE));
    return isFixture || 'id' in kept || fields.every(([, field]) => field !== GONE) ? kept : GONE;
  };
  return prune(data, fixtures) as Data;
}
