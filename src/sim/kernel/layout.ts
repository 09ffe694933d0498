// Where everything lies in the kernel's memory, in bytes. The build hands these constants to the code in wasm/.
import { CELL_SIZE, MAX_ARENA_RADIUS } from '../../core/ground-grid';
import { ENTITY_CAPACITY } from '../ecs/component';

/** Small bodies fit a cell, so they can only touch bodies in the cells next to theirs. */
export const SMALL_CELL_SIZE = 1;
/** No body moves farther in a tick, so a grid that is one tick old is off by no more. */
export const MAX_STEP = 0.4;
/** A tile is a quarter of an arena's cell, so a foot in it can touch only the three cells round that corner. */
export const TILE_SIZE = CELL_SIZE / 2;
/** As many as a byte can name. */
export const MAX_TARGETS = 256;

const CACHE_LINE_BYTES = 64;
/** Holds a number for every entity. */
const COLUMN_BYTES = ENTITY_CAPACITY * 4;

/** Cells along a side of a grid. A border of empty ones lets neighbour loops run without bounds checks. */
export function gridSide(halfExtent: number, cellSize: number): number {
  return 2 * (Math.ceil(halfExtent / cellSize) + 2);
}

/** Lays parts of these sizes end to end, each on a cache line of its own. `END` is the byte after the last. */
function endToEnd<Name extends string>(start: number, sizes: Record<Name, number>): Record<Name | 'END', number> {
  let next = start;
  const starts = Object.entries<number>(sizes).map(([name, bytes]) => {
    const own = next;
    next += Math.ceil(bytes / CACHE_LINE_BYTES) * CACHE_LINE_BYTES;
    return [name, own];
  });
  return { ...Object.fromEntries(starts), END: next };
}

function columns<const Name extends string>(start: number, names: Name[]): Record<Name | 'END', number> {
  return endToEnd(start, Object.fromEntries(names.map((name) => [name, COLUMN_BYTES])) as Record<Name, number>);
}

/** The fields of components that the kernel uses. They are stored here and nowhere else. `isMember` is no field: see `Entities`. */
// prettier-ignore
export const Body = columns(0, [
  'serial', 'x', 'y', 'z', 'previousX', 'previousY', 'previousZ', 'velocityX', 'velocityY', 'velocityZ',
  'facingX', 'facingZ', 'radius',
]);
// prettier-ignore
export const Enemy = columns(Body.END, [
  'kind', 'speed', 'gait', 'blockedTicks', 'target', 'lead', 'flank', 'towerRow', 'steerX', 'steerZ', 'steerTicks',
  'slowUntilTick', 'slowShare', 'stunUntilTick', 'isMember',
]);

/** One tick's working, by entity. */
export const Work = columns(Enemy.END, [
  // The address of its row, or `Region.SPARE_ROW` if the kernel does not move it.
  'row',
  // The way that it wants to go, as a unit vector or zero, and how fast, in u/s.
  'wishX',
  'wishZ',
  'wishSpeed',
  // The scenery under it once it has moved, and whether it has a wall to climb.
  'groundY',
  'isOnWall',
  // Not by entity: a list of those that have moved onto a tile that is not clear.
  'nearScenery',
]);

/** A body's contacts, in one cache line. Rows are in grid order, so that neighbours are side by side in memory. */
export const Row = {
  X: 0,
  Y: 4,
  Z: 8,
  RADIUS: 12,
  WISH_X: 16,
  WISH_Z: 20,
  /** It stands on something, so another can climb it. 1 or 0. */
  IS_FOOTED: 24,
  /** The sum of its overlaps, as a way out of them. */
  PUSH_X: 32,
  PUSH_Z: 36,
  /** The overlap that lies in its way, in u. */
  OVERLAP_AHEAD: 40,
  /** How many footed bodies are in its way. */
  HANDHOLDS: 44,
  /** The height at which it would rest on the bodies under it. With none, 0, and no ground is lower. */
  SUPPORT_Y: 48,
  /** A mask: another body stands on it, which keeps it from climbing. */
  IS_LOADED: 52,
  BYTES: CACHE_LINE_BYTES,
} as const;

/** What bodies head for: a player, or a tower's site. */
export const Target = {
  X: 0,
  /** Bodies that come near this height stop at the target; lower ones keep looking for a way up. */
  Y: 4,
  Z: 8,
  FLOOR_Y: 12,
  VELOCITY_X: 16,
  VELOCITY_Z: 20,
  /** Bodies pile up in a cone round it: the height of its rim, its own height and its radius. */
  CONE_Y: 24,
  CONE_HEIGHT: 28,
  CONE_RADIUS: 32,
  /** On running and climbing speed, and against patience. */
  PACE: 36,
  /** 1 if bodies cut corners and flank on their way to it. */
  IS_HUNTED: 40,
  BYTES: CACHE_LINE_BYTES,
} as const;

/** A cell of the arena: its height at the centre, how high a heap may stand there, and its ground as in `Terrain`. */
export const Cell = { HEIGHT: 0, HEAP_TOP: 4, PACE: 8, GRIP: 12, DRIFT_X: 16, DRIFT_Z: 20, BYTES: 24 } as const;

/** An entry of the bestiary. */
export const Kind = { HEIGHT: 0, MASS: 4, IS_SMALL: 8, BYTES: 12 } as const;

/** From the start of a grid. See `SpatialGrid`. */
export const Grid = endToEnd(0, {
  COUNT: 4,
  CELLS_PER_SIDE: 4,
  CELLS_PER_UNIT: 4,
  ADDED_IDS: COLUMN_BYTES,
  ADDED_CELLS: COLUMN_BYTES,
  IDS: COLUMN_BYTES,
  CELLS: COLUMN_BYTES,
  XS: COLUMN_BYTES,
  ZS: COLUMN_BYTES,
  STARTS: 2 * gridSide(MAX_ARENA_RADIUS, SMALL_CELL_SIZE) ** 2 + CACHE_LINE_BYTES,
});

export const Pairs = {
  /** Listed before any is worked on: few enough that their rows are still in the cache. */
  BATCH: 256,
  /** More than the tallest tower holds. A pack can put thousands in one cell, and every pair of those would take seconds. */
  MAX_NEIGHBOURS: 384,
} as const;

const PAIR_LIST_BYTES = (Pairs.BATCH + 4 * Pairs.MAX_NEIGHBOURS + 4) * 4;
const MAX_CELLS = gridSide(MAX_ARENA_RADIUS, CELL_SIZE) ** 2;

/** The kinds follow at `END`, as many as the content has. */
export const Region = endToEnd(Work.END, {
  SPARE_ROW: Row.BYTES,
  ROWS: ENTITY_CAPACITY * Row.BYTES,
  PAIRS_BESIDE: PAIR_LIST_BYTES,
  PAIRS_STACKED: PAIR_LIST_BYTES,
  LANE_LISTS: 16 * 16,
  TARGETS: MAX_TARGETS * Target.BYTES,
  SMALL_GRID: Grid.END,
  LARGE_GRID: Grid.END,
  EMERGING_GRID: Grid.END,
  PICKUP_GRID: Grid.END,
  CELLS: MAX_CELLS * Cell.BYTES,
  CLEAR_TILES: MAX_CELLS * 4,
});
