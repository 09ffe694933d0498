import { TAU } from '../../../core/maths';
import { PALETTE } from '../../../core/palette';
import { nextUnit, pickOne } from '../../../core/random';
import type { Prop } from '../../../sim/read';
import { Swatch } from '../paint/swatch';
import { roofHeightAt } from '../tent-shape';
import { aroundRing, type BuildContext, FOOTLIGHT, type PropBuilder } from './build-context';
import type { FaceStyle, MeshWriter } from './mesh-writer';
import { stringOverheads } from './set-props/overheads';
import { SET_PROP_BUILDERS } from './set-props/set-props';
import { type Outline, ovalOutline, polygon, starOutline, times, tube, turned } from './shapes';

const SIDES = 16;
const PROP_GLOW = 0.15;

function lid(writer: MeshWriter, height: number, outline: Outline, style: FaceStyle): void {
  polygon(writer.at(0, height, 0).tipped(-Math.PI / 2), outline, style);
}

function band(writer: MeshWriter, radius: number, y: number, height: number, style: FaceStyle): void {
  turned(
    writer,
    [
      [radius, y],
      [radius, y + height],
      [radius * 0.88, y + height + 0.01],
    ],
    [style],
    SIDES,
  );
}

const buildDrum: PropBuilder = ({ mood, random }, writer, { radius, height }) => {
  const colour = pickOne(random, mood.ground.paint);
  const body = radius * 0.95;
  times(SIDES / 2, (_, share) => {
    const at = (side: number, y: number): [number, number, number] => [...aroundRing(body, share - side / SIDES, y)];
    const [dark, light] = [colour, PALETTE.cream].map((tint) => ({ colour: tint, glow: PROP_GLOW * 2 }));
    writer.polygon([at(0, 0), at(1, 0), at(1, height)], dark);
    writer.polygon([at(1, 0), at(2, 0), at(1, height)], dark);
    writer.polygon([at(0, 0), at(1, height), at(0, height)], light);
    writer.polygon([at(2, 0), at(2, height), at(1, height)], light);
  });
  for (const y of [0, height - 0.16]) band(writer, radius, y, 0.16, { colour: mood.tent.trim, glow: 0.35 });
  lid(writer, height + 0.01, starOutline(radius * 0.6), { colour: PALETTE.cream });
  lid(writer, height, ovalOutline(body, body, SIDES), { colour });
};

const buildBarrel: PropBuilder = ({ mood, random }, writer, { radius, height }) => {
  const profile: Outline = [
    [radius * 0.84, 0],
    [radius * 0.97, height * 0.3],
    [radius * 0.97, height * 0.7],
    [radius * 0.84, height],
  ];
  turned(
    writer,
    profile,
    ['#a8683c', '#8a5230'].map((colour) => ({ colour, glow: PROP_GLOW })),
    SIDES,
  );
  tube(
    writer.at(0, height * 0.34, 0),
    radius * 0.985,
    height * 0.32,
    { colour: pickOne(random, mood.festive), glow: PROP_GLOW },
    SIDES,
  );
  for (const share of [0.26, 0.66]) band(writer, radius, height * share, height * 0.08, { colour: '#3c2c38' });
  lid(writer, height, ovalOutline(radius * 0.84, radius * 0.84, SIDES), { colour: '#c08850' });
};

const buildHayBale: PropBuilder = ({ mood }, writer, { radius, height }) => {
  const profile: Outline = [
    [radius * 0.92, 0],
    [radius, height * 0.14],
    [radius, height * 0.86],
    [radius * 0.88, height],
    [0, height],
  ];
  turned(writer, profile, [{ swatch: Swatch.straw, repeat: [3, 2], glow: PROP_GLOW }], SIDES);
  for (const share of [0.26, 0.68])
    tube(writer.at(0, height * share, 0), radius * 1.01, 0.07, { colour: mood.ground.carpet }, SIDES);
};

const buildPole: PropBuilder = ({ arena, mood }, writer, { x, y, z, radius }) => {
  const height = roofHeightAt(arena.radius, x, z) - y;
  const shaft = radius * 0.62;
  const gold = { colour: mood.tent.trim, glow: 0.4 };
  tube(writer, shaft, height, { swatch: Swatch.candy, repeat: [1, height / 2.2], glow: 0.3 });
  tube(writer, radius * 0.96, 1.5, { swatch: Swatch.barrier, repeat: [3, 1], glow: 0.3 }, SIDES);
  turned(
    writer,
    [
      [radius, 1.4],
      [radius, 1.6],
      [shaft, 1.95],
    ],
    [gold],
    SIDES,
  );
  turned(
    writer,
    [
      [shaft, 6.8],
      [shaft * 1.7, 7.3],
      [shaft * 1.7, 7.45],
      [shaft, 7.6],
    ],
    [gold],
    10,
  );
  times(8, (order, share) =>
    writer.bulb(aroundRing(shaft * 1.7 + 0.1, share, 7.35), { colour: FOOTLIGHT, size: 0.24, order }),
  );
};

const BUILDERS: Record<Prop['kind'], PropBuilder> = {
  ...SET_PROP_BUILDERS,
  pole: buildPole,
  drum: buildDrum,
  barrel: buildBarrel,
  'hay-bale': buildHayBale,
};

/** Each prop fills its collision cylinder. */
export function buildProps(context: BuildContext): void {
  for (const prop of context.arena.props) {
    BUILDERS[prop.kind](
      context,
      context.writer.at(prop.x, prop.y, prop.z, prop.heading ?? nextUnit(context.random) * TAU),
      prop,
    );
  }
  stringOverheads(context);
}
