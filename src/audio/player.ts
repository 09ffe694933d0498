// The one seam between deciding what to play and making it heard. Browsers, tests and offline mixes each fill it.
import type { MusicLayer } from '../content/vocabulary';
import type { Bus } from '../content/schemas/sound';
import type { SynthOrder } from './synth/render-clip';

export interface ClipOrder {
  source: SynthOrder | { type: 'file'; path: string };
  bus: Bus | 'music';
  loops: boolean;
  /** The clip is this many alternatives of equal length, end to end. */
  takes: number;
}

/** Callers reuse these: copy what must be kept. */
export interface Shape {
  volume: number;
  rate: number;
  /** From -1 (left) to 1. */
  pan: number;
}

export interface Playback {
  /** Glides to a new shape. */
  adjust(shape: Shape): void;
  stop(fadeSeconds: number): void;
}

export interface Clip {
  /** Of one take. */
  readonly seconds: number;
  readonly decodedBytes: number;
  start(take: number, shape: Shape): Playback;
  unload(): void;
}

/** `duck` lowers the music beneath other sounds; `muffle` crosses from the clear music (0) to the muffled (1). */
export type Fader = 'master' | 'music' | Bus | 'duck' | 'muffle' | Exclude<MusicLayer, 'band'>;

/** Where each layer stands, in the order of their channels after the band's two. */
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
  load(order: ClipOrder): Promise<Clip>;
  setFader(fader: Fader, level: number, overSeconds: number): void;
  resume(): void;
}
