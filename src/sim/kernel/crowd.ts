// All that the crowd's kernel knows: arrays and tuning.
import type { CrowdTuning } from '../../content/schemas/config/crowd';
import type { MovementTuning } from '../../content/schemas/config/movement';
import { Mover } from '../arena/collision';
import { Terrain } from '../arena/terrain';
import { ENTITY_CAPACITY } from '../ecs/component';
import type { Components } from '../ecs/components';
import { ClimbCheck, type ContactOutcome } from './climb-check';
import { CrowdGrid } from './crowd-grid';
import { writeGroundTables } from './ground-tables';
import type { Kernel } from './kernel';
import { MAX_TARGETS, Region, Target, Work } from './layout';

/** Where each figure lies in a row of `Crowd.targets`. */
export const TargetRow = Object.fromEntries(
  Object.entries(Target).map(([name, bytes]) => [name === 'BYTES' ? 'LENGTH' : name, bytes >> 2]),
) as Record<Exclude<keyof typeof Target, 'BYTES'> | 'LENGTH', number>;

export interface Crowd {
  readonly Body: Components['Body'];
  readonly Enemy: Components['Enemy'];
  /** Meaningless before the crowd has moved. */
  readonly work: Record<'wishX' | 'wishZ' | 'groundY', Float32Array> &
    Record<'row' | 'isOnWall' | 'nearScenery', Int32Array>;
  readonly kernel: Kernel;
  readonly grid: CrowdGrid;
  readonly terrain: Terrain;
  readonly tuning: CrowdTuning;
  readonly movement: MovementTuning;
  /** A row for each value of `Enemy.target` and `Enemy.towerRow`. The caller fills them before each move. */
  readonly targets: Float32Array;
  /** For a tool: told of each body that scenery stops. The last two are reused, and hold the working. */
  onSceneryContact: ((enemy: number, outcome: ContactOutcome, mover: Mover, check: ClimbCheck) => void) | undefined;
}

/** It takes the kernel over from the crowd of any earlier arena. */
export function createCrowd(
  kernel: Kernel,
  { Body, Enemy }: Components,
  grid: CrowdGrid,
  terrain: Terrain,
  { crowd: tuning, movement }: { crowd: CrowdTuning; movement: MovementTuning },
): Crowd {
  writeGroundTables(kernel, terrain, tuning.heapSlope);
  const floatsAt = (address: number): Float32Array => new Float32Array(kernel.buffer, address, ENTITY_CAPACITY);
  const intsAt = (address: number): Int32Array => new Int32Array(kernel.buffer, address, ENTITY_CAPACITY);
  return {
    Body,
    Enemy,
    work: {
      row: intsAt(Work.row),
      wishX: floatsAt(Work.wishX),
      wishZ: floatsAt(Work.wishZ),
      groundY: floatsAt(Work.groundY),
      isOnWall: intsAt(Work.isOnWall),
      nearScenery: intsAt(Work.nearScenery),
    },
    kernel,
    grid,
    terrain,
    tuning,
    movement,
    targets: new Float32Array(kernel.buffer, Region.TARGETS, MAX_TARGETS * TargetRow.LENGTH).fill(0),
    onSceneryContact: undefined,
  };
}
