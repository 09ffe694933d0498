import { ENTITY_CAPACITY } from '../../sim/read';
import type { AnimationClock } from './animation-clock';
import type { ModelInstance } from './drawing/model-batch';

const FADE_SECONDS = 0.13;
/** An entity's fields lie together. The first two are whole numbers. */
const [SERIAL, CLIP, ROW, FORMER_ROW, SEEN_SECONDS, CHANGED_SECONDS] = [0, 1, 2, 3, 4, 5];
const FIELDS = 6;

/** Remembers each entity's last pose, so that a change of clip blends instead of snapping. */
export class CrossFades {
  private readonly floats = new Float32Array(ENTITY_CAPACITY * FIELDS);
  private readonly ints = new Int32Array(this.floats.buffer);

  constructor(private readonly clock: AnimationClock) {}

  reset(): void {
    this.ints.fill(0);
  }

  /** Fills in the former pose of an instance whose `row` is set. */
  apply(instance: ModelInstance, entity: number, serial: number, clip: number): void {
    const { floats, ints } = this;
    const { seconds } = this.clock;
    const at = entity * FIELDS;
    if (ints[at + SERIAL] !== serial) {
      ints[at + SERIAL] = serial;
      floats[at + CHANGED_SECONDS] = -FADE_SECONDS;
    } else if (ints[at + CLIP] !== clip) {
      // A body that flickers between two clips leaves whichever pose it was nearer to.
      const wasSettled = seconds - floats[at + CHANGED_SECONDS] > FADE_SECONDS / 2;
      if (wasSettled) floats[at + FORMER_ROW] = Math.round(floats[at + ROW]);
      floats[at + CHANGED_SECONDS] = floats[at + SEEN_SECONDS];
    }
    ints[at + CLIP] = clip;
    floats[at + ROW] = instance.row;
    floats[at + SEEN_SECONDS] = seconds;
    instance.formerRow = floats[at + FORMER_ROW];
    instance.formerShare = Math.max(0, 1 - (seconds - floats[at + CHANGED_SECONDS]) / FADE_SECONDS);
  }
}
