import type { z } from 'zod';
import type { FieldPath } from './problem';
import { walkFields } from './walk-fields';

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
