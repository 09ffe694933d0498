// The `availability` field, which every content file has whatever its schema.
import { z } from 'zod';
import type { ContentDocument } from './document';
import { isRecord } from './json-values';
import type { Reference } from './references';
import { parseWithSchema } from './schema-problems';

/** A disabled thing is checked in full, but is not in the game. A draft is not either, and its errors stop nothing. */
export const AVAILABILITIES = ['available', 'disabled', 'draft'] as const;
export type Availability = (typeof AVAILABILITIES)[number];

/** One file of a known kind, as the loader holds it. */
export interface Entry {
  folder: string;
  id: string;
  availability: Availability;
  references: Reference[];
  document: ContentDocument;
  /** Undefined when the file has errors. */
  parsed: unknown;
}

export const availabilitySchema = z.object({
  availability: z
    .enum(AVAILABILITIES)
    .default('available')
    .describe('available: in the game. disabled: checked, but left out. draft: left out, and its errors stop nothing.'),
});

/** Splits off the keys that are in no kind's schema: `availability`, and the `$schema` that editors read. */
export function splitAvailability(
  document: ContentDocument,
  isTuning: boolean,
): { availability: Availability; fields: unknown } {
  if (!isRecord(document.value)) return { availability: 'available', fields: document.value };
  const { $schema: _, ...rest } = document.value;
  if (isTuning) return { availability: 'available', fields: rest };
  const { availability, ...fields } = rest;
  const read = parseWithSchema(availabilitySchema, { availability }, document) as
    z.output<typeof availabilitySchema> | undefined;
  return { availability: read?.availability ?? 'available', fields };
}

/** Disabled things, drafts, and whatever they own. Reports any other reference to them. */
export function findExcluded(entries: readonly Entry[]): Set<Entry> {
  const byName = new Map(entries.map((entry) => [`${entry.folder}/${entry.id}`, entry]));
  const excluded = new Set(entries.filter(({ availability }) => availability !== 'available'));
  // A set visits what is added to it on the way.
  for (const absent of excluded) {
    for (const entry of entries) {
      const belongs = entry.references.some(
        ({ kind, id, isOwner }) => isOwner && byName.get(`${kind}/${id}`) === absent,
      );
      if (belongs) excluded.add(entry);
    }
  }
  for (const { references, document } of entries.filter((entry) => !excluded.has(entry))) {
    for (const { kind, id, path } of references) {
      const used = byName.get(`${kind}/${id}`);
      if (used && excluded.has(used)) document.report(path, `"${id}" ${WHY_ABSENT[used.availability]}`);
    }
  }
  return excluded;
}

const WHY_ABSENT: Record<Availability, string> = {
  disabled: 'is disabled. Make it available, or stop using it here.',
  draft: 'is a draft. Make it available, or stop using it here.',
  available: 'belongs to something that is not available. Make that available, or stop using it here.',
};

/** A draft's errors become warnings, so that unfinished work does not stop the game. */
export function downgradeDraftErrors({ availability, document }: Entry): void {
  if (availability === 'draft') for (const problem of document.problems) problem.severity = 'warning';
}
