// What a form needs to know of a schema.
import { z } from 'zod';
import type { Unchecked } from '../../content/fields';
import { isRecord, valueAt } from '../../content/json-values';

export type Finder = (kind: string, id: unknown) => Unchecked | undefined;

/** What `fields.ts` attaches to a field. */
export interface FieldMeta {
  /** The label of an entry of a list or a tuple, which has no key. */
  title?: string;
  description?: string;
  refersTo?: string;
  isOwner?: boolean;
  isColour?: boolean;
  unitIn?: (group: unknown) => string;
  hasEffect?: (group: Unchecked, file: Unchecked) => unknown;
  listChoices?: (file: Unchecked, find: Finder) => unknown;
}

export interface Shape {
  /** The schema without its optional, default and lazy wrappers. */
  core: z.ZodType;
  meta: FieldMeta;
  /** It may be left out, and then has no value. */
  isOptional: boolean;
  /** Its value when it is left out. */
  fallback: unknown;
}

export function shapeOf(field: z.core.$ZodType): Shape {
  const schema = field as z.ZodType;
  const meta = schema.meta() as FieldMeta | undefined;
  const hasDefault = schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault;
  if (!hasDefault && !(schema instanceof z.ZodOptional || schema instanceof z.ZodLazy)) {
    return { core: schema, meta: meta ?? {}, isOptional: false, fallback: undefined };
  }
  const inner = shapeOf(schema.unwrap());
  const fallback = hasDefault ? schema.def.defaultValue : inner.fallback;
  const isOptional = fallback === undefined && (inner.isOptional || schema instanceof z.ZodOptional);
  return { core: inner.core, meta: { ...inner.meta, ...meta }, isOptional, fallback };
}

export function rangeOf(number: z.ZodNumber): { min: number; max: number; isWhole: boolean } {
  return { min: number.minValue ?? -Infinity, max: number.maxValue ?? Infinity, isWhole: number.isInt };
}

export function lengthsOf(list: z.ZodArray): { min: number; max: number } {
  const limits = (list.def.checks ?? []).map(
    ({ _zod }) => _zod.def as { minimum?: number; maximum?: number; length?: number },
  );
  return {
    min: Math.max(0, ...limits.map(({ minimum, length }) => minimum ?? length ?? 0)),
    max: Math.min(...limits.map(({ maximum, length }) => maximum ?? length ?? Infinity)),
  };
}

/** The cases of a union, by the value of its tag. */
export function casesOf(union: z.ZodDiscriminatedUnion): Map<unknown, z.ZodObject> {
  return new Map(
    (union.options as z.ZodObject[]).flatMap((option) =>
      choicesOf(shapeOf(option.shape[union.def.discriminator]).core).map((tag) => [tag, option] as const),
    ),
  );
}

/** Empty for a field that is not a choice. */
export function choicesOf(core: z.ZodType): unknown[] {
  if (core instanceof z.ZodEnum) return core.options;
  return core instanceof z.ZodLiteral ? [...core.values] : [];
}

/** The group with the defaults of its fields filled in. */
export function withFallbacks(group: z.ZodObject, value: unknown): Unchecked {
  const fallbacks = Object.entries(group.shape).map(([key, field]) => [key, shapeOf(field).fallback]);
  return { ...Object.fromEntries(fallbacks), ...(isRecord(value) ? value : {}) };
}

/** The fields of a group, or of the case of a union that the value has chosen. */
export function groupOf(core: z.ZodType, value: unknown): z.ZodObject | undefined {
  if (core instanceof z.ZodObject) return core;
  return core instanceof z.ZodDiscriminatedUnion
    ? casesOf(core).get(valueAt(value, [core.def.discriminator]))
    : undefined;
}
