import type { Tilt } from './tilt';

/** A move is suspect when it is this long, and this many times longer than the one before. */
const SUSPECT_PIXELS = 250;
const SUSPECT_RATIO = 6;

/**
 * Sums mouse moves between frames. Under pointer lock browsers now and then report one huge false move, so a sudden
 * one is held back until the next shows whether it began a real flick.
 */
export class MouseMotion {
  private sumX = 0;
  private sumY = 0;
  private suspectX = 0;
  private suspectY = 0;
  private lastPixels = 0;

  add(x: number, y: number): void {
    const pixels = Math.hypot(x, y);
    const suspectPixels = Math.hypot(this.suspectX, this.suspectY);
    const continuesSuspect = x * this.suspectX + y * this.suspectY > 0 && pixels * SUSPECT_RATIO > suspectPixels;
    if (continuesSuspect) this.accept(this.suspectX, this.suspectY);
    const isSuspect = !continuesSuspect && pixels > Math.max(SUSPECT_PIXELS, this.lastPixels * SUSPECT_RATIO);
    this.suspectX = isSuspect ? x : 0;
    this.suspectY = isSuspect ? y : 0;
    if (!isSuspect) this.accept(x, y);
  }

  /** Moves the sum, in pixels, into `out`. */
  take(out: Tilt): void {
    out.x = this.sumX;
    out.y = this.sumY;
    this.sumX = this.sumY = 0;
  }

  clear(): void {
    this.sumX = this.sumY = this.suspectX = this.suspectY = this.lastPixels = 0;
  }

  private accept(x: number, y: number): void {
    this.sumX += x;
    this.sumY += y;
    this.lastPixels = Math.hypot(x, y);
  }
}
