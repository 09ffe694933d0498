import type { Filter } from '../../content/schemas/sound-layer';
import { SAMPLE_RATE } from './signal';

/** A two-pole state-variable filter, which stays stable however fast it is swept. */
export class SweptFilter {
  private warp = 0;
  private damping = 0;
  private band = 0;
  private low = 0;

  constructor(private readonly type: Filter['type']) {}

  tune(hz: number, q: number): this {
    this.warp = Math.tan((Math.PI * Math.min(hz, SAMPLE_RATE * 0.45)) / SAMPLE_RATE);
    this.damping = 1 / q;
    return this;
  }

  /** Filters `samples` from `start` up to `end`, in place. */
  run(samples: Float32Array, start = 0, end = samples.length): void {
    const { warp, damping, type } = this;
    const norm = 1 / (1 + warp * (warp + damping));
    const lowShare = Number(type === 'lowpass');
    const bandShare = type === 'bandpass' ? damping : 0;
    const highShare = Number(type === 'highpass');
    let { band, low } = this;
    for (let i = start; i < end; i++) {
      const highOut = (samples[i] - (damping + warp) * band - low) * norm;
      const bandOut = warp * highOut + band;
      const lowOut = warp * bandOut + low;
      band = warp * highOut + bandOut;
      // The tiny offset keeps silence clear of denormal numbers, which are very slow.
      low = warp * bandOut + lowOut + 1e-20;
      samples[i] = lowShare * lowOut + bandShare * bandOut + highShare * highOut;
    }
    this.band = band;
    this.low = low;
  }
}
