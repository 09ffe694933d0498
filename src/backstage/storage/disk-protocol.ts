// The protocol between Backstage and the development server.
import type { ContentFile } from '../../content/document';

export const DISK_ADDRESS = '/__backstage/content';
/** Sent instead of Vite's reload, which would interrupt editing. */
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
