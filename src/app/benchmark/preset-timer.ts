import { mean, percentile } from '../../core/statistics';
import type { PresetTimes, Spread } from '../../ui/benchmark/results';

/** For each preset. Three of them make half a minute. */
export const PRESET_SECONDS = 10;
/** Frames just after a change of preset or a pause pay for new buffers and cold caches. */
const SETTLING = { seconds: 1, frames: 3 };
/** On a machine that cannot draw this many in its time, the time is stretched. */
const FEWEST_FRAMES = 5;

export interface FrameSample {
  /** Since the frame before, which the display's refresh may have set. */
  intervalMs: number;
  ticks: number;
  /** For all of those ticks. */
  ticksMs: number;
  prepareMs: number;
  /** From the last call to draw until the picture was finished. */
  drawingMs: number;
}

function spreadOf(values: readonly number[]): Spread {
  return { median: percentile(values, 0.5), p95: percentile(values, 0.95) };
}

/** Gathers one preset's frames. */
export class PresetTimer {
  private readonly samples: FrameSample[] = [];
  private settled = { seconds: 0, frames: 0 };
  private timedSeconds = 0;

  /** From 0 to 1. */
  get share(): number {
    const timeShare = this.timedSeconds / (PRESET_SECONDS - SETTLING.seconds);
    return Math.min(1, timeShare, this.samples.length / FEWEST_FRAMES);
  }

  /** Play was paused or the tab hidden, so the next frames settle again. */
  interrupt(): void {
    this.settled = { seconds: 0, frames: 0 };
  }

  add(sample: FrameSample): void {
    const { settled } = this;
    if (settled.seconds < SETTLING.seconds || settled.frames < SETTLING.frames) {
      // The first interval holds the pause itself.
      if (settled.frames++ > 0) settled.seconds += sample.intervalMs / 1000;
      return;
    }
    this.samples.push(sample);
    this.timedSeconds += sample.intervalMs / 1000;
  }

  /** Script is given for a frame of one tick: a fast display has frames of none, and a slow card frames of several. */
  summarise(): Pick<PresetTimes, 'framesPerSecond' | 'scriptMs' | 'drawingMs'> {
    const { samples } = this;
    const ticked = samples.filter(({ ticks }) => ticks > 0);
    return {
      framesPerSecond: 1000 / mean(samples.map(({ intervalMs }) => intervalMs)),
      scriptMs: spreadOf(ticked.map(({ ticks, ticksMs, prepareMs }) => ticksMs / ticks + prepareMs)),
      drawingMs: spreadOf(samples.map(({ drawingMs }) => drawingMs)),
    };
  }
}
