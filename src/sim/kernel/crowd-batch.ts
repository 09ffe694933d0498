import { ENTITY_CAPACITY } from '../ecs/component';
import { POOL_CAPS } from '../ecs/entities';

/**
 * Where each figure lies in a body's row. Flags are 0 or 1. Hot loops unpack these into constants of their own
 * module, which the engine folds into the code; it does not do so with an import. A row starts at a multiple of
 * its length, so `row | X` is `row + X` without the check for overflow.
 */
export const Row = {
  X: 0,
  Y: 1,
  Z: 2,
  RADIUS: 3,
  /** The way it wants to go: a unit vector, or zero. */
  WISH_X: 4,
  WISH_Z: 5,
  /** In u/s. */
  WISH_SPEED: 6,
  /** It stands on something, so another can climb it. */
  IS_FOOTED: 7,
  /** The sum of its overlaps, as a way out of them. */
  PUSH_X: 8,
  PUSH_Z: 9,
  /** The overlap that lies in its way, in u. */
  OVERLAP_AHEAD: 10,
  /** The height at which it would rest on the bodies under it. */
  SUPPORT_Y: 11,
  /** Another body stands on it, which keeps it from climbing. */
  IS_LOADED: 12,
  /** Above 0 when a footed body is in its way. */
  HANDHOLDS: 13,
  /** The scenery under it, once it has moved. */
  GROUND_Y: 14,
  IS_ON_WALL: 15,
  /** One row fills one cache line. */
  LENGTH: 16,
} as const;

export const NO_ROW = -1;

/**
 * One tick's working copy of the crowd. The rows are in grid order, so that neighbours are side by side in memory:
 * the small bodies first, then the large. Filled by `gatherCrowd`, and meaningless between ticks.
 */
export class CrowdBatch {
  readonly rows = new Float32Array(POOL_CAPS.Enemy * Row.LENGTH);
  /** By entity, where its row starts. */
  readonly rowOf = new Int32Array(ENTITY_CAPACITY);
  /** In rising order, so that a pass reads each component from front to back. */
  readonly entities = new Int32Array(POOL_CAPS.Enemy + 1);
  count = 0;
  /** The rows of the bodies that touch the one in hand. */
  readonly touching = new Int32Array(POOL_CAPS.Enemy);
  /** Those that have moved onto a tile that is not clear. */
  readonly nearScenery = new Int32Array(POOL_CAPS.Enemy);
  nearSceneryCount = 0;
}
