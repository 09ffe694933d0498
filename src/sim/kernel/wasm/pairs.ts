// Lists each pair of small bodies that touch. Whether two do is a coin toss to the processor, so nothing branches on it.
import { Grid, Pairs, Region, Row } from '../built/layout';
import { allInt, both, dot, isAbove, isBelow, minus, plus, readField, scaled, times, unless, all } from './lanes';
import { jostle, stand } from './small-contacts';
import { countOf, startOf } from './sort';

/** A body higher than its neighbour by this share of their summed radii stands on it; a lower one jostles it. */
const STANDING_SHARE: f32 = 0.6;
/** A body this far over another's head cannot land on it in this tick, in u. */
const LANDING_GAP: f32 = 0.4;

/** For each set of lanes, their numbers, moved to the front. */
function fillLaneLists(): void {
  for (let lanes = 0; lanes < 16; lanes++) {
    for (let lane = 0, at = lanes << 4; lane < 4; lane++) {
      if (((lanes >> lane) & 1) === 0) continue;
      store<i32>(at, lane, Region.LANE_LISTS);
      at += 4;
    }
  }
}
fillLaneLists();

/** A pair is two row numbers in one integer. Writes those in the mask's lanes at `end`, and returns the list's new end. */
function append(end: i32, mask: v128, firstPair: v128): i32 {
  const lanes = i32x4.bitmask(mask);
  v128.store(end, i32x4.add(firstPair, v128.load(lanes << 4, Region.LANE_LISTS)));
  return end + (popcnt(lanes) << 2);
}

/** Four bodies that are side by side in the grid are tried at once against each neighbour that comes after them. */
export function touchSmallBodies(stiffening: f32): void {
  const grid = Region.SMALL_GRID;
  const count = countOf(grid);
  const side = load<i32>(grid + Grid.CELLS_PER_SIDE);
  let besideEnd = Region.PAIRS_BESIDE;
  let stackedEnd = Region.PAIRS_STACKED;
  for (let slot = 0; slot < count; slot += 4) {
    const rows = i32x4.add(allInt(Region.ROWS + slot * Row.BYTES), i32x4(0, Row.BYTES, 2 * Row.BYTES, 3 * Row.BYTES));
    const x = readField(rows, Row.X);
    const y = readField(rows, Row.Y);
    const z = readField(rows, Row.Z);
    const radius = readField(rows, Row.RADIUS);
    const firstCell = load<i32>(grid + Grid.CELLS + (slot << 2));
    const lastCell = load<i32>(grid + Grid.CELLS + (min(slot + 3, count - 1) << 2));
    // Two runs of rows hold those neighbours: the rest of this line of cells, and part of the next.
    const lineEnd = startOf(grid, lastCell + 2);
    const gap = max(0, startOf(grid, firstCell + side - 1) - lineEnd);
    const end = min(startOf(grid, lastCell + side + 2) - gap, slot + Pairs.MAX_NEIGHBOURS);
    for (let next = slot + 1; next < end; next++) {
      const otherSlot = next + (gap & ((lineEnd - 1 - next) >> 31));
      const other = Region.ROWS + otherSlot * Row.BYTES;
      const dx = minus(v128.load32_splat(other, Row.X), x);
      const dz = minus(v128.load32_splat(other, Row.Z), z);
      const rise = f32x4.abs(minus(v128.load32_splat(other, Row.Y), y));
      const reach = plus(v128.load32_splat(other, Row.RADIUS), radius);
      const isTouching = both(i32x4.lt_s(rows, allInt(other)), isBelow(dot(dx, dz, dx, dz), times(reach, reach)));
      const isStacked = isAbove(rise, scaled(reach, STANDING_SHARE));
      const firstPair = allInt((otherSlot << 16) | slot);
      besideEnd = append(besideEnd, unless(isStacked, isTouching), firstPair);
      stackedEnd = append(
        stackedEnd,
        both(both(isStacked, isTouching), isBelow(rise, plus(reach, all(LANDING_GAP)))),
        firstPair,
      );
    }
    const isLast = slot + 4 >= count;
    if (isLast || besideEnd > Region.PAIRS_BESIDE + Pairs.BATCH * 4) {
      jostle(Region.PAIRS_BESIDE, besideEnd, stiffening);
      besideEnd = Region.PAIRS_BESIDE;
    }
    if (isLast || stackedEnd > Region.PAIRS_STACKED + Pairs.BATCH * 4) {
      stand(Region.PAIRS_STACKED, stackedEnd);
      stackedEnd = Region.PAIRS_STACKED;
    }
  }
}
