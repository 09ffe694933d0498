import type { ContentFile } from '../../content/document';
import { JobQueue } from '../../core/job-queue';
import { type EditingStore, listEdited } from '../editing/editing-store';
import { DISK_ADDRESS, type DiskAnswer, type FileChange } from './disk-protocol';

async function post(changes: FileChange[]): Promise<DiskAnswer> {
  const request = {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ changes }),
  };
  return fetch(DISK_ADDRESS, request)
    .then((response) => response.json() as Promise<DiskAnswer>)
    .catch(() => ({ refusal: 'The development server does not answer. Is `npm run dev` still running?' }));
}

export async function readDisk(): Promise<ContentFile[]> {
  const { files, refusal } = await post([]);
  if (!files) throw new Error(refusal);
  return files;
}

/** Reads and saves the content folder through the development server. */
export class DiskClient {
  /** One request at a time, so that a save is never taken for somebody else's change. */
  private readonly requests = new JobQueue();

  constructor(private readonly editing: EditingStore) {}

  refresh(): void {
    void this.requests.add(async () => {
      const { files } = await post([]);
      if (files) this.editing.noteDisk(files);
    });
  }

  /** Writes every edited file, or none. */
  save(): Promise<{ count: number; refusal: string | undefined }> {
    return this.requests.add(async () => {
      const { state } = this.editing;
      const paths = listEdited(state);
      const { files, refusal } = await post(
        paths.map((path) => ({
          path,
          expected: state.originals.get(path)?.text ?? null,
          value: state.values.get(path) ?? null,
        })),
      );
      if (files && !refusal) {
        const textOf = (path: string): string | null => files.find((file) => file.path === path)?.text ?? null;
        this.editing.noteSaved(Object.fromEntries(paths.map((path) => [path, textOf(path)])));
      }
      if (files) this.editing.noteDisk(files);
      return { count: paths.length, refusal };
    });
  }
}
