import type { Mood } from '../../../content/schemas/mood';
import { TAU } from '../../../core/maths';
import { PALETTE } from '../../../core/palette';
import { POSTER_ASPECT } from '../paint/poster';
import { Swatch } from '../paint/swatch';
import type { MeshWriter } from './mesh-writer';
import { box, bulbsAlong, polygon, hoop, inTurn, ovalOutline, panel, sheet, times } from './shapes';

/** Faces z, with its hub on the origin. */
export function cartwheel(writer: MeshWriter, radius: number, { tent, ground }: Mood): void {
  hoop(writer, radius * 0.8, radius, [{ colour: tent.trim, glow: 0.5 }], 14);
  polygon(writer.at(0, 0, 0.03), ovalOutline(radius * 0.22, radius * 0.22, 8), { colour: ground.carpet, glow: 0.4 });
  times(4, (_, share) =>
    panel(writer.rolled((share * TAU) / 2), radius * 1.62, radius * 0.12, { colour: PALETTE.cream, glow: 0.4 }),
  );
}

/** A travelling cage, side on, with something awake in it. */
export function buildWagon(writer: MeshWriter, mood: Mood, index: number): void {
  const gold = { colour: mood.tent.trim, glow: 0.5 };
  const side = writer.at(0, 3.4, 1.62);
  box(writer.at(0, 1.3, 0), [8, 4.2, 3.2], { colour: inTurn(mood.ground.paint, index), glow: 0.4 });
  for (const y of [1.1, 5.3]) box(writer.at(0, y, 0), [8.5, 0.35, 3.6], gold);
  sheet(
    writer,
    6,
    1,
    (across, down) => [(across - 0.5) * 9, 5.6 + 1.1 * Math.sin(across * Math.PI), (down - 0.5) * 4],
    {
      swatch: Swatch.cloth,
      repeat: [2, 0.2],
      glow: 0.4,
    },
  );
  polygon(side.at(0, 2.2, 0), ovalOutline(4, 1, 12), gold);
  panel(side.at(1.1, 0, 0.02), 4.6, 3, { colour: PALETTE.ink });
  times(7, (bar) => panel(side.at(-1 + bar * 0.7, 0, 0.2), 0.12, 3.2, gold));
  for (const x of [0.75, 1.45]) side.bulb([x, 0.3, 0.1], { colour: '#b8ff50', size: 0.2, order: index });
  panel(side.at(-2.6, 0, 0.02), 3 * POSTER_ASPECT, 3, {
    swatch: Swatch.poster + (index % mood.posters.length),
    glow: 0.7,
  });
  bulbsAlong(
    side.at(0, 2.05, 0.3),
    times(9, (bulb) => [bulb - 4, 0]),
    mood.bulbs,
    0.26,
  );
  for (const x of [-2.7, 2.7]) for (const z of [-1.85, 1.85]) cartwheel(writer.at(x, 1.25, z), 1.25, mood);
}
