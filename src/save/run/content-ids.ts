// Fields of a schema that hold the id of content. What a value refers to follows from them, and never from its text.
import { z } from 'zod';
import type { Kind } from '../../content/kinds';
import type { IndexedCatalog } from '../../sim/ecs/component';

export type ReferenceKind = Kind | IndexedCatalog;

export interface Reference {
  kind: ReferenceKind;
  id: string;
}

const MAX_ID_LENGTH = 48;
const DROPPED = Symbol('dropped');
const kindsByField = new Map<z.core.$ZodType, ReferenceKind>();

export const anyId = z.string().max(MAX_ID_LENGTH);

export function idOf(kind: ReferenceKind): z.ZodString {
  const field = anyId.clone();
  kindsByField.set(field, kind);
  return field;
}

export function listReferences<Value>(schema: z.ZodType<Value>, value: Value): Reference[] {
  const references: Reference[] = [];
  filter(schema, value, (reference) => references.push(reference) > 0);
  return references;
}

/**
 * A copy with only the references that pass. One that fails takes with it the nearest list entry, record entry or
 * nullable field round it. Undefined if there is none, so that the whole value cannot do without it.
 */
export function filterReferences<Value>(
  schema: z.ZodType<Value>,
  value: Value,
  passes: (reference: Reference) => boolean,
): Value | undefined {
  const kept = filter(schema, value, passes);
  return kept === DROPPED ? undefined : (kept as Value);
}

function filter(schema: z.core.$ZodType, value: unknown, passes: (reference: Reference) => boolean): unknown {
  if (value === null || value === undefined) return value;
  const kind = kindsByField.get(schema);
  if (kind) return passes({ kind, id: value as string }) ? value : DROPPED;
  const fields = value as Record<string, unknown>;

  if (schema instanceof z.ZodDefault || schema instanceof z.ZodOptional) return filter(schema.unwrap(), value, passes);
  if (schema instanceof z.ZodNullable) {
    const kept = filter(schema.unwrap(), value, passes);
    return kept === DROPPED ? null : kept;
  }
  if (schema instanceof z.ZodArray)
    return (value as unknown[])
      .map((entry) => filter(schema.element, entry, passes))
      .filter((each) => each !== DROPPED);
  if (schema instanceof z.ZodRecord) {
    const entries = Object.entries(fields).map(([key, entry]) => [
      filter(schema.keyType, key, passes),
      filter(schema.valueType, entry, passes),
    ]);
    return Object.fromEntries(entries.filter((entry) => !entry.includes(DROPPED)));
  }
  if (schema instanceof z.ZodDiscriminatedUnion) {
    const tag = schema.def.discriminator;
    const chosen = (schema.options as z.ZodObject[]).find(({ shape }) => z.safeParse(shape[tag], fields[tag]).success);
    return filter(chosen!, value, passes);
  }
  if (schema instanceof z.ZodObject) {
    const kept = { ...fields };
    for (const key in kept) if (key in schema.shape) kept[key] = filter(schema.shape[key], kept[key], passes);
    return Object.values(kept).includes(DROPPED) ? DROPPED : kept;
  }
  return value;
}
