// three's own `toArray`, `fromArray` and `copy` meet every kind of argument, and so box the numbers that they move.
import type { Color, Vector3 } from 'three';

/** Essential effects inform the player. Decoration is dropped first when a pool fills. */
export type Priority = 'decoration' | 'essential';

export const NO_ROOM = -1;
/** An expiry that the next sweep always meets, even while play is paused. */
const THIS_FRAME = -Infinity;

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
    return this.count < (priority === 'essential' ? this.capacity : this.capacity * DECORATION_SHARE);
  }

  /** Returns where the new row starts in `values`, or NO_ROOM. The caller writes all of it. It lasts one frame. */
  claim(priority: Priority): number {
    if (!this.hasRoom(priority)) return NO_ROOM;
    this.expiries[this.count] = THIS_FRAME;
    return this.count++ * this.stride;
  }

  /** Makes the row just claimed last longer. */
  keepUntil(seconds: number): void {
    this.expiries[this.count - 1] = seconds;
  }

  /** How much of a burst to throw: less as the pool fills, so that later bursts still get some. */
  percentToThrow(priority: Priority): number {
    if (priority === 'essential') return 100;
    const fullness = (this.count / this.capacity - THINNING_STARTS_SHARE) / (DECORATION_SHARE - THINNING_STARTS_SHARE);
    return Math.round(100 * Math.min(1, Math.max(THINNEST_SHARE, 1 - fullness))) | 0;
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

export function putVector(values: Float32Array, at: number, vector: Vector3): void {
  values[at] = vector.x;
  values[at + 1] = vector.y;
  values[at + 2] = vector.z;
}

export function putColour(values: Float32Array, at: number, colour: Color): void {
  values[at] = colour.r;
  values[at + 1] = colour.g;
  values[at + 2] = colour.b;
}

export function takeVector(values: Float32Array, at: number, into: Vector3): void {
  into.x = values[at];
  into.y = values[at + 1];
  into.z = values[at + 2];
}
