import type { Catalog } from '../../content/catalog';
import type { Enemy } from '../../content/schemas/enemy';
import { GridSearch, SpatialGrid } from '../../core/spatial-grid';
import type { Point2 } from '../../core/vectors';
import { type Components, Gait } from '../ecs/components';
import { POOL_CAPS } from '../ecs/entities';

/** Small bodies fit a cell, so they can only touch bodies in the cells next to theirs. */
export const SMALL_CELL_SIZE = 1;
const LARGE_CELL_SIZE = 4;
/** No body moves farther in a tick, so a grid that is one tick old is off by no more. */
export const MAX_STEP = 0.4;

/** Far more than any shipped build reads in a tick of the largest crowd. A pack's weapons could read billions. */
const MAX_VICTIM_READS = 1_000_000;

/** Where every enemy that is out of the floor stands. Rebuilt at the end of each tick, from state alone. */
export class CrowdGrid {
  /** The bulk of the crowd: round bodies that stack. */
  readonly small: SpatialGrid;
  /** Heavies, specialists and Headliners: upright cylinders. */
  readonly large: SpatialGrid;
  largestRadius = 0;
  /** By bestiary index. */
  readonly heightByKind: Float32Array;
  readonly massByKind: Float32Array;
  readonly climbsByKind: Uint8Array;
  readonly isSmallByKind: Uint8Array;
  private readonly search = new GridSearch(POOL_CAPS.Enemy);
  /** How many bodies `findVictims` has read in this tick. */
  private victimReads = 0;
  private tick = 0;

  constructor(
    private readonly components: Components,
    bestiary: Catalog<Enemy>,
    arenaRadius: number,
  ) {
    this.small = new SpatialGrid(arenaRadius, SMALL_CELL_SIZE, POOL_CAPS.Enemy);
    this.large = new SpatialGrid(arenaRadius, LARGE_CELL_SIZE, POOL_CAPS.Enemy);
    this.heightByKind = Float32Array.from(bestiary.list, (enemy) => enemy.height);
    this.massByKind = Float32Array.from(bestiary.list, (enemy) => enemy.mass);
    this.climbsByKind = Uint8Array.from(bestiary.list, (enemy) => Number(enemy.climbs));
    this.isSmallByKind = Uint8Array.from(bestiary.list, ({ climbs, radius, height }) =>
      Number(climbs && Math.max(2 * radius, height) <= SMALL_CELL_SIZE),
    );
  }

  rebuild(enemies: readonly number[], nextTick: number): void {
    this.tick = nextTick;
    const { small, large, isSmallByKind } = this;
    const { x, z, radius } = this.components.Body;
    const { kind, gait } = this.components.Enemy;
    small.reset();
    large.reset();
    this.largestRadius = this.victimReads = 0;
    for (let i = 0; i < enemies.length; i++) {
      const enemy = enemies[i];
      if (gait[enemy] === Gait.emerging) continue;
      if (isSmallByKind[kind[enemy]] === 1) {
        small.add(enemy);
      } else {
        large.add(enemy);
        this.largestRadius = Math.max(this.largestRadius, radius[enemy]);
      }
    }
    small.sort(x, z);
    large.sort(x, z);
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
