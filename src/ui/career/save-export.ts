import { SaveError } from '../../save/save-error';
import { formatFileDay } from '../format';
import { downloadJson } from '../sharing';
import type { StatusMessage } from '../status-message';

export const ERASABLE_WARNING = 'This browser has not promised to keep your save, and may erase it.';

export function describeFailure(failure: string, error: unknown): StatusMessage {
  const cause = error instanceof SaveError ? error.message : 'The browser could not read it.';
  return { message: `${failure}, and nothing was changed. ${cause}`, isWarning: true };
}

/** Downloads the text as a file, and resolves to the status to show. */
export async function downloadSave(kind: 'save' | 'damaged', text: Promise<string>): Promise<StatusMessage> {
  const fileName = `circussy-one-${kind}-${formatFileDay(Date.now())}.json`;
  try {
    downloadJson(fileName, await text);
    return { message: `Exported as ${fileName}.` };
  } catch (error) {
    return describeFailure('No file was made', error);
  }
}
