import { createRandom, nextUnit } from '../../core/random';

/** A prime, so that the rolls do not repeat in step with any effect. */
const LENGTH = 8191;
const MOST_AT_ONCE = 16;

/**
 * Decoration's random numbers, drawn once and read round in a ring: a call that returns a fraction boxes it, and a
 * crush asks for thousands in a frame. Seeded, so that a scenario looks the same each time.
 */
export class Dice {
  /** From 0 to 1. */
  readonly faces: Float32Array;
  private next = 0;

  constructor() {
    const random = createRandom('effects');
    this.faces = Float32Array.from({ length: LENGTH + MOST_AT_ONCE }, () => nextUnit(random));
  }

  /** Returns where the next few numbers start in `faces`. */
  roll(count: number): number {
    const first = this.next;
    this.next = (first + count) % LENGTH;
    return first;
  }

  reset(): void {
    this.next = 0;
  }
}
