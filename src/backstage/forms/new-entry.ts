// What "Add" puts at the end of a list.
import type { z } from 'zod';
import type { Unchecked } from '../../content/fields';
import { isRecord, valueAt } from '../../content/json-values';
import { fillIn, type Suggester } from './fill-in';
import { groupOf, shapeOf } from './shape';

const GAP_SECONDS = 30;
/** The largest radius of an arena, in u. */
const FARTHEST_DISTANCE = 160;

const isNumeric = (value: unknown): boolean =>
  typeof value === 'number' || (Array.isArray(value) && value.length > 0 && value.every(isNumeric));

/** It takes its numbers from the entry before it, which are known to suit the file, and keeps the list in order. */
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
  const borrowed = Object.keys(isAlike ? blank : {}).map((key) => [key, valueAt(last, [key])] as const);
  const given: Record<string, unknown> = Object.fromEntries(borrowed.filter(([, value]) => isNumeric(value)));
  if (typeof given.atSeconds === 'number') given.atSeconds += GAP_SECONDS;
  if (typeof given.fromHealthShare === 'number') given.fromHealthShare /= 2;
  // Anywhere outside a layout's clearing, so that the generator finds room wherever there is any.
  if (Array.isArray(blank.distance) && typeof file.clearingRadius === 'number')
    Object.assign(given, { distance: [file.clearingRadius, FARTHEST_DISTANCE], count: 1 });
  return fillIn(element, { ...blank, ...given }, suggest);
}
