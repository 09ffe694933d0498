import { expose, transfer } from 'comlink';
import { renderClip, type SynthRequest } from '../synth/render-clip';
import type { Channels } from '../synth/signal';

function synthesise(request: SynthRequest): Channels {
  const channels = renderClip(request);
  return transfer(channels, [...new Set(channels.map(({ buffer }) => buffer as ArrayBuffer))]);
}

export type Synthesise = typeof synthesise;

expose(synthesise);
