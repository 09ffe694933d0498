import { z } from 'zod';
import { isRecord } from './json-values';
import type { FieldPath } from './problem';

export type FieldVisitor = (schema: z.ZodType, value: unknown, path: FieldPath) => void;

/** Visits each field that a value and its schema have in common, so it also works on a file with mistakes. */
export function walkFields(field: z.core.$ZodType, value: unknown, visit: FieldVisitor, path: FieldPath = []): void {
  if (value === undefined) return;
  const schema = field as z.ZodType;
  visit(schema, value, path);
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault) {
    walkFields(schema.unwrap(), value, visit, path);
  } else if (schema instanceof z.ZodArray && Array.isArray(value)) {
    value.forEach((entry, index) => walkFields(schema.element, entry, visit, [...path, index]));
  } else if (schema instanceof z.ZodObject && isRecord(value)) {
    for (const [key, inner] of Object.entries(schema.shape)) walkFields(inner, value[key], visit, [...path, key]);
  } else if (schema instanceof z.ZodRecord && isRecord(value)) {
    for (const [key, entry] of Object.entries(value)) walkFields(schema.valueType, entry, visit, [...path, key]);
  } else if (schema instanceof z.ZodDiscriminatedUnion && isRecord(value)) {
    const tag = schema.def.discriminator;
    const chosen = (schema.options as z.ZodObject[]).find(
      (option) => z.safeParse(option.shape[tag], value[tag]).success,
    );
    if (chosen) walkFields(chosen, value, visit, path);
  }
}

/** A place in one file that names another thing. */
export interface Reference {
  kind: string;
  id: string;
  path: FieldPath;
  isOwner: boolean;
  isMention: boolean;
}

export function listReferences(schema: z.ZodType, value: unknown): Reference[] {
  const references: Reference[] = [];
  walkFields(schema, value, (field, id, path) => {
    if (typeof id !== 'string') return;
    const { refersTo: kind, isOwner, isMention } = field.meta() ?? {};
    if (typeof kind === 'string')
      references.push({ kind, id, path, isOwner: isOwner === true, isMention: isMention === true });
  });
  return references;
}
