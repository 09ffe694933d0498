// Initial values for new fields and list entries.
import { z } from 'zod';
import type { Unchecked } from '../../content/fields';
import { isRecord, valueAt } from '../../content/json-values';
import { MAX_ARENA_RADIUS } from '../../core/ground-grid';
import { asList } from '../editing/parsed';
import { casesOf, choicesOf, groupOf, lengthsOf, rangeOf, type Shape, shapeOf } from './shape';

/** The best first value for a reference or a choice, if there is one. */
export type Suggester = (shape: Shape) => unknown;

const FIRST_COLOUR = '#f5b83d';

/** A modest value: where a range spans powers of ten, its middle is among the low ones. */
function firstNumber(number: z.ZodNumber): number {
  const { min, max, isWhole } = rangeOf(number);
  const middle = min > 0 && max < Infinity ? Math.sqrt(min * max) : Math.min(max / 2, 5);
  const rounded = Number(middle.toPrecision(1));
  return Math.max(min, Math.min(max, isWhole ? Math.round(rounded) : rounded));
}

/** Keeps what is given and fits the schema, and makes up whatever else the schema requires. */
export function fillIn(schema: z.core.$ZodType, given: unknown, suggest: Suggester): unknown {
  const shape = shapeOf(schema);
  const { core, meta } = shape;
  if (core instanceof z.ZodDiscriminatedUnion) {
    const [first] = casesOf(core).values();
    return fillIn(groupOf(core, given) ?? first, given, suggest);
  }
  if (core instanceof z.ZodObject) {
    const entries = Object.entries(core.shape).flatMap(([key, field]) => {
      const inner = valueAt(given, [key]);
      const { isOptional, fallback } = shapeOf(field);
      return inner === undefined && (isOptional || fallback !== undefined)
        ? []
        : [[key, fillIn(field, inner, suggest)]];
    });
    return Object.fromEntries(entries);
  }
  if (core instanceof z.ZodArray) {
    const entries = asList(given);
    const length = Math.max(entries.length, lengthsOf(core).min);
    return Array.from({ length }, (_, index) => fillIn(core.element, entries[index], suggest));
  }
  if (given !== undefined && core.safeParse(given).success) return given;
  if (core instanceof z.ZodTuple) return core.def.items.map((item) => fillIn(item, undefined, suggest));
  if (core instanceof z.ZodRecord) {
    const keys = core.safeParse({}).success ? [] : choicesOf(core.keyType as z.ZodType).map(String);
    const made = Object.fromEntries(keys.map((key) => [key, fillIn(core.valueType, undefined, suggest)]));
    return { ...made, ...(isRecord(given) ? given : {}) };
  }
  if (core instanceof z.ZodUnion) return fillIn(core.options[0], undefined, suggest);
  if (core instanceof z.ZodNumber) return firstNumber(core);
  if (core instanceof z.ZodBoolean) return false;
  return suggest(shape) ?? choicesOf(core)[0] ?? (meta.isColour ? FIRST_COLOUR : '');
}

const GAP_SECONDS = 30;

const isNumeric = (value: unknown): boolean =>
  typeof value === 'number' || (Array.isArray(value) && value.length > 0 && value.every(isNumeric));

/** The entry that "Add" appends. It copies the last entry's numbers, and keeps the list in order. */
export function newEntry(
  element: z.core.$ZodType,
  entries: readonly unknown[],
  file: Unchecked,
  suggest: Suggester,
): unknown {
  const blank = fillIn(element, undefined, suggest);
  if (!isRecord(blank)) return blank;
  const last = entries.at(-1);
  const isAlike = groupOf(shapeOf(element).core, last) === groupOf(shapeOf(element).core, blank);
  // A cue's multipliers are optional, but one that fell back to 1 would be a cliff in the schedule.
  const model = 'atSeconds' in blank && isRecord(last) ? last : blank;
  const borrowed = Object.keys(isAlike ? model : {}).map((key) => [key, valueAt(last, [key])] as const);
  const given: Record<string, unknown> = Object.fromEntries(borrowed.filter(([, value]) => isNumeric(value)));
  if (typeof given.atSeconds === 'number') given.atSeconds += GAP_SECONDS;
  if (typeof given.fromHealthShare === 'number') given.fromHealthShare /= 2;
  // Anywhere outside a layout's clearing, so that the generator finds room wherever there is any.
  if (Array.isArray(blank.distance) && typeof file.clearingRadius === 'number')
    Object.assign(given, { distance: [file.clearingRadius, MAX_ARENA_RADIUS], count: 1 });
  return fillIn(element, { ...blank, ...given }, suggest);
}
