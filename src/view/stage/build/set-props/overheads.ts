// What is strung between a set piece's uprights. All of it hangs above the reach of a jump, so nothing collides.
import type { SetPropKind } from '../../../../content/set-props';
import { lerp } from '../../../../core/maths';
import { landmarkAt } from '../../../../sim/read';
import type { BuildContext } from '../build-context';
import type { Place } from '../mesh-writer';
import { faceted, hoop, starOutline, times } from '../shapes';
import { hangBulbs, hangBunting, hangSwag, Span } from '../trimmings';
import { blob, BRASS, CREAM, lathe, limb, RED, rod, TEAL } from './toy-parts';

/** Given the tops of two neighbours, and the place level with them in the middle of all their like. */
type Join = (context: BuildContext, from: Place, to: Place, middle: Place) => void;

const DOME_HEIGHT = 4.5;

function between(from: Place, to: Place, share: number, lift = 0): Place {
  return [lerp(from[0], to[0], share), lerp(from[1], to[1], share) + lift, lerp(from[2], to[2], share)];
}

const cageDome: Join = ({ writer }, from, to, middle) => {
  const onRib = (foot: Place, share: number): Place =>
    between(foot, middle, 1 - Math.cos((share * Math.PI) / 2), DOME_HEIGHT * Math.sin((share * Math.PI) / 2));
  rod(writer, from, to, 0.22, RED);
  rod(writer, between(from, to, 0, -1.4), between(from, to, 1, -1.4), 0.08, BRASS);
  limb(
    writer,
    times(5, (knot) => onRib(from, knot / 4)),
    0.08,
    BRASS,
  );
};

const GORES = 5;

const pavilionRoof: Join = ({ writer, mood }, from, to, middle) => {
  const eaves = new Span(from, to, 0);
  times(GORES, (gore, share) =>
    writer.polygon(
      [eaves.at(share), eaves.at(share + 1 / GORES), between(middle, middle, 0, DOME_HEIGHT)],
      gore % 2 ? CREAM : TEAL,
    ),
  );
  hangSwag(writer, eaves, mood, 1.1);
  hangBulbs(writer, eaves, mood);
};

/** A unicyclist, left out on the wire. */
const highWire: Join = ({ writer }, from, to) => {
  rod(writer, from, to, 0.07, CREAM);
  const rider = writer.at(...between(from, to, 0.5), Math.atan2(to[0] - from[0], to[2] - from[2]) + Math.PI / 2);
  hoop(rider.at(0, 0.8, 0), 0.55, 0.8, [RED, CREAM], 12);
  rod(rider, [0, 0.8, 0], [0, 2, 0], 0.07, BRASS);
  blob(rider, [0, 2.5, 0], [0.55, 0.7, 0.5], TEAL);
  blob(rider, [0, 3.5, 0], 0.45, CREAM);
  rod(rider, [0.3, 2.8, 0], [0.9, 4.4, 0], 0.05, BRASS);
  lathe(rider.at(0.9, 4.3, 0).rolled(-0.35), [1.4, 0, 0.9, 0.45, 0, 0.7], [RED, CREAM]);
};

const JOINS: Partial<Record<SetPropKind, Join>> = {
  'cage-bar': cageDome,
  pillar: pavilionRoof,
  'wire-mast': highWire,
  'lamp-post': ({ writer, mood }, from, to) => hangBulbs(writer, new Span(from, to, 0.9), mood),
  floodlight: ({ writer, mood }, from, to) => hangBunting(writer, new Span(from, to, 1.2), mood, 1.4),
  'ring-post': ({ writer, mood }, from, to) => hangBunting(writer, new Span(from, to, 0.4), mood),
  gatepost({ writer, mood }, from, to) {
    const arch = new Span(from, to, -2);
    hangSwag(writer, arch, mood, 1.5);
    hangBulbs(writer, arch, mood);
    faceted(
      writer.at(...arch.at(0.5, -0.8), Math.atan2(to[2] - from[2], from[0] - to[0])),
      starOutline(1.2),
      0.3,
      BRASS,
    );
  },
};

/** Within each set piece, uprights of one kind are joined in a loop round their middle; a pair is joined once. */
export function stringOverheads(context: BuildContext): void {
  const { arena } = context;
  for (const landmark of arena.setPieces) {
    for (const [kind, join] of Object.entries(JOINS)) {
      const tops = arena.props
        .filter((prop) => prop.kind === kind && landmarkAt(arena, prop.x, prop.z) === landmark)
        .map(({ x, y, z, height }): Place => [x, y + height, z]);
      const [x, y, z] = [0, 1, 2].map((axis) => tops.reduce((sum, top) => sum + top[axis], 0) / tops.length);
      tops.sort((a, b) => Math.atan2(a[0] - x, a[2] - z) - Math.atan2(b[0] - x, b[2] - z));
      const joinCount = tops.length > 2 ? tops.length : tops.length - 1;
      for (let i = 0; i < joinCount; i++) join(context, tops[i], tops[(i + 1) % tops.length], [x, y, z]);
    }
  }
}
