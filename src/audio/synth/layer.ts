import type { SoundLayer } from '../../content/schemas/sound-layer';
import { TAU } from '../../core/maths';
import { nextBetween, nextUnit, type Random } from '../../core/random';
import { SweptFilter } from './filter';
import { FormantFilter } from './formant-filter';
import { createOscillator, FULL_DECAY } from './oscillators';
import {
  BLOCK_SAMPLES,
  type Channels,
  gainOfDb,
  mixInto,
  panGain,
  rateOfSemitones,
  SAMPLE_RATE,
  samplesOf,
  sweepAt,
} from './signal';

/** By default a layer has decayed by 40 of its 60 dB at its release. A faster decay turns a knock into a click. */
const NATURAL_DECAY = 1.5;
const SCOOP_SECONDS = 0.022;
/** Vibrato fades in, so short notes have none. */
const VIBRATO_ONSET_SECONDS = 0.25;
/** In a loose scatter, each copy is up to this much quieter, and this share slower or faster. */
const LOOSE_DB = 9;
const LOOSE_PACE = 0.25;

export interface LayerPlayback {
  /** For a layer that does not give its own length. */
  heldSeconds: number;
  semitones: number;
  /** How far scattered copies spread, from 0 to 1. */
  width: number;
  wraps: boolean;
  random: Random;
}

/** Adds a layer, with all its scattered copies, to `out`. */
export function addLayer(out: Channels, layer: SoundLayer, playing: LayerPlayback): void {
  const { random } = playing;
  const { scatter } = layer;
  const count = scatter?.count ?? 1;
  const looseness = scatter?.looseness ?? 0;
  for (let copy = 0; copy < count; copy++) {
    let { atSeconds, gainDb } = layer;
    let { semitones } = playing;
    let pan = 0;
    if (scatter) {
      const share = ((copy + looseness * nextUnit(random)) / count) ** scatter.bunching;
      atSeconds += share * scatter.overSeconds;
      gainDb += share * scatter.fadeDb - looseness * LOOSE_DB * nextUnit(random);
      semitones += share * scatter.riseSemitones + scatter.spreadSemitones * nextBetween(random, -1, 1);
      pan = playing.width * nextBetween(random, -1, 1);
    }
    const pace = 1 + looseness * LOOSE_PACE * nextBetween(random, -1, 1);
    const samples = renderCopy(layer, (layer.seconds ?? playing.heldSeconds) / pace, semitones, pace, random);
    out.forEach((channel, index) => {
      const gain = gainOfDb(gainDb) * panGain(pan, index, out.length);
      mixInto(channel, samples, samplesOf(atSeconds), gain, playing.wraps);
    });
  }
}

/** When the last of a layer has died away. */
export function layerEndSeconds(layer: SoundLayer, heldSeconds: number): number {
  return layer.atSeconds + (layer.scatter?.overSeconds ?? 0) + (layer.seconds ?? heldSeconds) + layer.releaseSeconds;
}

function renderCopy(layer: SoundLayer, held: number, semitones: number, pace: number, random: Random): Float32Array {
  const out = new Float32Array(samplesOf(held + layer.releaseSeconds));
  const rate = rateOfSemitones(semitones);
  const decaySeconds = layer.decaySeconds ?? Math.max(held - layer.attackSeconds, 0.002) * NATURAL_DECAY;
  const oscillate = createOscillator(layer.wave, decaySeconds, random);
  const formants = layer.voice && new FormantFilter(layer.voice, rate, random);
  const filters = layer.filters.map(({ type }) => new SweptFilter(type));
  let level = 0;
  for (let start = 0; start < out.length; start += BLOCK_SAMPLES) {
    const end = Math.min(start + BLOCK_SAMPLES, out.length);
    const seconds = end / SAMPLE_RATE;
    const share = seconds / held;
    const nextLevel = envelopeAt(layer, seconds, held, decaySeconds) * tremoloAt(layer, seconds * pace);
    oscillate(out, start, end, sweepAt(layer.hz, share) * rate * rateOfSemitones(bendAt(layer, seconds, pace)));
    if (layer.drive > 0) overdrive(out, start, end, 1 + layer.drive * nextLevel);
    formants?.run(out, start, end, share);
    for (let k = 0; k < filters.length; k++) {
      const { hz, q, openOctaves, pitchShare } = layer.filters[k];
      if (start === 0 || hz.length > 1 || openOctaves > 0) {
        filters[k].tune(sweepAt(hz, share) * rateOfSemitones(12 * openOctaves * nextLevel + pitchShare * semitones), q);
      }
      filters[k].run(out, start, end);
    }
    ramp(out, start, end, level, nextLevel);
    level = nextLevel;
  }
  return out;
}

function overdrive(samples: Float32Array, start: number, end: number, gain: number): void {
  for (let i = start; i < end; i++) samples[i] = Math.tanh(samples[i] * gain);
}

function ramp(samples: Float32Array, start: number, end: number, from: number, to: number): void {
  const slope = (to - from) / (end - start);
  for (let i = start; i < end; i++) samples[i] *= from + slope * (i - start);
}

function envelopeAt(layer: SoundLayer, seconds: number, held: number, decaySeconds: number): number {
  const { attackSeconds, sustain, releaseSeconds } = layer;
  const level =
    seconds < attackSeconds
      ? Math.sin((seconds / attackSeconds) * (Math.PI / 2)) ** 2
      : sustain + (1 - sustain) * Math.exp((-FULL_DECAY * (seconds - attackSeconds)) / decaySeconds);
  return seconds <= held ? level : level * Math.max(0, 1 - (seconds - held) / releaseSeconds) ** 2;
}

function tremoloAt({ tremolo }: SoundLayer, seconds: number): number {
  return tremolo ? 1 - (tremolo.depth * (1 - Math.cos(TAU * tremolo.hz * seconds))) / 2 : 1;
}

/** In semitones. */
function bendAt({ scoopSemitones, vibrato }: SoundLayer, seconds: number, pace: number): number {
  const scoop = scoopSemitones * Math.exp(-seconds / SCOOP_SECONDS);
  if (!vibrato) return scoop;
  const onset = Math.min(1, seconds / Math.min(VIBRATO_ONSET_SECONDS, 1.5 / vibrato.hz));
  return scoop + vibrato.semitones * onset * Math.sin(TAU * vibrato.hz * seconds * pace);
}
