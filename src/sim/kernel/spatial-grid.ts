import { ENTITY_CAPACITY } from '../ecs/component';
import type { Kernel } from './kernel';
import { Grid, gridSide } from './layout';

/**
 * Bodies on the floor plan, which the kernel sorts into square cells from scratch each tick. Afterwards those of
 * neighbouring cells in a line lie side by side in `ids`.
 */
export class SpatialGrid {
  readonly ids: Int32Array;
  /** The bodies of cell c are `starts[c]` up to `starts[c + 1]`. */
  private readonly starts: Uint16Array;
  private readonly xs: Float32Array;
  private readonly zs: Float32Array;
  private readonly addedIds: Int32Array;
  private readonly cellsPerSide: number;
  private readonly cellsPerUnit: number;

  /** An empty grid, in place of whatever was at `address`. Every body must lie within `halfExtent` of the origin. */
  constructor(
    private readonly kernel: Kernel,
    private readonly address: number,
    halfExtent: number,
    cellSize: number,
  ) {
    const { buffer, ints, floats } = kernel;
    this.cellsPerSide = ints[(address + Grid.CELLS_PER_SIDE) >> 2] = gridSide(halfExtent, cellSize);
    this.cellsPerUnit = floats[(address + Grid.CELLS_PER_UNIT) >> 2] = 1 / cellSize;
    this.starts = new Uint16Array(buffer, address + Grid.STARTS, this.cellsPerSide * this.cellsPerSide + 1);
    this.ids = new Int32Array(buffer, address + Grid.IDS, ENTITY_CAPACITY);
    this.xs = new Float32Array(buffer, address + Grid.XS, ENTITY_CAPACITY);
    this.zs = new Float32Array(buffer, address + Grid.ZS, ENTITY_CAPACITY);
    this.addedIds = new Int32Array(buffer, address + Grid.ADDED_IDS, ENTITY_CAPACITY);
    this.sort([]);
  }

  get count(): number {
    return this.kernel.ints[(this.address + Grid.COUNT) >> 2];
  }

  /** Fills it with these entities. Those of one cell keep their order. */
  sort(entities: readonly number[]): void {
    this.addedIds.set(entities);
    this.kernel.passes.sortGrid(this.address, entities.length);
  }

  /** Appends the ids of the points within the search's `radius` plus its `margin`. */
  collect(search: GridSearch): void {
    const { starts, ids, xs, zs, cellsPerSide, cellsPerUnit } = this;
    const { x, z, found } = search;
    const reach = search.radius + search.margin;
    const half = cellsPerSide / 2;
    const left = Math.max(0, ((x - reach) * cellsPerUnit + half) | 0);
    const right = Math.min(cellsPerSide - 1, ((x + reach) * cellsPerUnit + half) | 0);
    const top = Math.max(0, ((z - reach) * cellsPerUnit + half) | 0);
    const bottom = Math.min(cellsPerSide - 1, ((z + reach) * cellsPerUnit + half) | 0);
    let count = search.count;
    for (let row = top; row <= bottom && left <= right; row++) {
      const end = starts[row * cellsPerSide + right + 1];
      for (let slot = starts[row * cellsPerSide + left]; slot < end; slot++) {
        const dx = xs[slot] - x;
        const dz = zs[slot] - z;
        found[count] = ids[slot];
        count += +(dx * dx + dz * dz <= reach * reach);
      }
    }
    search.count = count;
  }
}

/** A question to a grid and its answer. Reused, so that asking allocates nothing. */
export class GridSearch {
  x = 0;
  z = 0;
  radius = 0;
  margin = 0;
  count = 0;
  readonly found: Int32Array;

  constructor(capacity: number) {
    this.found = new Int32Array(capacity);
  }
}
