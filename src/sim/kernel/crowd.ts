// All that the crowd's kernel knows: arrays and tuning.
import type { CrowdTuning } from '../../content/schemas/config/crowd';
import type { MovementTuning } from '../../content/schemas/config/movement';
import { Mover } from '../arena/collision';
import { Terrain } from '../arena/terrain';
import type { Components } from '../ecs/components';
import { ClimbCheck, type ContactOutcome } from './climb-check';
import { CrowdBatch } from './crowd-batch';
import { CrowdGrid } from './crowd-grid';
import { findClearTiles, findHeapTops } from './ground-tables';

/** Where each figure lies in a row of `Crowd.targets`: a player, or a tower's site. */
export const TargetRow = {
  X: 0,
  /** Bodies that come near this height stop at the target; lower ones keep looking for a way up. */
  Y: 1,
  Z: 2,
  FLOOR_Y: 3,
  VELOCITY_X: 4,
  VELOCITY_Z: 5,
  /** Bodies pile up in a cone round it: the height of its rim, its own height and its radius. */
  CONE_Y: 6,
  CONE_HEIGHT: 7,
  CONE_RADIUS: 8,
  /** On running and climbing speed, and against patience. */
  PACE: 9,
  /** 1 if bodies cut corners and flank on their way to it. */
  IS_HUNTED: 10,
  LENGTH: 16,
} as const;

const BLOCK_BODIES = 128;

export interface Crowd {
  readonly Body: Components['Body'];
  readonly Enemy: Components['Enemy'];
  readonly grid: CrowdGrid;
  readonly batch: CrowdBatch;
  readonly terrain: Terrain;
  readonly heapTops: Float32Array;
  readonly clearTiles: Uint8Array;
  readonly tuning: CrowdTuning;
  readonly movement: MovementTuning;
  /** A row for each value of `Enemy.target` and `Enemy.towerRow`. The caller fills them before each move. */
  readonly targets: Float64Array;
  /** For a tool: told of each body that scenery stops. The last two are reused, and hold the working. */
  onSceneryContact: ((enemy: number, outcome: ContactOutcome, mover: Mover, check: ClimbCheck) => void) | undefined;
}

export function createCrowd(
  { Body, Enemy }: Components,
  grid: CrowdGrid,
  terrain: Terrain,
  { crowd: tuning, movement }: { crowd: CrowdTuning; movement: MovementTuning },
  targetCount: number,
): Crowd {
  return {
    Body,
    Enemy,
    grid,
    batch: new CrowdBatch(),
    terrain,
    heapTops: findHeapTops(terrain.arena, tuning.heapSlope),
    clearTiles: findClearTiles(terrain),
    tuning,
    movement,
    targets: new Float64Array(targetCount * TargetRow.LENGTH),
    onSceneryContact: undefined,
  };
}

/**
 * Runs a pass over the crowd a block at a time. Given one long loop a tick, V8 optimises the loop alone and not the
 * way into it, whose arithmetic then allocates on every tick.
 */
export function inBlocks(crowd: Crowd, count: number, pass: (crowd: Crowd, first: number, end: number) => void): void {
  for (let first = 0; first < count; first += BLOCK_BODIES) pass(crowd, first, Math.min(count, first + BLOCK_BODIES));
}
