import type { Voice } from '../../content/schemas/sound-layer';
import { nextBetween, pickOne, type Random } from '../../core/random';
import { SweptFilter } from './filter';
import { BLOCK_SAMPLES, sweepAt } from './signal';

const FORMANTS_HZ = {
  ah: [730, 1150, 2500],
  eh: [540, 1780, 2480],
  ee: [300, 2200, 2950],
  oh: [500, 860, 2450],
  oo: [320, 760, 2300],
} as const;
/** Alternate signs keep neighbouring formants from cancelling between their peaks. */
const FORMANT_LEVELS = [2.4, -1.9, 0.9];
const FORMANT_Q = [5, 8, 11];
/** Formants change slowly, so they are updated only this often. */
const RETUNE_SAMPLES = BLOCK_SAMPLES * 4;

/** Shapes a buzz into vowels, with three resonances side by side. */
export class FormantFilter {
  private readonly filters = FORMANT_LEVELS.map(() => new SweptFilter('bandpass'));
  private readonly paths: number[][];
  private readonly source = new Float32Array(BLOCK_SAMPLES);
  private readonly formant = new Float32Array(BLOCK_SAMPLES);

  constructor(
    private readonly voice: Voice,
    transposeRate: number,
    private readonly random: Random,
  ) {
    const vowels = voice.vowels.map((vowel) =>
      vowel === 'any' ? pickOne(random, Object.values(FORMANTS_HZ)) : FORMANTS_HZ[vowel],
    );
    // Formants rise with pitch, but far less than in proportion.
    const shift = transposeRate ** 0.25 / voice.size;
    this.paths = FORMANT_LEVELS.map((_, formant) => vowels.map((vowel) => vowel[formant] * shift));
  }

  /** Shapes one block in place. `share` is how far through its vowels the voice is. */
  run(samples: Float32Array, start: number, end: number, share: number): void {
    const { breath } = this.voice;
    const count = end - start;
    for (let i = 0; i < count; i++) {
      this.source[i] = samples[start + i] * (1 - breath) + nextBetween(this.random, -breath, breath);
      samples[start + i] = 0;
    }
    for (let k = 0; k < this.filters.length; k++) {
      this.formant.set(this.source);
      if (start % RETUNE_SAMPLES === 0) this.filters[k].tune(sweepAt(this.paths[k], share), FORMANT_Q[k]);
      this.filters[k].run(this.formant, 0, count);
      for (let i = 0; i < count; i++) samples[start + i] += this.formant[i] * FORMANT_LEVELS[k];
    }
  }
}
