// Parts of a layout for which the generator can never find room.
import { CELL_SIZE, TIER_HEIGHT } from '../../core/ground-grid';
import { cos, length2, radians, sin, tan } from '../../core/maths';
import { listVenuesOf } from '../bill-choices';
import type { Content } from '../catalog';
import type { FieldPath, Finding } from '../problem';
import type { Layout } from '../schemas/layout';
import { SetPieceMap, type Slope } from '../set-piece-map';

/** Distances from the start, in u. */
type Span = readonly [nearest: number, farthest: number];

/** Pieces stand on whole cells, so one can end up this far from where it was aimed, in u. */
const ROUNDING = CELL_SIZE * Math.SQRT2;
/** Pieces turn by quarters, so the bearings up to 45° stand for all. */
const BEARINGS = [0, 5, 10, 15, 20, 25, 30, 35, 40, 45].map(radians);

/** Whether a rectangle that faces the start might lie within `ground`, with its middle within `distance`. */
function mightFit(width: number, depth: number, distance: Span, ground: Span): boolean {
  for (let middle = distance[1]; middle >= distance[0]; middle -= CELL_SIZE) {
    for (const bearing of BEARINGS) {
      const [across, out] = [sin(bearing) * middle, cos(bearing) * middle];
      const nearest = length2(Math.max(0, across - width / 2), Math.max(0, out - depth / 2));
      const farthest = length2(across + width / 2, out + depth / 2);
      if (nearest + ROUNDING >= ground[0] && farthest - ROUNDING <= ground[1]) return true;
    }
  }
  return false;
}

function whyNeverPlaced(content: Content, id: string, distance: Span, ground: Span): string | undefined {
  const map = new SetPieceMap(content['set-pieces'].get(id));
  const [width, depth] = [map.columns * CELL_SIZE, map.rows * CELL_SIZE];
  const shortestRun = TIER_HEIGHT / tan(radians(content.config.movement.slopeLimitDegrees)) / CELL_SIZE;
  const isTooSteep = (slope?: Slope): boolean => slope !== undefined && slope.run < shortestRun * slope.rise;
  if (map.cells.some((cell) => isTooSteep(map.slopeAt(cell))))
    return 'a ramp of it is steeper than the slope limit of config/movement.json.';
  if (mightFit(width, depth, distance, ground)) return undefined;
  const room = `it is ${width} by ${depth} u, and must lie wholly between ${ground[0]} and ${ground[1]} u from the start.`;
  return `${room} ${mightFit(width, depth, ground, ground) ? 'Change the distance.' : 'Make it smaller, or the arena larger.'}`;
}

function* checkLayout(content: Content, layout: Layout, arenaRadius: number): Iterable<Finding> {
  const at = (path: FieldPath, message: string): Finding => ({
    concern: 'never-met',
    folder: 'layouts',
    id: layout.id,
    path,
    message,
  });
  const ground: Span = [layout.clearingRadius, arenaRadius - layout.trackWidth];
  for (const [group, { pool, distance }] of layout.setPieces.entries()) {
    for (const [index, id] of pool.entries()) {
      const why = whyNeverPlaced(content, id, distance, ground);
      if (why) yield at(['setPieces', group, 'pool', index], `"${id}" is never placed: ${why}`);
    }
  }
  for (const [index, { shape, distance }] of layout.structures.entries()) {
    // The other shapes are hollow, and may stand round the clearing.
    if (shape.type !== 'stage' || mightFit(0, 0, distance, ground)) continue;
    const message = `It is never built: a stage must lie between ${ground[0]} and ${ground[1]} u from the start.`;
    yield at(['structures', index, 'distance'], message);
  }
}

/** Checks each layout in the largest arena that uses it. It ignores what else stands there. */
export function findNeverPlaced(content: Content): Finding[] {
  return content.layouts.list.flatMap((layout) => {
    const radii = content.acts.list
      .filter((act) => listVenuesOf(content, act).some((each) => each.layout === layout.id))
      .map((act) => act.arenaRadius);
    return radii.length > 0 ? [...checkLayout(content, layout, Math.max(...radii))] : [];
  });
}
