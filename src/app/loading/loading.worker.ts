import { expose } from 'comlink';
import type { Content } from '../../content/catalog';
import type { ContentFile } from '../../content/document';
import { loadWithPacks, type PackedContent } from '../../content/packs/load-packs';
import type { Arena } from '../../sim/arena/arena';
import { type Booking, generateArena } from '../../sim/arena/generate';
import { reviveContent } from './revive-content';

/** The slow, pure work of loading. It keeps the content that it checked, so that is never sent twice. */
export class LoadingJobs {
  private content: Content | undefined;

  checkContent(files: ContentFile[], iconNames: string[], packTexts: string[]): PackedContent {
    const result = loadWithPacks(files, iconNames, packTexts);
    this.content = result.content;
    return result;
  }

  adoptContent(content: Content): void {
    this.content = reviveContent(content);
  }

  generateArena(seed: string, actIndex: number, booking: Booking): Arena {
    if (!this.content) throw new Error('An arena was asked for before any content had passed its checks.');
    return generateArena(this.content, seed, actIndex, booking);
  }
}

expose(new LoadingJobs());
