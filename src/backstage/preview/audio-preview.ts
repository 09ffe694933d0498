import { createStore } from 'zustand/vanilla';
import { musicRequestOf, soundRequestOf } from '../../audio/service/clip-requests';
import type { ClipRequest } from '../../audio/sound-player';
import type { Content } from '../../content/catalog';
import { soundSchema } from '../../content/schemas/sound';
import { linkWorker } from '../../core/worker-link';
import type { Checker } from '../editing/checker';
import type { AudioPreviewJobs, Recording } from './audio-preview.worker';

export type AudioKind = 'sounds' | 'music' | 'instruments';

/** An instrument plays an arpeggio and a chord. */
function requestOf(content: Content, kind: AudioKind, id: string): ClipRequest {
  if (kind === 'music') return musicRequestOf(content, id);
  if (kind === 'sounds') return soundRequestOf(content, content.sounds.get(id));
  const phrases = [{ instrument: id, notes: 'C4:1 E4 G4 C5 G4 E4 C4+E4+G4:4', stepSeconds: 0.2 }];
  return soundRequestOf(
    content,
    soundSchema.parse({ id, priority: 0, source: { type: 'recipe', seconds: 3, loudness: -20, phrases } }),
  );
}

/** Plays one sound or tune at a time, from the game's own synthesiser. */
export class AudioPreview {
  readonly store = createStore(() => ({ isPlaying: false }));
  private readonly audio = new Audio();
  private readonly ask = linkWorker<AudioPreviewJobs>(
    new Worker(new URL('./audio-preview.worker.ts', import.meta.url), { type: 'module' }),
  );
  private requests = 0;

  constructor(private readonly checker: Checker) {
    for (const event of ['play', 'pause', 'emptied']) {
      this.audio.addEventListener(event, () => this.store.setState({ isPlaying: !this.audio.paused }));
    }
  }

  get elapsedShare(): number {
    return this.audio.currentTime / this.audio.duration || 0;
  }

  async record(content: Content, kind: AudioKind, id: string): Promise<Recording> {
    const { source } = requestOf(content, kind, id);
    return source.type === 'file' ? { source: source.path, peaks: [] } : this.ask((jobs) => jobs.record(source));
  }

  /** Plays the edited version. Does nothing while the content has errors. */
  async play(kind: AudioKind, id: string): Promise<void> {
    const request = ++this.requests;
    const { content } = await this.checker.checkLatest();
    if (!content?.[kind].has(id) || request !== this.requests) return;
    const recording = await this.record(content, kind, id);
    if (request === this.requests) this.start(recording);
  }

  start({ source }: Recording): void {
    URL.revokeObjectURL(this.audio.src);
    this.audio.src = typeof source === 'string' ? source : URL.createObjectURL(source);
    // It is refused when another takes its place at once, and before the page's first click.
    this.audio.play().catch(() => undefined);
  }

  stop(): void {
    this.requests++;
    this.audio.pause();
  }
}
