// Things on ropes from the roof. Each is built round the point where its rope ends.
import type { HANGINGS, Mood } from '../../../content/schemas/mood';
import { TAU } from '../../../core/maths';
import { PALETTE } from '../../../core/palette';
import { nextBetween, nextUnit, pickOne, type Random } from '../../../core/random';
import { aroundRing } from './build-context';
import type { MeshWriter } from './mesh-writer';
import { faceted, inTurn, type Outline, starOutline, times, tube, turned } from './shapes';

export type Hanging = (writer: MeshWriter, mood: Mood, random: Random) => void;

export const HANGING_SWING = 0.45;
const swing = HANGING_SWING;
const BALLOON: Outline = [
  [0, -1],
  [0.5, -0.5],
  [0.74, 0.1],
  [0.52, 0.64],
  [0, 0.84],
];
const LANTERN: Outline = [
  [0.35, -1.9],
  [0.9, -1.55],
  [1.1, -1],
  [0.9, -0.45],
  [0.35, -0.1],
];

const balloons: Hanging = (writer, { festive }, random) => {
  const first = Math.floor(nextUnit(random) * festive.length);
  times(4, (index, share) => {
    const [x, y, z] = aroundRing(
      index === 0 ? 0 : 0.85,
      (share * 4) / 3,
      index === 0 ? 0.4 : nextBetween(random, -0.9, -0.4),
    );
    turned(writer.at(x, y, z), BALLOON, [{ colour: inTurn(festive, first + index), glow: 0.4, swing }], 7);
    writer.rope(
      [
        [x, y - 1, z],
        [0, -3, 0],
      ],
      swing,
    );
  });
};

const lanterns: Hanging = (writer, { festive, tent }, random) => {
  const colour = pickOne(random, festive);
  turned(
    writer,
    LANTERN,
    [1.2, 0.75].map((glow) => ({ colour, glow, swing })),
    10,
  );
  turned(
    writer,
    [
      [0, -2.9],
      [0.16, -2.7],
      [0.03, -2.1],
      [0.38, -1.9],
    ],
    [{ colour: tent.trim, glow: 0.6, swing }],
    5,
  );
  writer.bulb([0, -2, 0], { colour, size: 0.5, order: nextUnit(random) * 10, swing });
};

const stars: Hanging = (writer, { tent, bulbs }, random) => {
  const radius = nextBetween(random, 0.9, 1.7);
  const middle = writer.at(0, -radius, 0);
  faceted(middle, starOutline(radius), radius * 0.3, {
    colour: nextUnit(random) < 0.7 ? tent.trim : PALETTE.cream,
    glow: 0.7,
    swing,
  });
  middle.bulb([0, 0, 0], { colour: bulbs[0], size: radius * 0.4, order: nextUnit(random) * 10, swing });
};

export const HANGING_BUILDERS: Record<(typeof HANGINGS)[number], Hanging> = { balloons, lanterns, stars };

/** A carousel's crown, from which strings of flags and bulbs spread where there is no pole. */
export const crown: Hanging = (writer, { tent, bulbs }) => {
  turned(
    writer,
    [
      [2.3, -0.3],
      [0.8, 0.7],
      [0, 2],
    ],
    tent.stripes.map((colour) => ({ colour, glow: 0.6 })),
  );
  tube(writer.at(0, -0.6, 0), 2.32, 0.32, { colour: tent.trim, glow: 0.8 }, 12);
  times(12, (order, share) => {
    const corners = [
      aroundRing(2.3, share, -0.6),
      aroundRing(2.3, share + 1 / 24, -1.5),
      aroundRing(2.3, share + 1 / 12, -0.6),
    ];
    writer.polygon(corners, { colour: tent.valance, glow: 0.6 });
    writer.bulb(aroundRing(2.3, share + 1 / 24, -1.65), { colour: inTurn(bulbs, order), size: 0.34, order });
  });
};

/** Hangs `drop` below the origin, and swings wide. */
export function buildTrapeze(writer: MeshWriter, { tent }: Mood, drop: number): void {
  const reach = 2.2;
  tube(writer.at(1.4, -drop, 0).rolled(TAU / 4), 0.11, 2.8, { colour: tent.trim, glow: 0.8, swing: reach }, 5);
  for (const x of [-1.2, 1.2]) {
    writer.rope(
      [
        [x, 0, 0],
        [x, -drop, 0],
      ],
      ({ y }) => (-y / drop) * reach,
    );
    tube(
      writer.at(x, -drop, 0),
      0.08,
      2.2,
      { colour: PALETTE.cream, glow: 0.7, swing: ({ y }) => reach * (1 - y / drop) },
      4,
    );
  }
}
