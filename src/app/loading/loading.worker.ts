import { expose } from 'comlink';
import type { Content } from '../../content/catalog';
import type { Arena } from '../../sim/arena/arena';
import { type Booking, generateArena } from '../../sim/arena/generate';
import { readShippedContent, reviveContent } from './revive-content';

/** The slow, pure work of loading. It keeps the content, so that is never sent twice. */
export class LoadingJobs {
  private content: Content | undefined;

  setContent(content: Content | string): void {
    this.content = typeof content === 'string' ? readShippedContent(content) : reviveContent(content);
  }

  generateArena(seed: string, actIndex: number, booking: Booking): Arena {
    if (!this.content) throw new Error('An arena was asked for before any content had passed its checks.');
    return generateArena(this.content, seed, actIndex, booking);
  }
}

expose(new LoadingJobs());
