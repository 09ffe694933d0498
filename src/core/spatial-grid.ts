/**
 * Points on the floor plan, counting-sorted into square cells. Rebuilt from scratch each tick: `reset`, `add`, `sort`.
 * Afterwards the points of neighbouring cells in a row lie side by side in `ids`, `xs` and `zs`.
 */
export class SpatialGrid {
  count = 0;
  readonly cellsPerSide: number;
  /** The points of cell c are `starts[c]` up to `starts[c + 1]`. */
  readonly starts: Uint16Array;
  readonly ids: Int32Array;
  readonly cells: Int32Array;
  readonly xs: Float32Array;
  readonly zs: Float32Array;
  private readonly addedIds: Int32Array;
  private readonly addedCells: Int32Array;
  private readonly cellsPerUnit: number;

  /** Every point must lie within `halfExtent` of the origin on both axes. It holds 65,535 at most. */
  constructor(halfExtent: number, cellSize: number, capacity: number) {
    // A border of empty cells lets neighbour loops run without bounds checks.
    this.cellsPerSide = 2 * (Math.ceil(halfExtent / cellSize) + 2);
    this.cellsPerUnit = 1 / cellSize;
    this.starts = new Uint16Array(this.cellsPerSide * this.cellsPerSide + 1);
    this.ids = new Int32Array(capacity);
    this.cells = new Int32Array(capacity);
    this.xs = new Float32Array(capacity);
    this.zs = new Float32Array(capacity);
    this.addedIds = new Int32Array(capacity);
    this.addedCells = new Int32Array(capacity);
  }

  reset(): void {
    this.count = 0;
  }

  add(id: number): void {
    this.addedIds[this.count++] = id;
  }

  /** Positions are indexed by id. Points of one cell keep the order in which they were added. */
  sort(xById: Float32Array, zById: Float32Array): void {
    const { count, starts, ids, cells, xs, zs, addedIds, addedCells, cellsPerSide, cellsPerUnit } = this;
    const half = cellsPerSide >> 1;
    let first = cellsPerSide * cellsPerSide;
    let last = -1;
    starts.fill(0);
    for (let i = 0; i < count; i++) {
      const id = addedIds[i];
      const cell = ((zById[id] * cellsPerUnit + half) | 0) * cellsPerSide + ((xById[id] * cellsPerUnit + half) | 0);
      addedCells[i] = cell;
      starts[cell]++;
      if (cell < first) first = cell;
      if (cell > last) last = cell;
    }
    // Four cells a turn, since the engine's checks on the array are made once a turn and cost more than the sums.
    let cell = first & ~3;
    for (let end = 0; cell <= last; cell += 4) {
      starts[cell] = end += starts[cell];
      starts[cell + 1] = end += starts[cell + 1];
      starts[cell + 2] = end += starts[cell + 2];
      starts[cell + 3] = end += starts[cell + 3];
    }
    starts.fill(count, cell);
    for (let i = count - 1; i >= 0; i--) {
      const id = addedIds[i];
      const slot = --starts[addedCells[i]];
      ids[slot] = id;
      cells[slot] = addedCells[i];
      xs[slot] = xById[id];
      zs[slot] = zById[id];
    }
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
        if (dx * dx + dz * dz <= reach * reach) found[count++] = ids[slot];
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
