import type { Content } from '../../content/catalog';
import type { Music } from '../../content/schemas/music';
import type { Recipe } from '../../content/schemas/sound';
import { renderMusic } from './render-music';
import { type Instruments, renderRecipe } from './render-recipe';
import type { Channels } from './signal';

/** All that is needed to synthesise one clip, as plain data that can cross to a worker. */
export type SynthRequest =
  | { type: 'recipe'; id: string; recipe: Recipe; loops: boolean; instruments: Instruments }
  | { type: 'music'; music: Music; loudness: number; instruments: Instruments };

export function instrumentsOf(content: Content): Instruments {
  return Object.fromEntries(content.instruments.list.map((instrument) => [instrument.id, instrument]));
}

export function renderClip(request: SynthRequest): Channels {
  return request.type === 'music'
    ? renderMusic(request.music, request.instruments, request.loudness)
    : renderRecipe(request.id, request.recipe, request.loops, request.instruments);
}
