import type { Wave } from '../../content/schemas/sound-layer';
import { TAU } from '../../core/maths';
import { nextUnit, type Random } from '../../core/random';
import { BLOCK_SAMPLES, SAMPLE_RATE } from './signal';

/** Fills `out` from `start` up to `end` at a pitch of `hz`, carrying on from the last call. */
export type Oscillator = (out: Float32Array, start: number, end: number, hz: number) => void;

/** Its frequency over the fundamental's, its level, and how much faster than the fundamental it dies. */
type Overtone = readonly [ratio: number, level: number, damping: number];

// prettier-ignore
const OVERTONES: Readonly<Record<Exclude<Wave, 'saw' | 'square' | 'noise' | 'rumble'>, readonly Overtone[]>> = {
  sine: [[1, 1, 0]],
  triangle: [[1, 0.9, 0], [3, -0.1, 0], [5, 0.036, 0], [7, -0.018, 0]],
  pipe: [[1, 0.8, 0], [2, 0.2, 0], [3, 0.26, 0], [4, 0.05, 0], [5, 0.07, 0], [7, 0.015, 0]],
  wood: [[1, 1, 0], [2.57, 0.45, 1.2], [4.1, 0.22, 2.5], [6.3, 0.1, 4]],
  bar: [[1, 1, 0], [2.756, 0.22, 2], [5.404, 0.08, 5], [8.933, 0.03, 9]],
  bell: [[1, 1, 0], [2, 0.45, 0.4], [2.4, 0.3, 0.8], [3, 0.2, 1.2], [4.07, 0.14, 2], [5.4, 0.07, 3]],
  skin: [[1, 1, 0], [1.594, 0.5, 0.7], [2.136, 0.3, 1.2], [2.296, 0.25, 1.5], [2.653, 0.15, 2], [2.918, 0.1, 2.6]],
  metal: [
    [1, 0.4, 0], [1.41, 0.35, 0.1], [1.73, 0.35, 0.3], [2.37, 0.3, 0.2], [2.91, 0.3, 0.5],
    [3.63, 0.25, 0.6], [4.49, 0.2, 0.9], [5.87, 0.15, 1.2], [7.31, 0.1, 1.6],
  ],
};

/** The exponent that takes a level down by 60 dB. */
export const FULL_DECAY = Math.log(1000);

export function createOscillator(wave: Wave, decaySeconds: number, random: Random): Oscillator {
  if (wave === 'noise') return createNoise(1, random);
  if (wave === 'rumble') return createNoise(0.04, random);
  if (wave === 'saw' || wave === 'square') return createEdged(wave === 'square', nextUnit(random));
  return createAdditive(OVERTONES[wave], decaySeconds);
}

/** A `smoothing` below 1 darkens it, at the same power. */
function createNoise(smoothing: number, random: Random): Oscillator {
  const makeUp = Math.sqrt((2 - smoothing) / smoothing);
  let level = 0;
  return (out, start, end) => {
    for (let i = start; i < end; i++) {
      level += (nextUnit(random) * 2 - 1 - level) * smoothing;
      out[i] = level * makeUp;
    }
  };
}

function createEdged(isSquare: boolean, startPhase: number): Oscillator {
  let phase = startPhase;
  return (out, start, end, hz) => {
    const step = Math.min(hz / SAMPLE_RATE, 0.45);
    for (let i = start; i < end; i++) {
      out[i] = isSquare ? sawAt(phase, step) - sawAt((phase + 0.5) % 1, step) : sawAt(phase, step);
      phase += step;
      if (phase >= 1) phase -= 1;
    }
  };
}

/** The jump is rounded over one sample each side, or it would alias into a whine. */
function sawAt(phase: number, step: number): number {
  const raw = 2 * phase - 1;
  if (phase < step) return raw + (1 - phase / step) ** 2;
  return phase > 1 - step ? raw - (1 + (phase - 1) / step) ** 2 : raw;
}

function createAdditive(overtones: readonly Overtone[], decaySeconds: number): Oscillator {
  const levels = overtones.map(([, level]) => level);
  const losses = overtones.map(([, , damping]) =>
    Math.exp((-FULL_DECAY * damping * BLOCK_SAMPLES) / SAMPLE_RATE / decaySeconds),
  );
  let angle = 0;
  return (out, start, end, hz) => {
    const step = (TAU * hz) / SAMPLE_RATE;
    for (let k = 0; k < overtones.length; k++) {
      const ratio = overtones[k][0];
      if (hz * ratio > SAMPLE_RATE * 0.45 || Math.abs(levels[k]) < 1e-4) continue;
      // Each sample of a sine follows from the two before, which saves a Math.sin for each.
      const twiceCos = 2 * Math.cos(step * ratio);
      let before = levels[k] * Math.sin((angle - step) * ratio);
      let now = levels[k] * Math.sin(angle * ratio);
      for (let i = start; i < end; i++) {
        out[i] += now;
        const next = twiceCos * now - before;
        before = now;
        now = next;
      }
      levels[k] *= losses[k];
    }
    angle += step * (end - start);
  };
}
