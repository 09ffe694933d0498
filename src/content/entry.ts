import type { ContentDocument } from './document';
import type { Reference } from './references';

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
