import { type Remote, wrap } from 'comlink';
import iconPaths from 'virtual:game-icons';
import type { Content } from '../../content/catalog';
import type { ContentFile } from '../../content/document';
import type { Arena } from '../../sim/arena/arena';
import { FatalError } from '../fatal-error';
import { reviveContent } from './revive-content';
import type { WorkshopJobs } from './workshop.worker';

/** The main thread's side of the loading worker. */
export class Workshop {
  private readonly jobs: Remote<WorkshopJobs>;
  /** A worker that fails to load answers nothing, so every job races this. */
  private readonly failure: Promise<never>;

  constructor() {
    const worker = new Worker(new URL('./workshop.worker.ts', import.meta.url), { type: 'module' });
    this.jobs = wrap(worker);
    this.failure = new Promise((_, reject) => {
      worker.addEventListener('error', () => reject(new Error('A part of the game could not be fetched.')));
    });
  }

  /** Throws a FatalError that lists every problem. */
  async loadContent(files: ContentFile[]): Promise<Content> {
    const { content, problems } = await Promise.race([
      this.jobs.checkContent(files, Object.keys(iconPaths)),
      this.failure,
    ]);
    if (!content) throw new FatalError({ kind: 'content', problems });
    return reviveContent(content);
  }

  generateArena(seed: string, actIndex: number): Promise<Arena> {
    return Promise.race([this.jobs.generateArena(seed, actIndex), this.failure]);
  }
}
