import { z } from 'zod';
import { isRecord } from '../../content/json-values';
import { schemaOf } from '../../content/paths';
import { type FieldPath, formatPath } from '../../content/problem';
import type { FileValues, Thing } from '../editing/things';
import { nameOfField } from '../forms/labels';
import { groupOf, shapeOf, withFallbacks } from '../forms/shape';
import { matches, toLabel } from '../text';
import { listPages } from './pages';

interface Setting {
  field: FieldPath;
  /** What a search looks in. */
  text: string;
}

/** Every single value of a file, those that it leaves to their defaults included. */
function listSettings(schema: z.core.$ZodType, written: unknown, field: FieldPath): Setting[] {
  const { core, meta, fallback } = shapeOf(schema);
  const value = written ?? fallback;
  const group = isRecord(value) && groupOf(core, value);
  if (group) {
    const filled = withFallbacks(group, value);
    const matters = (inner: z.core.$ZodType): unknown => shapeOf(inner).meta.hasEffect?.(filled, filled) ?? true;
    return Object.entries(group.shape).flatMap(([key, inner]) =>
      key !== 'id' && matters(inner) ? listSettings(inner, filled[key], [...field, key]) : [],
    );
  }
  if (core instanceof z.ZodRecord && isRecord(value))
    return Object.entries(value).flatMap(([key, entry]) => listSettings(core.valueType, entry, [...field, key]));
  if (core instanceof z.ZodArray && Array.isArray(value) && value.some(isRecord)) {
    // A list entry's texts count for all its fields: "maxHealth" finds that modifier's amount too.
    return value.flatMap((entry, index) => {
      const names = Object.values(entry ?? {}).filter((each) => typeof each === 'string');
      return listSettings(core.element, entry, [...field, index]).map((each) => ({
        ...each,
        text: `${each.text} ${names.map(toLabel).join(' ')}`,
      }));
    });
  }
  return [{ field, text: `${toLabel(field.join(' '))} ${meta.description ?? ''}` }];
}

export interface Found {
  page: Thing;
  fields: FieldPath[];
  /** The fields that match by name, and not only by their help text. */
  named: FieldPath[];
}

/** By the words of a file's name and of a setting's name and help. Files with a match in a setting's name come first. */
export function findSettings(values: FileValues, typed: string): Found[] {
  // So that a key can be typed as the file has it.
  const search = toLabel(typed);
  const found = listPages(values)
    .flatMap(([, pages]) => pages)
    .map((page) => {
      const fields = listSettings(schemaOf(page.path)!, values.get(page.path), [])
        .filter(({ text }) => matches(search, `${page.name} ${text}`))
        .map(({ field }) => field);
      return { page, fields, named: fields.filter((field) => matches(search, nameOfField(formatPath(field)))) };
    });
  const isNamed = ({ named }: Found): number => Math.sign(named.length);
  return found.filter(({ fields }) => fields.length > 0).sort((a, b) => isNamed(b) - isNamed(a));
}
