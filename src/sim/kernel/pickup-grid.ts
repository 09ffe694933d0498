import type { Point2 } from '../../core/vectors';
import { type Components, PickupKind } from '../ecs/components';
import { POOL_CAPS } from '../ecs/entities';
import type { Kernel } from './kernel';
import { Region } from './layout';
import { GridSearch, SpatialGrid } from './spatial-grid';

const CELL_SIZE = 4;

/** Where every pickup lay at the end of the last tick. */
export class PickupGrid {
  /** By PickupKind. Unlike the grid, this also counts those dropped in the present tick. */
  readonly counts = new Int32Array(Object.keys(PickupKind).length);
  /** By PickupKind, those that have been fetched from afar in the present tick. */
  readonly fetched: number[][] = Object.keys(PickupKind).map(() => []);
  private readonly grid: SpatialGrid;
  private readonly search = new GridSearch(POOL_CAPS.Pickup);

  constructor(
    kernel: Kernel,
    private readonly components: Components,
    arenaRadius: number,
  ) {
    this.grid = new SpatialGrid(kernel, Region.PICKUP_GRID, arenaRadius, CELL_SIZE);
  }

  rebuild(pickups: readonly number[]): void {
    this.counts.fill(0);
    for (const list of this.fetched) list.length = 0;
    for (let i = 0; i < pickups.length; i++) this.counts[this.components.Pickup.kind[pickups[i]]]++;
    this.grid.sort(pickups);
  }

  find(centre: Point2, radius: number): Int32Array {
    const { search } = this;
    search.x = centre.x;
    search.z = centre.z;
    search.radius = radius;
    search.count = 0;
    this.grid.collect(search);
    return search.found.slice(0, search.count);
  }
}
