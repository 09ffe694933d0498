import { FOOTLIGHT } from '../../../content/prop-paints';
import { lerp, TAU } from '../../../core/maths';
import { Swatch } from '../paint/swatch';
import { BARRIER_HEIGHT, BARRIER_WIDTH, STANDS_START, WALL_DISTANCE } from '../tent-shape';
import { aroundRing, facingIn, type BuildContext } from './build-context';
import { drawProp } from './draw-prop';
import type { MeshWriter, FaceStyle } from './mesh-writer';
import { inTurn, sheet, times, tube } from './shapes';
import { hangBunting, Span } from './trimmings';

const BAY_WIDTH = 40;
const FRONT_HEIGHT = 3;
const MOST_ROWS = 7;
const ROW_HEIGHT = 1.55;
const ROW_DEPTH = (WALL_DISTANCE - STANDS_START - 2) / MOST_ROWS;
const SEAT_WIDTH = 1.4;
const SEGMENTS = 10;

function buildBarrier({ arena: { radius }, mood }: BuildContext, writer: MeshWriter): void {
  const panels = Math.round((TAU * radius) / 2.4);
  const strip = ([topRadius, top]: number[], [footRadius, foot]: number[], style: FaceStyle): void =>
    sheet(
      writer,
      120,
      1,
      (across, down) => aroundRing(lerp(topRadius, footRadius, down), across, lerp(top, foot, down)),
      style,
    );
  const outside = radius + BARRIER_WIDTH;
  strip([radius, BARRIER_HEIGHT], [radius, 0], { swatch: Swatch.barrier, repeat: [panels, 1], glow: 0.4 });
  strip([outside, BARRIER_HEIGHT], [radius, BARRIER_HEIGHT], { colour: mood.ground.carpet, glow: 0.3 });
  strip([outside, 0], [outside, BARRIER_HEIGHT], { swatch: Swatch.barrier, repeat: [panels, -1] });
  times(panels, (order, share) =>
    writer.bulb(aroundRing(radius + 0.1, share, BARRIER_HEIGHT + 0.12), { colour: FOOTLIGHT, size: 0.28, order }),
  );
}

function buildBleachers({ arena, mood, shell, writer }: BuildContext, from: number, to: number, block: number): void {
  const { rows } = shell.stands;
  const front = arena.radius + STANDS_START + 0.5;
  const strip = (on: MeshWriter, [topRadius, top]: number[], [footRadius, foot]: number[], style: FaceStyle): void =>
    sheet(
      on,
      SEGMENTS,
      1,
      (across, down) => aroundRing(lerp(topRadius, footRadius, down), lerp(from, to, across), lerp(top, foot, down)),
      style,
    );
  const width = (to - from) * TAU * front;
  strip(writer, [front, FRONT_HEIGHT], [front, 0], {
    swatch: Swatch.wall,
    repeat: [Math.round(width / 4), 0.98],
    glow: 0.3,
  });
  times(rows, (row) => {
    const radius = front + row * ROW_DEPTH + 0.3;
    const foot = FRONT_HEIGHT + row * ROW_HEIGHT;
    const top = foot + ROW_HEIGHT;
    // The audience's shader has no use for a swatch, and takes its number as the row's.
    strip(writer.on('audience'), [radius, top], [radius, foot], {
      swatch: block * rows + row,
      repeat: [Math.round(width / SEAT_WIDTH) + row, 1],
    });
    strip(writer, [radius, foot], [radius - (row > 0 ? ROW_DEPTH : 0.3), foot], { colour: '#2a1830' });
    for (const end of [from, to]) {
      const corners = [
        [radius, 0],
        [radius + ROW_DEPTH, 0],
        [radius + ROW_DEPTH, top + ROW_HEIGHT],
        [radius, top],
      ];
      writer.polygon(
        corners.map(([distance, y]) => aroundRing(distance, end, y)),
        { colour: inTurn(mood.tent.stripes, row), glow: 0.2 },
      );
    }
  });
  const back = front + rows * ROW_DEPTH - 1;
  const knot = FRONT_HEIGHT + rows * ROW_HEIGHT + 2.5;
  times(4, (post) => tube(facingIn(writer, back, lerp(from, to, post / 3)), 0.15, knot, { colour: mood.tent.trim }, 4));
  times(3, (_, share) => {
    const [left, right] = [share, share + 1 / 3].map((along) => aroundRing(back, lerp(from, to, along), knot));
    hangBunting(writer, new Span(left, right, 1.2), mood, 1.5);
  });
}

function fillBay(context: BuildContext, bay: number, share: number): void {
  const { arena, mood, shell, writer } = context;
  const { flank } = shell.stands;
  const place = facingIn(writer, arena.radius + STANDS_START + 9, share);
  drawProp(context, place, inTurn(mood.landmarks, bay));
  if (flank) for (const side of [-1, 1]) drawProp(context, place.at(side * 14.5, 0, 5.5, side * -0.3), flank);
}

/** The barrier, the bleachers, and what stands in the gaps between them. */
export function buildStands(context: BuildContext): void {
  const { bays } = context.shell.stands;
  buildBarrier(context, context.writer.on('platforms'));
  const halfBay = Math.min(BAY_WIDTH / 2 / (TAU * (context.arena.radius + STANDS_START)), 0.4 / bays);
  times(bays, (bay) => {
    // To either side of the first view, whose middle the interface takes.
    const share = (bay - 0.5) / bays;
    fillBay(context, bay, share);
    buildBleachers(context, share + halfBay, share + 1 / bays - halfBay, bay);
  });
}
