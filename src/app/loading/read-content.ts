import type { Content } from '../../content/catalog';
import { nextTask } from '../../core/next-task';
import { addIcons, loadBundledIcons } from '../../ui/add-icons';
import { FatalError } from '../fatal-error';
import { checkOnWorker } from '../packs/check-on-worker';
import type { PackStartup } from '../packs/pack-startup';
import type { LoadingWorker } from './loading-worker';
import { readShippedContent, reviveContent } from './revive-content';

/**
 * The content of this visit, which the loading worker is given too. `shippedJson` is what the build checked.
 * Throws a FatalError that lists every problem of the game's own files. A pack with problems is only left out.
 */
export async function readContent(
  shippedJson: string | undefined,
  packs: PackStartup,
  loadingWorker: LoadingWorker,
): Promise<Content> {
  const packTexts = await packs.begin();
  if (shippedJson !== undefined && packTexts.length === 0) {
    loadingWorker.setContent(shippedJson);
    return readShippedContent(shippedJson);
  }
  const { content, problems, icons, refusals } = await checkOnWorker(await loadBundledIcons(), packTexts, shippedJson);
  if (!content) throw new FatalError({ kind: 'content', problems });
  await packs.noteRefusals(refusals);
  addIcons(icons);
  // Unpacking the worker's answer has already taken a frame of this task.
  await nextTask();
  loadingWorker.setContent(content);
  await nextTask();
  return reviveContent(content);
}
