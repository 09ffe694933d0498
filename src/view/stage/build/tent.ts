import { lerp, TAU } from '../../../core/maths';
import { POSTER_ASPECT } from '../paint/poster';
import { Swatch } from '../paint/swatch';
import { BARRIER_HEIGHT, BARRIER_WIDTH, EAVE_HEIGHT, seamHeight, WALL_DISTANCE } from '../tent-shape';
import { aroundRing, facingIn, FOOTLIGHT, type BuildContext } from './build-context';
import type { MeshWriter, FaceStyle } from './mesh-writer';
import { panel, sheet, times, tube } from './shapes';
import { hangBulbs, hangSwag, Span } from './trimmings';

/** The lengths of cloth that are laced together round the tent. */
const GORES = 36;
const ROOF_SAG = 2;
const BILLOW = 1.6;
const POSTER_HEIGHT = 10;

function hangGore({ arena, writer }: BuildContext, share: number): void {
  const cloth = writer.on('cloth');
  const radius = arena.radius + WALL_DISTANCE;
  const belly = (across: number): number => Math.sin(across * Math.PI);
  sheet(
    cloth,
    4,
    4,
    (across, down) =>
      aroundRing(radius + BILLOW * belly(across) * belly(down), share + across / GORES, EAVE_HEIGHT * (1 - down)),
    {
      swatch: Swatch.cloth,
      repeat: [1, 1.4],
    },
  );
  sheet(
    cloth,
    4,
    14,
    (across, down) => {
      const inward = 1 - down;
      const sag = ROOF_SAG * belly(across) * belly(inward ** 0.7);
      return aroundRing(Math.max(radius * down, 0.01), share + across / GORES, seamHeight(arena.radius, inward) - sag);
    },
    { swatch: Swatch.cloth, repeat: [1, 6], swing: ({ y }) => Math.min((y - EAVE_HEIGHT) * 0.1, 0.5) },
  );
}

function dressGore({ arena, mood, writer }: BuildContext, gore: number, share: number): void {
  const radius = arena.radius + WALL_DISTANCE - 1;
  const across = (inset: number, y: number, sag: number): Span =>
    new Span(aroundRing(radius - inset, share, y), aroundRing(radius - inset, share + 1 / GORES, y), sag);
  tube(facingIn(writer, radius, share), 0.45, EAVE_HEIGHT, { colour: mood.tent.trim, glow: 0.3 }, 5);
  hangSwag(writer, across(0.6, EAVE_HEIGHT, 0), mood, 4.2);
  hangBulbs(writer, across(1.6, EAVE_HEIGHT - 1, 4.4), mood, 1.6);
  // Two over each block of bleachers, and none behind a landmark.
  if (gore % 3 !== 1) return;
  const poster = facingIn(writer, radius - 1, share + 0.5 / GORES, 18.6);
  const swatch = Swatch.poster + (Math.floor(gore / 3) % mood.posters.length);
  panel(poster, POSTER_HEIGHT * POSTER_ASPECT, POSTER_HEIGHT, {
    swatch,
    glow: 0.7,
    swing: ({ y }) => (y < 0 ? 0.3 : 0),
  });
}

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

/** The barrier, and the cloth with all that hangs on it. */
export function buildTent(context: BuildContext): void {
  buildBarrier(context, context.writer.on('platforms'));
  times(GORES, (gore, share) => {
    hangGore(context, share);
    dressGore(context, gore, share);
  });
}
