// The units of synthesis.

/** Nothing in the game is brighter than 16 kHz, and this rate takes two thirds of the memory of 48 kHz. */
export const SAMPLE_RATE = 32_000;

/** Sweeps and envelopes are worked out once in this many samples. */
export const BLOCK_SAMPLES = 32;

/** One array for each channel, all of one length. */
export type Channels = Float32Array[];

export function createChannels(count: number, samples: number): Channels {
  return Array.from({ length: count }, () => new Float32Array(samples));
}

export function samplesOf(seconds: number): number {
  return Math.round(seconds * SAMPLE_RATE);
}

export function gainOfDb(decibels: number): number {
  return 10 ** (decibels / 20);
}

export function dbOfGain(gain: number): number {
  return 20 * Math.log10(gain);
}

export function rateOfSemitones(semitones: number): number {
  return Math.exp(semitones * (Math.LN2 / 12));
}

/** The value `share` of the way along a sweep that moves by equal ratios, as pitch is heard. */
export function sweepAt(values: readonly number[], share: number): number {
  if (values.length === 1) return values[0];
  const place = Math.min(share, 1) * (values.length - 1);
  const index = Math.min(Math.floor(place), values.length - 2);
  return values[index] * Math.exp(Math.log(values[index + 1] / values[index]) * (place - index));
}

/** Adds `source` to `target` from sample `at`. What passes the end is dropped or, in a loop, comes round again. */
export function mixInto(target: Float32Array, source: Float32Array, at: number, gain: number, wraps: boolean): void {
  for (let from = 0, to = at; from < source.length; to = 0) {
    if (wraps) to %= target.length;
    const count = Math.min(source.length - from, target.length - to);
    for (let i = 0; i < count; i++) target[to + i] += source[from + i] * gain;
    if (!wraps) return;
    from += count;
  }
}

/** The equal-power share of one channel in a sound placed at `pan`, from -1 to 1. */
export function panGain(pan: number, channel: number, channelCount: number): number {
  if (channelCount === 1) return 1;
  const angle = ((pan + 1) * Math.PI) / 4;
  return channel === 0 ? Math.cos(angle) : Math.sin(angle);
}

export function scale(channels: Channels, gain: number): void {
  for (const samples of channels) for (let i = 0; i < samples.length; i++) samples[i] *= gain;
}

export function peakOf(channels: Channels): number {
  let peak = 0;
  for (const samples of channels) for (let i = 0; i < samples.length; i++) peak = Math.max(peak, Math.abs(samples[i]));
  return peak;
}

export function energyOf(samples: Float32Array): number {
  let energy = 0;
  for (let i = 0; i < samples.length; i++) energy += samples[i] * samples[i];
  return energy;
}
