// What Backstage and the development server say to each other.
import type { ContentFile } from '../../content/document';

export const DISK_ADDRESS = '/__backstage/content';
/** Sent to every page in place of a reload, which Backstage must not have in the middle of its work. */
export const DISK_EVENT = 'circussy:content-changed';

export interface FileChange {
  path: string;
  /** The text that the edit began from. `null` for a new file. */
  expected: string | null;
  /** `null` deletes the file. */
  value: unknown;
}

/** Every request is a POST of `{ changes }`. With none, it only reads. */
export interface DiskAnswer {
  /** The whole folder as it now stands. */
  files?: ContentFile[];
  /** Why nothing was written. */
  refusal?: string;
}
