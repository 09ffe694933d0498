import { TAU } from '../../../core/maths';
import { PALETTE } from '../../../core/palette';
import { nextUnit, pickOne } from '../../../core/random';
import type { Prop } from '../../../sim/arena/arena';
import { Swatch } from '../paint/swatch';
import { roofHeightAt } from '../tent-shape';
import type { Draft, Finish } from './draft';
import { type Outline, ovalOutline, starOutline, times } from './outlines';
import { stringOverheads } from './set-props/overheads';
import { SET_PROP_BUILDERS } from './set-props/set-props';
import { figure, tube, turned } from './shapes';
import { aroundRing, FOOTLIGHT, type PropBuilder, type Site } from './site';

const SIDES = 16;
const PROP_GLOW = 0.15;

function lid(draft: Draft, height: number, outline: Outline, finish: Finish): void {
  figure(draft.at(0, height, 0).tipped(-Math.PI / 2), outline, finish);
}

function band(draft: Draft, radius: number, y: number, height: number, finish: Finish): void {
  turned(
    draft,
    [
      [radius, y],
      [radius, y + height],
      [radius * 0.88, y + height + 0.01],
    ],
    [finish],
    SIDES,
  );
}

const buildDrum: PropBuilder = ({ mood, random }, draft, { radius, height }) => {
  const colour = pickOne(random, mood.ground.paint);
  const body = radius * 0.95;
  times(SIDES / 2, (_, share) => {
    const at = (side: number, y: number): [number, number, number] => [...aroundRing(body, share - side / SIDES, y)];
    const [dark, light] = [colour, PALETTE.cream].map((tint) => ({ colour: tint, glow: PROP_GLOW * 2 }));
    draft.polygon([at(0, 0), at(1, 0), at(1, height)], dark);
    draft.polygon([at(1, 0), at(2, 0), at(1, height)], dark);
    draft.polygon([at(0, 0), at(1, height), at(0, height)], light);
    draft.polygon([at(2, 0), at(2, height), at(1, height)], light);
  });
  for (const y of [0, height - 0.16]) band(draft, radius, y, 0.16, { colour: mood.tent.trim, glow: 0.35 });
  lid(draft, height + 0.01, starOutline(radius * 0.6), { colour: PALETTE.cream });
  lid(draft, height, ovalOutline(body, body, SIDES), { colour });
};

const buildBarrel: PropBuilder = ({ mood, random }, draft, { radius, height }) => {
  const profile: Outline = [
    [radius * 0.84, 0],
    [radius * 0.97, height * 0.3],
    [radius * 0.97, height * 0.7],
    [radius * 0.84, height],
  ];
  turned(
    draft,
    profile,
    ['#a8683c', '#8a5230'].map((colour) => ({ colour, glow: PROP_GLOW })),
    SIDES,
  );
  tube(
    draft.at(0, height * 0.34, 0),
    radius * 0.985,
    height * 0.32,
    { colour: pickOne(random, mood.festive), glow: PROP_GLOW },
    SIDES,
  );
  for (const share of [0.26, 0.66]) band(draft, radius, height * share, height * 0.08, { colour: '#3c2c38' });
  lid(draft, height, ovalOutline(radius * 0.84, radius * 0.84, SIDES), { colour: '#c08850' });
};

const buildHayBale: PropBuilder = ({ mood }, draft, { radius, height }) => {
  const profile: Outline = [
    [radius * 0.92, 0],
    [radius, height * 0.14],
    [radius, height * 0.86],
    [radius * 0.88, height],
    [0, height],
  ];
  turned(draft, profile, [{ swatch: Swatch.straw, repeat: [3, 2], glow: PROP_GLOW }], SIDES);
  for (const share of [0.26, 0.68])
    tube(draft.at(0, height * share, 0), radius * 1.01, 0.07, { colour: mood.ground.carpet }, SIDES);
};

const buildPole: PropBuilder = ({ arena, mood }, draft, { x, y, z, radius }) => {
  const height = roofHeightAt(arena.radius, x, z) - y;
  const shaft = radius * 0.62;
  const gold = { colour: mood.tent.trim, glow: 0.4 };
  tube(draft, shaft, height, { swatch: Swatch.candy, repeat: [1, height / 2.2], glow: 0.3 });
  tube(draft, radius * 0.96, 1.5, { swatch: Swatch.barrier, repeat: [3, 1], glow: 0.3 }, SIDES);
  turned(
    draft,
    [
      [radius, 1.4],
      [radius, 1.6],
      [shaft, 1.95],
    ],
    [gold],
    SIDES,
  );
  turned(
    draft,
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
    draft.bulb(aroundRing(shaft * 1.7 + 0.1, share, 7.35), { colour: FOOTLIGHT, size: 0.24, order }),
  );
};

const BUILDERS: Record<Prop['kind'], PropBuilder> = {
  ...SET_PROP_BUILDERS,
  pole: buildPole,
  drum: buildDrum,
  barrel: buildBarrel,
  'hay-bale': buildHayBale,
};

/** Each fills the cylinder that bodies know it by. */
export function buildProps(site: Site): void {
  for (const prop of site.arena.props) {
    BUILDERS[prop.kind](site, site.draft.at(prop.x, prop.y, prop.z, prop.heading ?? nextUnit(site.random) * TAU), prop);
  }
  stringOverheads(site);
}
