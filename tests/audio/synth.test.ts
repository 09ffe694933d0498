import { describe, expect, it } from 'vitest';
import { musicRequestOf, soundRequestOf } from '../../src/audio/service/clip-requests';
import { meanLoudness, peakLoudness } from '../../src/audio/synth/loudness';
import { renderClip } from '../../src/audio/synth/render-clip';
import { scoreMusic } from '../../src/audio/synth/score';
import { energyOf, peakOf, SAMPLE_RATE, samplesOf } from '../../src/audio/synth/signal';
import { CEILING, softClip } from '../../src/audio/web/mixer';
import { soundSchema } from '../../src/content/schemas/sound';
import { measure } from '../../tools/audio/measure';
import { content } from './support';

const sine = (hz) =>
  Float32Array.from({ length: SAMPLE_RATE }, (_, i) => Math.sin((2 * Math.PI * hz * i) / SAMPLE_RATE));

/** The seam is no sharper than the moments on either side of it. */
function expectSeamless(samples) {
  const jumps = samples.map((sample, i) => Math.abs(sample - samples.at(i - 1)));
  const near = samplesOf(0.02);
  expect(jumps[0]).toBeLessThanOrEqual(peakOf([jumps.subarray(1, near), jumps.subarray(-near)]));
}

it('measures a full-scale 997 Hz sine at -3 LUFS, as BS.1770 says', () => {
  expect(meanLoudness([sine(997)])).toBeCloseTo(-3.01, 0.9);
});

it('lets no sample past the ceiling, and leaves quiet ones alone', () => {
  expect([softClip(0.5), softClip(-0.69)]).toEqual([0.5, -0.69]);
  for (const sample of [0.9, 1, 40, -40]) expect(Math.abs(softClip(sample))).toBeLessThanOrEqual(CEILING);
});

it.each(['calliope', 'trumpet', 'trombone', 'tuba', 'glockenspiel'])('the %s is in tune', (instrument) => {
  const phrases = [{ instrument, notes: 'A3:1', stepSeconds: 0.6 }];
  const source = { type: 'recipe', seconds: 0.5, loudness: -20, reverb: 0, phrases };
  const [samples] = renderClip(soundRequestOf(content, soundSchema.parse({ id: 'test', priority: 1, source })).source);
  const strengthAt = (cents) => {
    const step = (2 * Math.PI * 220 * 2 ** (cents / 1200)) / SAMPLE_RATE;
    const along = (wave) => samples.reduce((sum, sample, i) => sum + sample * wave(i * step), 0);
    return Math.hypot(along(Math.sin), along(Math.cos));
  };
  const strengths = [-100, -30, 0, 30, 100].map(strengthAt);
  expect(strengths.indexOf(Math.max(...strengths))).toBe(2);
});

describe.each(content.sounds.list.filter(({ source }) => source.type === 'recipe'))('$id', (sound) => {
  it('is as loud as it says, within full scale, not shrill, and without a click at its ends', () => {
    const channels = renderClip(soundRequestOf(content, { ...sound, source: { ...sound.source, takes: 1 } }).source);
    expect(peakLoudness(channels)).toBeCloseTo(sound.source.loudness, 0);
    expect(peakOf(channels)).toBeLessThan(1);
    expect(measure(channels).trebleShare).toBeLessThan(0.2);
    if (sound.loops) expectSeamless(channels[0]);
    else expect(Math.abs(channels[0][0]) + Math.abs(channels[0].at(-1))).toBeLessThan(0.001);
  });
});

it('renders a piece as a loop of exactly its written length, whose end rings on over its start', () => {
  const { source } = musicRequestOf(content, 'grand-finale');
  const music = { ...source.music, form: source.music.form.slice(0, 1) };
  const channels = renderClip({ ...source, music });
  const { chords, stepSeconds } = scoreMusic(music, source.instruments);
  expect(channels.map(({ length }) => length)).toEqual(Array(5).fill(samplesOf(chords.length * stepSeconds)));
  expect(meanLoudness(channels.slice(0, 2))).toBeCloseTo(content.config.mix.musicLoudness, 0);
  for (const samples of channels) {
    expectSeamless(samples);
    for (const edge of [samples.subarray(0, 8), samples.subarray(-8)]) expect(energyOf(edge)).toBeGreaterThan(1e-7);
  }
});
