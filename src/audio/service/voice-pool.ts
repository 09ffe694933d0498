import { type Sound, TOP_PRIORITY } from '../../content/schemas/sound';
import type { Playback } from '../sound-player';

export class Voice {
  /** Infinity while a loop is sustained. */
  endsAtSeconds = Infinity;
  /** The loop was sustained in this frame. */
  isSustained = true;

  constructor(
    readonly sound: Sound,
    readonly playback: Playback,
  ) {}
}

/** Limits the sounds that play at once, by priority. A voice that is fading out still counts. */
export class VoicePool {
  /** Oldest first. */
  readonly voices: Voice[] = [];

  constructor(private readonly capacity: number) {}

  countOf(sound: Sound): number {
    let count = 0;
    for (const voice of this.voices) if (voice.sound === sound) count++;
    return count;
  }

  countUpTo(priority: number): number {
    let count = 0;
    for (const voice of this.voices) if (voice.sound.priority <= priority) count++;
    return count;
  }

  /** Frees a voice for `sound` if one is needed and its priority allows. False if it cannot play. */
  makeRoom(sound: Sound): boolean {
    const isAtOwnLimit = this.countOf(sound) >= sound.maxVoices;
    if (!isAtOwnLimit && this.voices.length < this.capacity) return true;
    let least: Voice | undefined;
    for (const voice of this.voices) {
      if (isAtOwnLimit && voice.sound !== sound) continue;
      if (!least || voice.sound.priority < least.sound.priority) least = voice;
    }
    if (!least) return false;
    // Equals do not displace each other, or two loops would do so on every frame.
    const deserves = isAtOwnLimit || sound.priority > least.sound.priority || sound.priority === TOP_PRIORITY;
    if (deserves) this.cut(least);
    return deserves;
  }

  cutEnded(nowSeconds: number): void {
    for (let i = this.voices.length - 1; i >= 0; i--) {
      if (this.voices[i].endsAtSeconds <= nowSeconds) this.cut(this.voices[i]);
    }
  }

  cutAll(): void {
    this.cutEnded(Infinity);
  }

  private cut(voice: Voice): void {
    voice.playback.stop(0);
    this.voices.splice(this.voices.indexOf(voice), 1);
  }
}
