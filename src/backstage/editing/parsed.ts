// A file being edited, with its types and defaults, for tools that do not wait for the whole game to pass its checks.
import type { Defined } from '../../content/fields';
import { isRecord } from '../../content/json-values';
import { type Kind, KINDS } from '../../content/kinds';
import { type FileValues, findFile } from './things';

export type Parsed<K extends Kind> = Defined<(typeof KINDS)[K]>;

const parsedByValue = new WeakMap<object, unknown>();

/** Undefined if the file breaks its schema. Rules between fields and files are not checked. */
export function parseFile<K extends Kind>(kind: K, value: unknown): Parsed<K> | undefined {
  if (!isRecord(value)) return undefined;
  if (!parsedByValue.has(value)) {
    const { $schema: _schema, availability: _availability, ...fields } = value;
    parsedByValue.set(value, KINDS[kind].safeParse(fields).data);
  }
  return parsedByValue.get(value) as Parsed<K> | undefined;
}

export function findParsed<K extends Kind>(values: FileValues, kind: K, id: unknown): Parsed<K> | undefined {
  return parseFile(kind, findFile(values, kind, id));
}

/** Empty unless the value is a list. */
export function asList(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}
