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

/** Every sound's clip, kept for the life of the game. */
export class SoundBank {
  readonly clips = new Map<string, Clip>();
  isLoading = true;

  /** One at a time, so that music which falls due never waits behind them all. The menus' sounds come first. */
  async load(content: Content, player: SoundPlayer): Promise<void> {
    const forMenus = new Set(Object.values(content.config.cues.interface));
    const urgency = ({ id, priority }: Sound): number => (forMenus.has(id) ? 100 : priority);
    for (const sound of content.sounds.list.toSorted((a, b) => urgency(b) - urgency(a))) {
      const clip = await loadOrReport(player, sound.id, soundRequestOf(content, sound));
      if (clip) this.clips.set(sound.id, clip);
    }
    this.isLoading = false;
  }
}
