// Counting sorts of bodies into the cells of a grid.
import { Body, Enemy, Gait, Grid, Kind, Region, Row, Work } from '../built/layout';
import { all, allInt, plus, readField, scaled } from './lanes';
import { kindOf } from './records';

/** Every body that has a row has an id below this. */
export let entityEnd = 0;

export function countOf(grid: i32): i32 {
  return load<i32>(grid + Grid.COUNT);
}

export function idAt(grid: i32, slot: i32): i32 {
  return load<i32>(grid + Grid.IDS + (slot << 2));
}

/** The first slot of a cell, which is the slot after the last of the cell before. */
export function startOf(grid: i32, cell: i32): i32 {
  return load<u16>(grid + Grid.STARTS + (cell << 1));
}

export function lineOf(grid: i32, place: f32): i32 {
  const side = load<i32>(grid + Grid.CELLS_PER_SIDE);
  return max(1, min(side - 2, <i32>(place * load<f32>(grid + Grid.CELLS_PER_UNIT) + <f32>(side >> 1))));
}

/** `lineOf`, for four places. */
function linesOf(grid: i32, places: v128): v128 {
  const side = load<i32>(grid + Grid.CELLS_PER_SIDE);
  const lines = plus(scaled(places, load<f32>(grid + Grid.CELLS_PER_UNIT)), all(<f32>(side >> 1)));
  return i32x4.max_s(allInt(1), i32x4.min_s(allInt(side - 2), i32x4.trunc_sat_f32x4_s(lines)));
}

/** Sorts the first `count` of the grid's added ids. Those of one cell keep their order. */
export function sortGrid(grid: i32, count: i32): void {
  const side = load<i32>(grid + Grid.CELLS_PER_SIDE);
  const starts = grid + Grid.STARTS;
  const startsBytes = (side * side + 1) << 1;
  store<i32>(grid + Grid.COUNT, count);
  memory.fill(starts, 0, startsBytes + 16);
  // The last vector may hold ids from an earlier sort, whose cells nobody reads.
  for (let at = 0; at < count << 2; at += 16) {
    const ids = i32x4.shl(v128.load(grid + at, Grid.ADDED_IDS), 2);
    const lines = linesOf(grid, readField(ids, Body.z));
    const cells = i32x4.add(i32x4.mul(lines, allInt(side)), linesOf(grid, readField(ids, Body.x)));
    v128.store(grid + at, cells, Grid.ADDED_CELLS);
  }
  for (let at = 0; at < count << 2; at += 4) {
    const start = starts + (load<i32>(grid + at, Grid.ADDED_CELLS) << 1);
    store<u16>(start, load<u16>(start) + 1);
  }
  // A running total, eight cells at a time.
  let before = i16x8.splat(0);
  for (let at = starts; at < starts + startsBytes; at += 16) {
    let sums = v128.load(at);
    sums = i16x8.add(sums, i64x2.shl(sums, 16));
    sums = i16x8.add(sums, i64x2.shl(sums, 32));
    sums = i16x8.add(sums, i16x8.shuffle(sums, i16x8.splat(0), 8, 8, 8, 8, 3, 3, 3, 3));
    v128.store(at, i16x8.add(sums, before));
    before = i16x8.add(before, i16x8.shuffle(sums, sums, 7, 7, 7, 7, 7, 7, 7, 7));
  }
  for (let at = (count - 1) << 2; at >= 0; at -= 4) {
    const id = load<i32>(grid + at, Grid.ADDED_IDS);
    const cell = load<i32>(grid + at, Grid.ADDED_CELLS);
    const slot = load<u16>(starts + (cell << 1)) - 1;
    store<u16>(starts + (cell << 1), slot);
    const place = grid + ((<i32>slot) << 2);
    store<i32>(place, id, Grid.IDS);
    store<i32>(place, cell, Grid.CELLS);
    store<f32>(place, load<f32>(id << 2, Body.x), Grid.XS);
    store<f32>(place, load<f32>(id << 2, Body.z), Grid.ZS);
  }
}

function add(grid: i32, index: i32, entity: i32): void {
  store<i32>(grid + (index << 2), entity, Grid.ADDED_IDS);
}

/** Puts every enemy in one of three grids, and gives a row to each that is out of the floor. */
export function sortCrowd(highestEntity: i32): void {
  entityEnd = (highestEntity + 4) & ~3;
  let smallCount = 0;
  let largeCount = 0;
  let emergingCount = 0;
  for (let entity = 0; entity < entityEnd; entity++) {
    store<i32>(entity << 2, Region.SPARE_ROW, Work.row);
    if (load<u8>(entity, Enemy.isMember) === 0) continue;
    if (load<u8>(entity, Enemy.gait) === Gait.emerging) add(Region.EMERGING_GRID, emergingCount++, entity);
    else if (load<i32>(kindOf(entity), Kind.IS_SMALL)) add(Region.SMALL_GRID, smallCount++, entity);
    else add(Region.LARGE_GRID, largeCount++, entity);
  }
  sortGrid(Region.SMALL_GRID, smallCount);
  sortGrid(Region.LARGE_GRID, largeCount);
  sortGrid(Region.EMERGING_GRID, emergingCount);
  assignRows(Region.SMALL_GRID);
  assignRows(Region.LARGE_GRID);
}

/** The large bodies' rows follow the small ones'. */
export function firstRowOf(grid: i32): i32 {
  return Region.ROWS + (grid === Region.SMALL_GRID ? 0 : countOf(Region.SMALL_GRID)) * Row.BYTES;
}

function assignRows(grid: i32): void {
  const firstRow = firstRowOf(grid);
  for (let slot = 0, count = countOf(grid); slot < count; slot++) {
    store<i32>(idAt(grid, slot) << 2, firstRow + slot * Row.BYTES, Work.row);
  }
}
