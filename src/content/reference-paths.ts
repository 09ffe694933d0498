// Where in each kind's files a reference can stand. The build writes the result into the site, which has no schemas.
import { z } from 'zod';
import { CONFIGS, KINDS } from './kinds';
import { EVERY, type ReferencePath, type ReferencePaths } from './needs';

function listPaths(field: z.core.$ZodType, path: readonly string[]): ReferencePath[] {
  const schema = field as z.ZodType;
  const { refersTo: kind, isOwner } = schema.meta() ?? {};
  if (typeof kind === 'string') return kind in KINDS && !isOwner ? [{ kind: kind as ReferencePath['kind'], path }] : [];
  if (schema instanceof z.ZodArray) return listPaths(schema.element, [...path, EVERY]);
  if (schema instanceof z.ZodRecord) return listPaths(schema.valueType, [...path, EVERY]);
  if (schema instanceof z.ZodUnion) return schema.options.flatMap((option) => listPaths(option, path));
  if (schema instanceof z.ZodObject)
    return Object.entries(schema.shape).flatMap(([key, inner]) => listPaths(inner, [...path, key]));
  return 'innerType' in schema.def ? listPaths(schema.def.innerType as z.ZodType, path) : [];
}

/** A reference to an owner is left out: a part does not bring its whole into play. */
export function listReferencePaths(): ReferencePaths {
  const schemas = Object.entries({ ...KINDS, config: z.object(CONFIGS) });
  const paths = schemas.map(([folder, schema]): unknown[] => [folder, listPaths(schema, [])]);
  return Object.fromEntries(paths) as ReferencePaths;
}
