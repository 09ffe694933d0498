import { lerp, TAU } from '../../../core/maths';
import { Swatch } from '../paint/swatch';
import { STANDS_START, WALL_DISTANCE } from '../tent-shape';
import { aroundRing, facingIn, type BuildContext } from './build-context';
import { LANDMARK_BUILDERS } from './landmarks/landmarks';
import type { MeshWriter, FaceStyle } from './mesh-writer';
import { inTurn, sheet, times } from './shapes';
import { hangBunting, Span } from './trimmings';
import { buildWagon } from './wagon';

/** Gaps in the bleachers, so many that one is always in view. */
const BAYS = 6;
const BAY_WIDTH = 40;
const FRONT_HEIGHT = 3;
const ROWS = 7;
const ROW_HEIGHT = 1.55;
const ROW_DEPTH = (WALL_DISTANCE - STANDS_START - 2) / ROWS;
const SEAT_WIDTH = 1.4;
const SEGMENTS = 10;

function buildBleachers({ arena, mood, writer }: BuildContext, from: number, to: number, block: number): void {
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
  times(ROWS, (row) => {
    const radius = front + row * ROW_DEPTH + 0.3;
    const foot = FRONT_HEIGHT + row * ROW_HEIGHT;
    const top = foot + ROW_HEIGHT;
    // The audience's shader has no use for a swatch, and takes its number as the row's.
    strip(writer.on('audience'), [radius, top], [radius, foot], {
      swatch: block * ROWS + row,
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
  const back = front + ROWS * ROW_DEPTH - 1;
  times(3, (_, share) => {
    const [left, right] = [share, share + 1 / 3].map((along) => aroundRing(back, lerp(from, to, along), 16.4));
    hangBunting(writer, new Span(left, right, 1.2), mood, 1.5);
  });
}

function fillBay({ arena, mood, writer }: BuildContext, bay: number, share: number): void {
  const place = facingIn(writer, arena.radius + STANDS_START + 9, share);
  LANDMARK_BUILDERS[inTurn(mood.landmarks, bay)](place, mood);
  for (const side of [-1, 1]) buildWagon(place.at(side * 14.5, 0, 5.5, side * -0.3), mood, bay * 2 + Math.max(side, 0));
}

/** Everything between the barrier and the cloth. */
export function buildStands(context: BuildContext): void {
  const halfBay = BAY_WIDTH / 2 / (TAU * (context.arena.radius + STANDS_START));
  times(BAYS, (bay) => {
    // To either side of the first view, whose middle the interface takes.
    const share = (bay - 0.5) / BAYS;
    fillBay(context, bay, share);
    buildBleachers(context, share + halfBay, share + 1 / BAYS - halfBay, bay);
  });
}
