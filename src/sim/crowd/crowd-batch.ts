import { ENTITY_CAPACITY } from '../ecs/component';
import { POOL_CAPS } from '../ecs/entities';

const column = (): Float32Array => new Float32Array(POOL_CAPS.Enemy);

/**
 * One tick's working copy of the crowd, in grid order so that neighbours are side by side in memory:
 * the small bodies first, then the large. Filled by `gatherCrowd`, and meaningless between ticks.
 */
export class CrowdBatch {
  count = 0;
  readonly entities = new Int32Array(POOL_CAPS.Enemy);
  /** The reverse of `entities`. */
  readonly slotOf = new Int32Array(ENTITY_CAPACITY);
  readonly y = column();
  readonly radius = column();
  /** The way it wants to go: a unit vector, or zero. */
  readonly wishX = column();
  readonly wishZ = column();
  /** In u/s. */
  readonly wishSpeed = column();
  /** 1 when it stands on something, so that another can climb it. */
  readonly isFooted = new Uint8Array(POOL_CAPS.Enemy);

  /** The sum of its overlaps, as a way out of them. */
  readonly pushX = column();
  readonly pushZ = column();
  /** The overlap that lies in its way, in u. */
  readonly overlapAhead = column();
  /** The height at which it would rest on the bodies under it. */
  readonly supportY = column();
  /** 1 when another body stands on it, which keeps it from climbing. */
  readonly isLoaded = new Uint8Array(POOL_CAPS.Enemy);
  /** 1 when a footed body is in its way. */
  readonly hasHandhold = new Uint8Array(POOL_CAPS.Enemy);
}
