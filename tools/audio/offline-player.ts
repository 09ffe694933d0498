// An offline copy of the browser's mixer, so that play can be rendered without a browser.
import {
  type Clip,
  type ClipRequest,
  type Fader,
  LAYER_PANS,
  type PlaybackParams,
  type SoundPlayer,
} from '../../src/audio/sound-player';
import { LIMITER, softClip } from '../../src/audio/web/mixer';
import { renderClip } from '../../src/audio/synth/render-clip';
import { type Channels, createChannels, gainOfDb, panGain, SAMPLE_RATE, samplesOf } from '../../src/audio/synth/signal';

interface Source {
  channels: Channels;
  request: ClipRequest;
  params: PlaybackParams;
  position: number;
  /** The volume at the end of the last block. */
  volume: number;
}

/** Faders and stops take effect from the next block, with no glide. The muffle is left out. */
export class OfflinePlayer implements SoundPlayer {
  readonly state = 'running';
  /** Each bus by itself, before the limiter. */
  readonly buses: Record<ClipRequest['bus'], Channels>;
  private readonly faders = new Map<Fader, number>();
  private readonly sources = new Set<Source>();
  private cursor = 0;

  constructor(seconds: number) {
    const stereo = (): Channels => createChannels(2, samplesOf(seconds));
    this.buses = { music: stereo(), effects: stereo(), crowd: stereo() };
  }

  get nowSeconds(): number {
    return this.cursor / SAMPLE_RATE;
  }

  load(request: ClipRequest): Promise<Clip> {
    if (request.source.type === 'file') return Promise.reject(new Error('only a browser decodes recorded files.'));
    const all = renderClip(request.source);
    const takeSamples = all[0].length / request.takes;
    return Promise.resolve({
      seconds: takeSamples / SAMPLE_RATE,
      decodedBytes: all.length * all[0].byteLength,
      unload: () => {},
      start: (take, params) => {
        const channels = all.map((channel) => channel.subarray(take * takeSamples, (take + 1) * takeSamples));
        const source = { channels, request, params: { ...params }, position: 0, volume: params.volume };
        this.sources.add(source);
        return {
          adjust: (next) => void Object.assign(source.params, next),
          stop: () => void this.sources.delete(source),
        };
      },
    });
  }

  setFader(fader: Fader, level: number): void {
    this.faders.set(fader, level);
  }

  resume(): void {}

  mixUntil(seconds: number): void {
    const count = samplesOf(seconds) - this.cursor;
    for (const source of this.sources) {
      source.channels.forEach((samples, channel) => {
        for (const side of [0, 1]) this.add(source, samples, side, this.gainOf(source, channel, side), count);
      });
      source.position += count * source.params.rate;
      source.volume = source.params.volume;
    }
    this.cursor += count;
  }

  private level(fader: Fader): number {
    return this.faders.get(fader) ?? 1;
  }

  private gainOf({ channels, request, params }: Source, channel: number, side: number): number {
    const busGain = this.level(request.bus) * (request.bus === 'music' ? this.level('duck') : 1);
    if (channels.length === 1) return busGain * panGain(params.pan, side, 2);
    if (channel < 2) return channel === side ? busGain * Math.SQRT2 * panGain(params.pan, side, 2) : 0;
    const [layer, pan] = LAYER_PANS[channel - 2];
    return busGain * this.level(layer) * panGain(pan, side, 2);
  }

  private add(source: Source, samples: Float32Array, side: number, gain: number, count: number): void {
    if (gain === 0) return;
    const { request, params, position, volume } = source;
    const out = this.buses[request.bus][side];
    for (let i = 0; i < count; i++) {
      const at = position + i * params.rate;
      if (!request.loops && at >= samples.length - 1) return;
      const index = Math.floor(at);
      const from = samples[index % samples.length];
      const sample = from + (samples[(index + 1) % samples.length] - from) * (at - index);
      out[this.cursor + i] += sample * gain * (volume + ((params.volume - volume) * i) / count);
    }
  }
}

/** In place. A plain peak limiter with the mixer's threshold and release stands in for the browser's. */
export function limit([left, right]: Channels, thresholdDb: number): void {
  const threshold = gainOfDb(thresholdDb);
  const release = Math.exp(-1 / samplesOf(LIMITER.release));
  let envelope = 0;
  for (let i = 0; i < left.length; i++) {
    envelope = Math.max(Math.abs(left[i]), Math.abs(right[i]), envelope * release);
    const gain = envelope > threshold ? (threshold / envelope) ** (1 - 1 / LIMITER.ratio) : 1;
    left[i] = softClip(left[i] * gain);
    right[i] = softClip(right[i] * gain);
  }
}
