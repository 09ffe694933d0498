// Loudness after ITU-R BS.1770, without its gate. Levels in content are set by it, not by the height of a wave.
import { SweptFilter } from './filter';
import { type Channels, energyOf, gainOfDb, samplesOf } from './signal';

const HOP_SAMPLES = samplesOf(0.01);
const SHELF = { hz: 1682, q: 0.707, gain: gainOfDb(4) };
const LOW_CUT = { hz: 38, q: 0.5 };

/** The mean K-weighted power of each hundredth of a second. Mono counts as placed in the centre. */
function weightedPowers(channels: Channels): Float64Array {
  const powers = new Float64Array(Math.ceil(channels[0].length / HOP_SAMPLES));
  for (const channel of channels) {
    const [low, band, high] = (['lowpass', 'bandpass', 'highpass'] as const).map((type) => {
      const part = channel.slice();
      new SweptFilter(type).tune(SHELF.hz, SHELF.q).run(part);
      return part;
    });
    const bandGain = Math.sqrt(SHELF.gain);
    for (let i = 0; i < low.length; i++) low[i] += band[i] * bandGain + high[i] * SHELF.gain;
    new SweptFilter('highpass').tune(LOW_CUT.hz, LOW_CUT.q).run(low);
    for (let hop = 0; hop < powers.length; hop++) {
      powers[hop] += energyOf(low.subarray(hop * HOP_SAMPLES, (hop + 1) * HOP_SAMPLES)) / HOP_SAMPLES;
    }
  }
  return powers;
}

function lufsOf(power: number): number {
  return -0.691 + 10 * Math.log10(power);
}

/** Of the whole, in LUFS. */
export function meanLoudness(channels: Channels): number {
  const powers = weightedPowers(channels);
  return lufsOf(powers.reduce((sum, power) => sum + power, 0) / powers.length);
}

/** Of the loudest fifth of a second, about the time over which an ear sums a short sound. In LUFS. */
export function peakLoudness(channels: Channels): number {
  const window = 20;
  const powers = weightedPowers(channels);
  let sum = 0;
  let most = 0;
  for (let i = 0; i < powers.length; i++) {
    sum += powers[i] - (i >= window ? powers[i - window] : 0);
    most = Math.max(most, sum);
  }
  return lufsOf(most / window);
}
