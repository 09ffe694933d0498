import { ENTITY_CAPACITY } from '../../sim/read';
import type { AnimationClock } from './animation-clock';
import type { ModelInstance } from './drawing/model-batch';

const FADE_SECONDS = 0.13;

/** Remembers each entity's last pose, so that a change of clip blends instead of snapping. */
export class CrossFades {
  private readonly serials = new Int32Array(ENTITY_CAPACITY);
  private readonly clips = new Uint8Array(ENTITY_CAPACITY);
  private readonly rows = new Float32Array(ENTITY_CAPACITY);
  private readonly formerRows = new Float32Array(ENTITY_CAPACITY);
  private readonly seenSeconds = new Float32Array(ENTITY_CAPACITY);
  private readonly changedSeconds = new Float32Array(ENTITY_CAPACITY);

  constructor(private readonly clock: AnimationClock) {}

  reset(): void {
    this.serials.fill(0);
  }

  /** Fills in the former pose of an instance whose `row` is set. */
  apply(instance: ModelInstance, entity: number, serial: number, clip: number): void {
    const { seconds } = this.clock;
    if (this.serials[entity] !== serial) {
      this.serials[entity] = serial;
      this.changedSeconds[entity] = -FADE_SECONDS;
    } else if (this.clips[entity] !== clip) {
      // A body that flickers between two clips leaves whichever pose it was nearer to.
      const wasSettled = seconds - this.changedSeconds[entity] > FADE_SECONDS / 2;
      if (wasSettled) this.formerRows[entity] = Math.round(this.rows[entity]);
      this.changedSeconds[entity] = this.seenSeconds[entity];
    }
    this.clips[entity] = clip;
    this.rows[entity] = instance.row;
    this.seenSeconds[entity] = seconds;
    instance.formerRow = this.formerRows[entity];
    instance.formerShare = Math.max(0, 1 - (seconds - this.changedSeconds[entity]) / FADE_SECONDS);
  }
}
