import { expose, transfer } from 'comlink';
import { renderClip, type SynthOrder } from '../synth/render-clip';
import type { Channels } from '../synth/signal';

function synthesise(order: SynthOrder): Channels {
  const channels = renderClip(order);
  return transfer(channels, [...new Set(channels.map(({ buffer }) => buffer as ArrayBuffer))]);
}

export type Synthesise = typeof synthesise;

expose(synthesise);
