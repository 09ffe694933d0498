import { SweptFilter } from '../../src/audio/synth/filter';
import { meanLoudness, peakLoudness } from '../../src/audio/synth/loudness';
import { type Channels, dbOfGain, energyOf, peakOf, SAMPLE_RATE } from '../../src/audio/synth/signal';

export interface Metrics {
  seconds: number;
  /** In LUFS: of the whole, and of the loudest fifth of a second. */
  meanLoudness: number;
  peakLoudness: number;
  peakDb: number;
  /** Shares of the energy: below 150 Hz, where a mix turns to mud, and above 4 kHz, where it turns shrill. */
  bassShare: number;
  trebleShare: number;
}

export function measure(channels: Channels): Metrics {
  return {
    seconds: channels[0].length / SAMPLE_RATE,
    meanLoudness: meanLoudness(channels),
    peakLoudness: peakLoudness(channels),
    peakDb: dbOfGain(peakOf(channels)),
    bassShare: shareOfEnergy(channels, 'lowpass', 150),
    trebleShare: shareOfEnergy(channels, 'highpass', 4000),
  };
}

function shareOfEnergy(channels: Channels, type: 'lowpass' | 'highpass', hz: number): number {
  let passed = 0;
  let all = 0;
  for (const channel of channels) {
    const filtered = channel.slice();
    new SweptFilter(type).tune(hz, Math.SQRT1_2).run(filtered);
    passed += energyOf(filtered);
    all += energyOf(channel);
  }
  return passed / all;
}
