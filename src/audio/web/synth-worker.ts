import { expose } from 'comlink';
import { renderClip, type SynthOrder } from '../synth/render-clip';
import { encodeWav } from '../synth/wav';

/** A Blob crosses to the page without being copied. */
function synthesise(order: SynthOrder): Blob {
  return new Blob([encodeWav(renderClip(order))], { type: 'audio/wav' });
}

export type Synthesise = typeof synthesise;

expose(synthesise);
