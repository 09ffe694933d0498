// The interface between choosing sounds and outputting them. The browser, tests and offline mixes each implement it.
import type { Bus } from '../content/schemas/sound';
import type { MusicLayer } from '../content/vocabulary';
import type { SynthRequest } from './synth/render-clip';

export interface ClipRequest {
  source: SynthRequest | { type: 'file'; path: string };
  bus: Bus | 'music';
  loops: boolean;
  /** The clip is this many alternatives of equal length, end to end. */
  takes: number;
}

/** Callers reuse these: copy what must be kept. */
export interface PlaybackParams {
  volume: number;
  rate: number;
  /** From -1 (left) to 1. */
  pan: number;
}

export interface Playback {
  /** Glides to these values. */
  adjust(params: PlaybackParams): void;
  stop(fadeSeconds: number): void;
}

export interface Clip {
  /** Of one take. */
  readonly seconds: number;
  readonly decodedBytes: number;
  start(take: number, params: PlaybackParams): Playback;
  unload(): void;
}

/** `duck` lowers the music beneath other sounds; `muffle` crosses from the clear music (0) to the muffled (1). */
export type Fader = 'master' | 'music' | Bus | 'duck' | 'muffle' | Exclude<MusicLayer, 'band'>;

/** The pan of each music layer, in channel order after the main stereo pair. */
export const LAYER_PANS = [
  ['showtime', 0.3],
  ['headliner', -0.25],
  ['encore', 0.1],
] as const;

export interface SoundPlayer {
  /** Nothing may be started unless it is `running`. */
  readonly state: 'running' | 'withheld' | 'hidden';
  /** Runs in every state. */
  readonly nowSeconds: number;
  load(request: ClipRequest): Promise<Clip>;
  setFader(fader: Fader, level: number, overSeconds: number): void;
  resume(): void;
}

/** For a game that is only watched, or a browser with no sound. Nothing is synthesised, because no clip ever arrives. */
export class SilentPlayer implements SoundPlayer {
  readonly state = 'hidden';
  readonly nowSeconds = 0;

  load(): Promise<Clip> {
    return new Promise(() => undefined);
  }

  setFader(): void {}

  resume(): void {}
}
