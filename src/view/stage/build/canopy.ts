import type { Shell } from '../../../content/schemas/shell';
import { POSTER_ASPECT } from '../paint/poster';
import { Swatch } from '../paint/swatch';
import { EAVE_HEIGHT, seamHeight, WALL_DISTANCE } from '../tent-shape';
import { aroundRing, facingIn, type BuildContext } from './build-context';
import { panel, sheet, times, tube } from './shapes';
import { hangBulbs, hangSwag, Span } from './trimmings';

type Canopy = NonNullable<Shell['canopy']>;

const POSTER_HEIGHT = 10;

function hangPanel({ arena, writer }: BuildContext, { panels, billow, sag }: Canopy, share: number): void {
  const cloth = writer.on('cloth');
  const radius = arena.radius + WALL_DISTANCE;
  const belly = (across: number): number => Math.sin(across * Math.PI);
  sheet(
    cloth,
    4,
    4,
    (across, down) =>
      aroundRing(radius + billow * belly(across) * belly(down), share + across / panels, EAVE_HEIGHT * (1 - down)),
    {
      swatch: Swatch.cloth,
    },
  );
  sheet(
    cloth,
    4,
    14,
    (across, down) => {
      const inward = 1 - down;
      const drop = sag * belly(across) * belly(inward ** 0.7);
      return aroundRing(
        Math.max(radius * down, 0.01),
        share + across / panels,
        seamHeight(arena.radius, inward) - drop,
      );
    },
    { swatch: Swatch.roof, repeat: [1, 6], swing: ({ y }) => Math.min((y - EAVE_HEIGHT) * 0.1, sag / 4) },
  );
}

function dressPanel(
  { arena, mood, writer }: BuildContext,
  { panels, swagDepth, hasPosters }: Canopy,
  index: number,
  share: number,
): void {
  const radius = arena.radius + WALL_DISTANCE - 1;
  const across = (inset: number, y: number, sag: number): Span =>
    new Span(aroundRing(radius - inset, share, y), aroundRing(radius - inset, share + 1 / panels, y), sag);
  tube(facingIn(writer, radius, share), 0.45, EAVE_HEIGHT, { colour: mood.tent.trim, glow: 0.3 }, 5);
  if (swagDepth > 0) hangSwag(writer, across(0.6, EAVE_HEIGHT, 0), mood, swagDepth);
  hangBulbs(writer, across(1.6, EAVE_HEIGHT - 1, 4.4), mood, 1.6);
  if (!hasPosters || index % 3 !== 1) return;
  const poster = facingIn(writer, radius - 1, share + 0.5 / panels, 18.6);
  const swatch = Swatch.poster + (Math.floor(index / 3) % mood.posters.length);
  panel(poster, POSTER_HEIGHT * POSTER_ASPECT, POSTER_HEIGHT, {
    swatch,
    glow: 0.7,
    swing: ({ y }) => (y < 0 ? 0.3 : 0),
  });
}

/** The wall and the roof, with all that hangs on them. */
export function buildCanopy(context: BuildContext): void {
  const { canopy } = context.shell;
  if (!canopy) return;
  times(canopy.panels, (panelIndex, share) => {
    hangPanel(context, canopy, share);
    dressPanel(context, canopy, panelIndex, share);
  });
}
