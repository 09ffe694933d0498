// What is strung between a set piece's uprights. All of it hangs above the reach of a jump, so nothing collides.
import { USUAL_PAINTS } from '../../../content/prop-paints';
import type { PropDesign } from '../../../content/schemas/prop';
import { lerp } from '../../../core/maths';
import { landmarkAt } from '../../../sim/read';
import type { BuildContext } from './build-context';
import { drawProp } from './draw-prop';
import type { Place } from './mesh-writer';
import { limb, times } from './shapes';
import { hangBulbs, hangBunting, hangSwag, Span } from './trimmings';

/** Given the tops of two neighbours, and the place level with them in the middle of all their like. */
type Join = (context: BuildContext, from: Place, to: Place, middle: Place) => void;

const DOME_HEIGHT = 4.5;
const ARCH_HEIGHT = 2;
const ROOF_GORES = 5;
const [BRASS, CREAM, RED, TEAL] = ['brass', 'cream', 'red', 'teal'].map((name) => ({
  colour: USUAL_PAINTS[name],
  glow: 0.42,
}));

function between(from: Place, to: Place, share: number, lift = 0): Place {
  return [lerp(from[0], to[0], share), lerp(from[1], to[1], share) + lift, lerp(from[2], to[2], share)];
}

const JOINS: Record<Exclude<PropDesign['joinedBy'], 'nothing'>, Join> = {
  bulbs: ({ writer, mood }, from, to) => hangBulbs(writer, new Span(from, to, 0.9), mood),
  bunting: ({ writer, mood }, from, to) => hangBunting(writer, new Span(from, to, 0.8), mood, 1.2),
  wire: ({ writer }, from, to) => limb(writer, [from, to], 0.07, CREAM),
  arch({ writer, mood }, from, to) {
    const arch = new Span(from, to, -ARCH_HEIGHT);
    hangSwag(writer, arch, mood, 1.5);
    hangBulbs(writer, arch, mood);
  },
  roof({ writer, mood }, from, to, middle) {
    const eaves = new Span(from, to, 0);
    const peak = between(middle, middle, 0, DOME_HEIGHT);
    times(ROOF_GORES, (gore, share) =>
      writer.polygon([eaves.at(share), eaves.at(share + 1 / ROOF_GORES), peak], gore % 2 ? CREAM : TEAL),
    );
    hangSwag(writer, eaves, mood, 1.1);
    hangBulbs(writer, eaves, mood);
  },
  dome({ writer }, from, to, middle) {
    const rib = times(5, (knot) => {
      const angle = (knot * Math.PI) / 8;
      return between(from, middle, 1 - Math.cos(angle), DOME_HEIGHT * Math.sin(angle));
    });
    limb(writer, [from, to], 0.22, RED);
    limb(writer, [between(from, to, 0, -1.4), between(from, to, 1, -1.4)], 0.08, BRASS);
    limb(writer, rib, 0.08, BRASS);
  },
};

/** In a loop round their middle; a pair is joined once. */
function joinTops(context: BuildContext, { joinedBy, rider }: PropDesign, tops: Place[]): void {
  if (joinedBy === 'nothing') return;
  const [x, y, z] = [0, 1, 2].map((axis) => tops.reduce((sum, top) => sum + top[axis], 0) / tops.length);
  tops.sort((a, b) => Math.atan2(a[0] - x, a[2] - z) - Math.atan2(b[0] - x, b[2] - z));
  const joinCount = tops.length > 2 ? tops.length : tops.length - 1;
  for (let i = 0; i < joinCount && !context.writer.isFull; i++) {
    const [from, to] = [tops[i], tops[(i + 1) % tops.length]];
    JOINS[joinedBy](context, from, to, [x, y, z]);
    const middle = between(from, to, 0.5, joinedBy === 'arch' ? ARCH_HEIGHT : 0);
    if (rider) drawProp(context, context.writer.at(...middle, Math.atan2(to[2] - from[2], from[0] - to[0])), rider);
  }
}

/** Joins the uprights of one kind within each set piece. */
export function stringOverheads(context: BuildContext): void {
  const { arena, props } = context;
  for (const landmark of arena.setPieces) {
    const within = arena.props.filter(({ x, z }) => landmarkAt(arena, x, z) === landmark);
    for (const id of new Set(within.map(({ kind }) => kind))) {
      const tops = within.filter(({ kind }) => kind === id).map(({ x, y, z, height }): Place => [x, y + height, z]);
      joinTops(context, props[id], tops);
    }
  }
}
