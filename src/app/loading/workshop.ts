import iconPaths from 'virtual:game-icons';
import type { Content } from '../../content/catalog';
import type { ContentFile } from '../../content/document';
import type { Arena } from '../../sim/arena/arena';
import { linkWorker } from '../../view/loading/threads';
import { FatalError } from '../fatal-error';
import { reviveContent } from './revive-content';
import type { WorkshopJobs } from './workshop.worker';

/** The main thread's side of the loading worker. */
export class Workshop {
  private readonly ask = linkWorker<WorkshopJobs>(
    new Worker(new URL('./workshop.worker.ts', import.meta.url), { type: 'module' }),
  );

  /** Throws a FatalError that lists every problem. */
  async loadContent(files: ContentFile[]): Promise<Content> {
    const { content, problems } = await this.ask((jobs) => jobs.checkContent(files, Object.keys(iconPaths)));
    if (!content) throw new FatalError({ kind: 'content', problems });
    return reviveContent(content);
  }

  generateArena(seed: string, actIndex: number): Promise<Arena> {
    return this.ask((jobs) => jobs.generateArena(seed, actIndex));
  }
}
