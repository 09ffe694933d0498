// Large bodies are few. Each shoulders the small ones aside, and shares overlaps with its own sort by mass.
import { Grid, Kind, Region, Row, SMALL_CELL_SIZE } from '../built/layout';
import { kindOf } from './records';
import { countOf, firstRowOf, idAt, lineOf, startOf } from './sort';

/** Small bodies leave a large one's way this much faster than they leave each other's. */
const SHOULDER_STRENGTH: f32 = 3;
/** Small bodies in its way brake a large one of this mass as they would each other, and a heavier one less. */
const WADING_MASS: f32 = 3;
/** In a tick. Only a pack that makes the whole crowd large comes near it. */
const MAX_PAIRS = 1_500_000;

export function touchLargeBodies(largestRadius: f32): void {
  const count = countOf(Region.LARGE_GRID);
  const firstRow = firstRowOf(Region.LARGE_GRID);
  for (let slot = 0, pairs = 0; slot < count && pairs < MAX_PAIRS; slot++) {
    const own = firstRow + slot * Row.BYTES;
    const kind = kindOf(idAt(Region.LARGE_GRID, slot));
    pairs += touchGrid(own, kind, Region.SMALL_GRID, SMALL_CELL_SIZE / 2);
    pairs += touchGrid(own, kind, Region.LARGE_GRID, largestRadius);
  }
}

function increase(address: i32, amount: f32): void {
  store<f32>(address, load<f32>(address) + amount);
}

/** Returns how many bodies it looked at. */
function touchGrid(own: i32, kind: i32, grid: i32, largestRadius: f32): i32 {
  const isSmall = grid === Region.SMALL_GRID;
  const x = load<f32>(own, Row.X);
  const y = load<f32>(own, Row.Y);
  const z = load<f32>(own, Row.Z);
  const radius = load<f32>(own, Row.RADIUS);
  const mass = load<f32>(kind, Kind.MASS);
  const top = y + load<f32>(kind, Kind.HEIGHT);
  const farthest = radius + largestRadius;
  const side = load<i32>(grid + Grid.CELLS_PER_SIDE);
  const firstRow = firstRowOf(grid);
  const left = lineOf(grid, x - farthest);
  const right = lineOf(grid, x + farthest);
  let looked = 0;
  for (let line = lineOf(grid, z - farthest), last = lineOf(grid, z + farthest); line <= last; line++) {
    const end = startOf(grid, line * side + right + 1);
    for (let slot = startOf(grid, line * side + left); slot < end; slot++, looked++) {
      const other = firstRow + slot * Row.BYTES;
      const dx = load<f32>(other, Row.X) - x;
      const dz = load<f32>(other, Row.Z) - z;
      const otherY = load<f32>(other, Row.Y);
      const reach = radius + load<f32>(other, Row.RADIUS);
      if (dx * dx + dz * dz >= reach * reach || other === own || otherY > top) continue;
      const otherKind = kindOf(idAt(grid, slot));
      if (otherY + load<f32>(otherKind, Kind.HEIGHT) < y) continue;
      const apart = sqrt<f32>(dx * dx + dz * dz + 1e-18);
      const overlap = (reach - apart) / apart;
      const strength = isSmall ? SHOULDER_STRENGTH : (2 * mass) / (mass + load<f32>(otherKind, Kind.MASS));
      const otherAlignment = -(dx * load<f32>(other, Row.WISH_X) + dz * load<f32>(other, Row.WISH_Z));
      increase(other + Row.PUSH_X, dx * overlap * strength);
      increase(other + Row.PUSH_Z, dz * overlap * strength);
      increase(other + Row.OVERLAP_AHEAD, max<f32>(0, otherAlignment) * overlap * min<f32>(1, strength));
      const ownAlignment = dx * load<f32>(own, Row.WISH_X) + dz * load<f32>(own, Row.WISH_Z);
      if (isSmall) increase(own + Row.OVERLAP_AHEAD, (max<f32>(0, ownAlignment) * overlap * WADING_MASS) / mass);
    }
  }
  return looked;
}
