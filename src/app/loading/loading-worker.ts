import iconPaths from 'virtual:game-icons';
import type { Content } from '../../content/catalog';
import type { ContentFile } from '../../content/document';
import { nextTask } from '../../core/next-task';
import { linkWorker } from '../../core/worker-link';
import type { Arena } from '../../sim/arena/arena';
import type { Booking } from '../../sim/arena/generate';
import { addIcons } from '../../ui/add-icons';
import { FatalError } from '../fatal-error';
import type { PackStartup } from '../packs/pack-startup';
import type { LoadingJobs } from './loading.worker';
import { reviveContent } from './revive-content';

/** This is the page's first worker, so it is the one that finds out whether there can be any. */
function startWorker(): Worker {
  try {
    return new Worker(new URL('./loading.worker.ts', import.meta.url), { type: 'module' });
  } catch {
    throw new FatalError({ kind: 'no-workers' });
  }
}

/** The main thread's side of the loading worker. */
export class LoadingWorker {
  private readonly ask = linkWorker<LoadingJobs>(startWorker());

  /** Throws a FatalError that lists every problem of the files. A pack with problems is only left out. */
  async loadContent(files: ContentFile[], packs: PackStartup): Promise<Content> {
    const packTexts = await packs.begin();
    const { content, problems, icons, refusals } = await this.ask((jobs) =>
      jobs.checkContent(files, Object.keys(iconPaths), packTexts),
    );
    if (!content) throw new FatalError({ kind: 'content', problems });
    await packs.noteRefusals(refusals);
    addIcons(icons);
    // Unpacking the worker's answer has already taken a frame of this task.
    await nextTask();
    return reviveContent(content);
  }

  /** For content that another page has checked. Returns this page's own copy. */
  async adoptContent(content: Content): Promise<Content> {
    await this.ask((jobs) => jobs.adoptContent(content));
    return reviveContent(structuredClone(content));
  }

  generateArena(seed: string, actIndex: number, booking: Booking): Promise<Arena> {
    return this.ask((jobs) => jobs.generateArena(seed, actIndex, booking));
  }
}
