import type { Catalog } from '../../content/catalog';
import type { Enemy } from '../../content/schemas/enemy';
import type { Point2 } from '../../core/vectors';
import { type Components, Gait } from '../ecs/components';
import { POOL_CAPS } from '../ecs/entities';
import { isSmall, type Kernel } from './kernel';
import { MAX_STEP, Region, SMALL_CELL_SIZE } from './layout';
import { GridSearch, SpatialGrid } from './spatial-grid';

const LARGE_CELL_SIZE = 4;

/** Far more than any shipped build reads in a tick of the largest crowd. A pack's weapons could read billions. */
const MAX_VICTIM_READS = 1_000_000;

/** Where every enemy stands. Rebuilt at the end of each tick, from state alone. */
export class CrowdGrid {
  /** The bulk of the crowd: round bodies that stack. */
  readonly small: SpatialGrid;
  /** Heavies, specialists and Headliners: upright cylinders. */
  readonly large: SpatialGrid;
  /** Those still under the floor, whom nothing can touch. */
  readonly emerging: SpatialGrid;
  largestRadius = 0;
  /** By bestiary index. */
  readonly heightByKind: Float32Array;
  readonly massByKind: Float32Array;
  readonly climbsByKind: Uint8Array;
  readonly isSmallByKind: Uint8Array;
  /** Those who have started to emerge since the last rebuild. */
  private readonly newcomers: number[] = [];
  private readonly search = new GridSearch(POOL_CAPS.Enemy);
  /** How many bodies `findVictims` has read in this tick. */
  private victimReads = 0;
  private tick = 0;

  constructor(
    private readonly kernel: Kernel,
    private readonly components: Components,
    bestiary: Catalog<Enemy>,
    arenaRadius: number,
  ) {
    this.small = new SpatialGrid(kernel, Region.SMALL_GRID, arenaRadius, SMALL_CELL_SIZE);
    this.large = new SpatialGrid(kernel, Region.LARGE_GRID, arenaRadius, LARGE_CELL_SIZE);
    this.emerging = new SpatialGrid(kernel, Region.EMERGING_GRID, arenaRadius, LARGE_CELL_SIZE);
    this.heightByKind = Float32Array.from(bestiary.list, (enemy) => enemy.height);
    this.massByKind = Float32Array.from(bestiary.list, (enemy) => enemy.mass);
    this.climbsByKind = Uint8Array.from(bestiary.list, (enemy) => Number(enemy.climbs));
    this.isSmallByKind = Uint8Array.from(bestiary.list, (enemy) => Number(isSmall(enemy)));
  }

  rebuild(highestEntity: number, nextTick: number): void {
    this.tick = nextTick;
    this.largestRadius = this.victimReads = this.newcomers.length = 0;
    this.kernel.passes.sortCrowd(highestEntity);
    const { ids, count } = this.large;
    const { radius } = this.components.Body;
    for (let slot = 0; slot < count; slot++) this.largestRadius = Math.max(this.largestRadius, radius[ids[slot]]);
  }

  /** The living enemies that reach into an upright cylinder, as they stand now. */
  find(centre: Point2, reach: number, minY = -Infinity, maxY = Infinity): number[] {
    const { search } = this;
    search.x = centre.x;
    search.z = centre.z;
    search.radius = reach;
    search.count = 0;
    search.margin = SMALL_CELL_SIZE / 2 + MAX_STEP;
    this.small.collect(search);
    search.margin = this.largestRadius + MAX_STEP;
    this.large.collect(search);

    const { x, y, z, radius } = this.components.Body;
    const { health, kind, gait } = this.components.Enemy;
    const found: number[] = [];
    for (let i = 0; i < search.count; i++) {
      const enemy = search.found[i];
      const dx = x[enemy] - search.x;
      const dz = z[enemy] - search.z;
      const touching = reach + radius[enemy];
      if (dx * dx + dz * dz > touching * touching || health[enemy] <= 0 || gait[enemy] === Gait.emerging) continue;
      if (y[enemy] <= maxY && y[enemy] + this.heightByKind[kind[enemy]] >= minY) found.push(enemy);
    }
    return found;
  }

  noteNewcomer(enemy: number): void {
    this.newcomers.push(enemy);
  }

  /** Whether a body of this radius would touch nobody there, above the floor or on their way up through it. */
  hasRoomAt(spot: Point2, bodyRadius: number): boolean {
    if (this.find(spot, bodyRadius).length > 0) return false;
    const { x, z, radius } = this.components.Body;
    const isTouched = (enemy: number): boolean => {
      const dx = x[enemy] - spot.x;
      const dz = z[enemy] - spot.z;
      const touching = bodyRadius + radius[enemy];
      return dx * dx + dz * dz < touching * touching;
    };
    const { search } = this;
    search.count = 0;
    search.margin = SMALL_CELL_SIZE;
    this.emerging.collect(search);
    for (let i = 0; i < search.count; i++) if (isTouched(search.found[i])) return false;
    return !this.newcomers.some(isTouched);
  }

  /** As `find`, for weapons, without those who are spared. Once they have read their share in a tick, they find nobody more. */
  findVictims(centre: Point2, reach: number, minY?: number, maxY?: number): number[] {
    if (this.victimReads >= MAX_VICTIM_READS) return [];
    const found = this.find(centre, reach, minY, maxY);
    this.victimReads += this.search.count;
    const { sparedUntilTick } = this.components.Enemy;
    let count = 0;
    for (const enemy of found) if (sparedUntilTick[enemy] <= this.tick) found[count++] = enemy;
    found.length = count;
    return found;
  }
}
