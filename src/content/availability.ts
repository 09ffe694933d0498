// Whether a thing is in the game. Any file can say so, and no schema needs to know.
import { z } from 'zod';
import type { ContentDocument } from './document';
import { AVAILABILITIES, type Availability, type Entry } from './entry';
import { parseWithSchema } from './schema-problems';
import { isRecord } from './json-values';

export const envelopeSchema = z.object({
  availability: z
    .enum(AVAILABILITIES)
    .default('available')
    .describe('available: in the game. disabled: checked, but left out. draft: left out, and its errors stop nothing.'),
});

/** Takes off the keys that belong to no schema: `availability`, and the `$schema` that editors read. */
export function openEnvelope(
  document: ContentDocument,
  isTuning: boolean,
): { availability: Availability; fields: unknown } {
  if (!isRecord(document.value)) return { availability: 'available', fields: document.value };
  const { $schema: _, ...rest } = document.value;
  if (isTuning) return { availability: 'available', fields: rest };
  const { availability, ...fields } = rest;
  const read = parseWithSchema(envelopeSchema, { availability }, document) as
    z.output<typeof envelopeSchema> | undefined;
  return { availability: read?.availability ?? 'available', fields };
}

/** What stays out of the game: things so marked, and whatever belongs to them. Any other use of them is reported. */
export function findWithheld(entries: readonly Entry[]): Set<Entry> {
  const byName = new Map(entries.map((entry) => [`${entry.folder}/${entry.id}`, entry]));
  const withheld = new Set(entries.filter(({ availability }) => availability !== 'available'));
  // A set visits what is added to it on the way.
  for (const absent of withheld) {
    for (const entry of entries) {
      const belongs = entry.references.some(
        ({ kind, id, isOwner }) => isOwner && byName.get(`${kind}/${id}`) === absent,
      );
      if (belongs) withheld.add(entry);
    }
  }
  for (const { references, document } of entries.filter((entry) => !withheld.has(entry))) {
    for (const { kind, id, path } of references) {
      const used = byName.get(`${kind}/${id}`);
      if (used && withheld.has(used)) document.report(path, `"${id}" ${WHY_ABSENT[used.availability]}`);
    }
  }
  return withheld;
}

const WHY_ABSENT: Record<Availability, string> = {
  disabled: 'is disabled. Make it available, or stop using it here.',
  draft: 'is a draft. Make it available, or stop using it here.',
  available: 'belongs to something that is not available. Make that available, or stop using it here.',
};

/** Unfinished work can be kept in the folder without stopping the game. */
export function soften({ availability, document }: Entry): void {
  if (availability === 'draft') for (const problem of document.problems) problem.severity = 'warning';
}
