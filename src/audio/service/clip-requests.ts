// What a SoundPlayer is asked for, for each sound and each piece of music.
import type { Content } from '../../content/catalog';
import type { Sound } from '../../content/schemas/sound';
import type { Clip, ClipRequest, SoundPlayer } from '../sound-player';
import { instrumentsOf, type SynthRequest } from '../synth/render-clip';

export function soundRequestOf(content: Content, { id, source, bus, loops }: Sound): ClipRequest {
  if (source.type === 'file') return { source, bus, loops, takes: 1 };
  const instruments = source.phrases.length > 0 ? instrumentsOf(content) : {};
  return { source: { type: 'recipe', id, recipe: source, loops, instruments }, bus, loops, takes: source.takes };
}

export function musicRequestOf(content: Content, id: string): ClipRequest & { source: SynthRequest } {
  const loudness = content.config.mix.musicLoudness;
  const source = {
    type: 'music',
    music: content.music.get(id),
    loudness,
    instruments: instrumentsOf(content),
  } as const;
  return { source, bus: 'music', loops: true, takes: 1 };
}

/** A clip that fails costs only itself: the game goes on without it. */
export async function loadOrReport(player: SoundPlayer, id: string, request: ClipRequest): Promise<Clip | undefined> {
  try {
    return await player.load(request);
  } catch (error) {
    console.error(`"${id}" will be silent: ${error instanceof Error ? error.message : String(error)}`);
    return undefined;
  }
}
