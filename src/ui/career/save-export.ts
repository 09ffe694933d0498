import { SaveError } from '../../save/save-error';
import { download } from '../download';
import type { Remark } from '../remark';
import { formatFileDay } from './run-text';

export const ERASABLE_WARNING = 'This browser has not promised to keep your save, and may erase it.';

export function describeFailure(failure: string, error: unknown): Remark {
  const cause = error instanceof SaveError ? error.message : 'The browser could not read it.';
  return { message: `${failure}, and nothing was changed. ${cause}`, isWarning: true };
}

/** Hands the text to the player as a file, and resolves to what to tell them. */
export async function downloadSave(kind: 'save' | 'damaged', text: Promise<string>): Promise<Remark> {
  const fileName = `circussy-one-${kind}-${formatFileDay(Date.now())}.json`;
  try {
    download(fileName, new Blob([await text], { type: 'application/json' }));
    return { message: `Exported as ${fileName}.` };
  } catch (error) {
    return describeFailure('No file was made', error);
  }
}
