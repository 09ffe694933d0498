import { createRandom, nextUnit } from '../../core/random';

/** A prime, so that the table does not repeat in step with any effect. */
const LENGTH = 8191;
const MOST_AT_ONCE = 16;

/**
 * Decoration's random numbers, drawn once and read round in a ring: a call that returns a fraction boxes it, and a
 * crush asks for thousands in a frame. Seeded, so that a scenario looks the same each time.
 */
export class RandomTable {
  /** From 0 to 1. */
  readonly values: Float32Array;
  private next = 0;

  constructor() {
    const random = createRandom('effects');
    this.values = Float32Array.from({ length: LENGTH + MOST_AT_ONCE }, () => nextUnit(random));
  }

  /** Returns where the next `count` numbers start in `values`. */
  take(count: number): number {
    const first = this.next;
    this.next = (first + count) % LENGTH;
    return first;
  }

  reset(): void {
    this.next = 0;
  }
}
