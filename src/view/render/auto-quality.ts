import type { Quality, Settings } from '../../settings/settings';

const AUTO_QUALITIES: readonly Quality[] = ['medium', 'low'];
const AUTO_SCALES = [1, 0.85, 0.72, 0.6, 0.5];
/** Resolution is never lowered to exceed this frame rate. */
const HIGHEST_TARGET_RATE = 60;
const WINDOW_SECONDS = 1.5;
const MIN_FRAMES = 8;
/** As multiples of the target's frame time: 48 and 57 frames a second, for 60. A 50 Hz screen is not slow. */
const SLOW_RATIO = 60 / 48;
const SMOOTH_RATIO = 60 / 57;
/** A better picture whose frames take at most this much longer costs nothing that matters. */
const SAME_SPEED_RATIO = 1.07;
/** Frame times that differ by more than this have a new cause. */
const SAME_CAUSE_RATIO = 1.25;
const FIRST_PATIENCE_SECONDS = 6;
const MAX_PATIENCE_SECONDS = 120;

export type PictureSettings = Pick<Settings, 'quality' | 'resolutionScale'>;

export interface PictureLevel {
  quality: Quality;
  /** A share of the preset's pixels, along each side. */
  scale: number;
}

/** From the best down. The preset goes first: it spares vertices as well as pixels, and blurs nothing. */
function listLevels({ quality, resolutionScale }: PictureSettings): PictureLevel[] {
  const qualities = quality === 'auto' ? AUTO_QUALITIES : [quality];
  const [fullScale, ...lowerScales] = resolutionScale === 'auto' ? AUTO_SCALES : [resolutionScale];
  return [
    ...qualities.map((each) => ({ quality: each, scale: fullScale })),
    ...lowerScales.map((scale) => ({ quality: qualities.at(-1)!, scale })),
  ];
}

/** Without the extremes, so that a hitch changes nothing. Not the median: under a cap, frames come in two lengths. */
function trimmedMean(values: number[]): number {
  const cut = Math.ceil(values.length / 10);
  const kept = values.toSorted((a, b) => a - b).slice(cut, -cut);
  return kept.reduce((sum, value) => sum + value) / kept.length;
}

/**
 * Picks the preset and resolution that hold the frame rate, as far as the settings leave them on `auto`. A screen's
 * refresh hides spare time, so the only way to find some is to try a step up. A try holds if frames are smooth or no
 * slower, and is followed by another; one that fails doubles the wait.
 */
export class AutoQuality {
  private settings: PictureSettings;
  private levels: PictureLevel[];
  private index = 0;
  private readonly frames: number[] = [];
  private windowSeconds = 0;
  private targetRate = HIGHEST_TARGET_RATE;
  private waitedSeconds = 0;
  private patienceSeconds = FIRST_PATIENCE_SECONDS;
  /** During a series of tries, the frame time before the first. */
  private beforeTrySeconds: number | undefined;
  /** A frame time that even the lowest level did not improve on: a 30 Hz screen, or a slow processor. */
  private excusedSeconds = 0;

  constructor(settings: PictureSettings) {
    this.settings = settings;
    this.levels = listLevels(settings);
  }

  get level(): PictureLevel {
    return this.levels[this.index];
  }

  /** Starts again from the best level if either setting has changed. */
  applySettings(settings: PictureSettings): void {
    if (settings.quality === this.settings.quality && settings.resolutionScale === this.settings.resolutionScale)
      return;
    this.settings = settings;
    this.levels = listLevels(settings);
    this.index = 0;
    this.forgetMeasurements();
  }

  /** `rateLimit` is the most frames a second that the loop would have drawn. */
  record(frameSeconds: number, rateLimit: number): void {
    const targetRate = Math.min(rateLimit, HIGHEST_TARGET_RATE);
    if (targetRate !== this.targetRate) this.forgetMeasurements();
    this.targetRate = targetRate;
    this.frames.push(frameSeconds);
    this.windowSeconds += frameSeconds;
    if (this.windowSeconds < WINDOW_SECONDS || this.frames.length < MIN_FRAMES) return;
    if (this.beforeTrySeconds === undefined) this.judge(trimmedMean(this.frames));
    else this.judgeTry(trimmedMean(this.frames), this.beforeTrySeconds);
    this.frames.length = this.windowSeconds = 0;
  }

  private forgetMeasurements(): void {
    this.frames.length = this.windowSeconds = this.waitedSeconds = this.excusedSeconds = 0;
    this.patienceSeconds = FIRST_PATIENCE_SECONDS;
    this.beforeTrySeconds = undefined;
  }

  private judge(frameSeconds: number): void {
    const { excusedSeconds } = this;
    const isExcused = Math.max(frameSeconds / excusedSeconds, excusedSeconds / frameSeconds) < SAME_CAUSE_RATIO;
    const isSlow = frameSeconds * this.targetRate > SLOW_RATIO;
    if (!isSlow) this.excusedSeconds = 0;
    if (isSlow && !isExcused && this.index < this.levels.length - 1) {
      this.index++;
      this.waitedSeconds = 0;
      return;
    }
    this.waitedSeconds += this.windowSeconds;
    // Still slow at the lowest level: test at once whether lowering it helped.
    const isFirstSlowTry = isSlow && excusedSeconds === 0;
    if (this.index === 0 || !(isFirstSlowTry || this.waitedSeconds >= this.patienceSeconds)) return;
    if (isSlow) this.excusedSeconds = frameSeconds;
    this.beforeTrySeconds = frameSeconds;
    this.waitedSeconds = 0;
    this.index--;
  }

  private judgeTry(frameSeconds: number, beforeSeconds: number): void {
    const holds = frameSeconds * this.targetRate < SMOOTH_RATIO || frameSeconds < beforeSeconds * SAME_SPEED_RATIO;
    this.patienceSeconds = holds ? FIRST_PATIENCE_SECONDS : Math.min(this.patienceSeconds * 2, MAX_PATIENCE_SECONDS);
    if (!holds || this.index === 0) this.beforeTrySeconds = undefined;
    this.index = holds ? Math.max(0, this.index - 1) : this.index + 1;
  }
}
