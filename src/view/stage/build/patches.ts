// Ice, water, belts and revolves: a coat on the floor whose pattern moves as the ground does.
import type { GroundType } from '../../../content/schemas/ground';
import type { GroundPattern } from '../../../content/vocabulary';
import { TAU } from '../../../core/maths';
import type { Patch } from '../../../sim/read';
import { FLOOR_SPAN, Swatch } from '../paint/swatch';
import type { BuildContext } from './build-context';
import type { Corner, FaceStyle, MeshWriter } from './mesh-writer';
import { times } from './shapes';

/** Just over the floor's paint. In u, as are the rest. */
const LIFT = 0.024;
const EDGE_WIDTH = 0.3;
const PIECE_LENGTH = 3;
/** These are painted along a lane, and fill its width. The others tile. */
const LANE_PATTERNS: readonly GroundPattern[] = ['boards', 'arrows', 'rails'];
const WIDEST_LANE = 9;

/** A patch as a lane, straight or bent into a ring. */
interface Course {
  length: number;
  width: number;
  /** Given a share of its length, and u across it. */
  placeAt(along: number, across: number): [x: number, z: number];
}

function courseOf(patch: Patch): Course {
  const { x, z } = patch;
  if (patch.shape === 'ring') {
    return {
      length: TAU * patch.outer,
      width: patch.outer - patch.inner,
      placeAt: (along, across) => {
        const radius = Math.max(patch.inner + across, 0.01);
        return [x + Math.sin(along * TAU) * radius, z + Math.cos(along * TAU) * radius];
      },
    };
  }
  const { length, width, alongX, alongZ } = patch;
  return {
    length,
    width,
    placeAt: (along, across) => {
      const [ahead, aside] = [(along - 0.5) * length, width / 2 - across];
      return [x + alongX * ahead + alongZ * aside, z + alongZ * ahead - alongX * aside];
    },
  };
}

type Side = readonly [across: number, y: number];
type Mapping = (along: number, across: number, x: number, z: number) => [u: number, v: number];

function layBand(writer: MeshWriter, course: Course, [near, far]: Side[], style: FaceStyle, uvOf?: Mapping): void {
  const pieces = Math.max(32, Math.ceil(course.length / PIECE_LENGTH));
  const corner = (along: number, [across, y]: Side): Corner => {
    const [x, z] = course.placeAt(along, across);
    return uvOf ? [x, y, z, ...uvOf(along, across, x, z)] : [x, y, z];
  };
  times(pieces, (_, along) => {
    const next = along + 1 / pieces;
    writer.polygon([corner(along, near), corner(along, far), corner(next, far), corner(next, near)], style);
  });
}

function layPatch({ writer }: BuildContext, patch: Patch, { look }: GroundType, swatch: number): void {
  const course = courseOf(patch);
  const { length, width } = course;
  const isLane = LANE_PATTERNS.includes(look.pattern);
  const lanes = Math.ceil(width / WIDEST_LANE);
  // On a ring the pattern keeps its shape halfway across.
  const middleLength = patch.shape === 'ring' ? length - (TAU * width) / 2 : length;
  const repeats = Math.max(4, Math.round(middleLength / (isLane ? width / lanes : FLOOR_SPAN)));
  const way = patch.speed < 0 ? -1 : 1;
  const uvOf: Mapping = (along, across, x, z) =>
    isLane || patch.speed !== 0
      ? [way * along * repeats, isLane ? (across / width) * lanes : across / FLOOR_SPAN]
      : [x / FLOOR_SPAN, z / FLOOR_SPAN];
  const style = { swatch, glow: look.sheen, swing: (Math.abs(patch.speed) * repeats) / length, flutter: look.ripple };
  const sides = (from: number, to: number, y: number): Side[] => [
    [from, y],
    [to, y],
  ];
  // In narrow bands, or the pattern of a wide ring would bend at every joint.
  const bands = Math.ceil(width / PIECE_LENGTH);
  const edges = patch.shape === 'ring' && patch.inner === 0 ? [width - EDGE_WIDTH] : [0, width - EDGE_WIDTH];
  times(bands, (_, share) =>
    layBand(writer.on('patches'), course, sides(share * width, (share + 1 / bands) * width, LIFT), style, uvOf),
  );
  for (const edge of edges)
    layBand(writer.on('patches'), course, sides(edge, edge + EDGE_WIDTH, LIFT), { colour: look.edge });
  if (look.depth === 0) return;
  layBand(writer.on('shallows'), course, sides(0, width, look.depth), { colour: look.colours[0] });
}

/** In order, since a later one is drawn over an earlier one. */
export function buildPatches(context: BuildContext): void {
  for (const patch of context.arena.patches) {
    const index = context.grounds.findIndex(({ id }) => id === patch.ground);
    layPatch(context, patch, context.grounds[index], Swatch.ground + index);
  }
}
