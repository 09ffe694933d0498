import { clamp } from '../../../core/maths';

/** News tells the player something. Decoration is the first to go when a pool fills. */
export type Priority = 'decoration' | 'news';

export const NO_ROOM = -1;
/** An expiry that the next sweep always meets, even while play is paused. */
export const THIS_FRAME = -Infinity;

const DECORATION_SHARE = 0.75;
const THINNING_STARTS_SHARE = 0.3;
const THINNEST_SHARE = 0.2;

/** Rows of floats for one instanced draw. The live rows are always the first `count`, oldest first. */
export class InstancePool {
  readonly values: Float32Array;
  count = 0;
  private readonly expiries: Float64Array;

  constructor(
    readonly capacity: number,
    readonly stride: number,
  ) {
    this.values = new Float32Array(capacity * stride);
    this.expiries = new Float64Array(capacity);
  }

  hasRoom(priority: Priority): boolean {
    return this.count < (priority === 'news' ? this.capacity : this.capacity * DECORATION_SHARE);
  }

  /** Returns where the new row starts in `values`, or NO_ROOM. The caller writes all of it. */
  claim(priority: Priority, expiresAtSeconds: number): number {
    if (!this.hasRoom(priority)) return NO_ROOM;
    this.expiries[this.count] = expiresAtSeconds;
    return this.count++ * this.stride;
  }

  /** How much of a burst to throw: less as the pool fills, so that later bursts still get some. */
  shareToThrow(priority: Priority): number {
    if (priority === 'news') return 1;
    const fullness = (this.count / this.capacity - THINNING_STARTS_SHARE) / (DECORATION_SHARE - THINNING_STARTS_SHARE);
    return clamp(1 - fullness, THINNEST_SHARE, 1);
  }

  /** Drops expired rows. The rest keep their order, or overlapping sprites would flicker. */
  sweep(nowSeconds: number): void {
    const { expiries, stride, count } = this;
    let kept = 0;
    for (let row = 0; row < count; row++) {
      const runStart = row;
      while (row < count && expiries[row] > nowSeconds) row++;
      if (row > runStart && runStart > kept) {
        this.values.copyWithin(kept * stride, runStart * stride, row * stride);
        expiries.copyWithin(kept, runStart, row);
      }
      kept += row - runStart;
    }
    this.count = kept;
  }

  clear(): void {
    this.count = 0;
  }
}
