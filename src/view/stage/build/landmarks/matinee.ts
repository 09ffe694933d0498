import { TAU } from '../../../../core/maths';
import { PALETTE } from '../../../../core/palette';
import { Swatch } from '../../paint/swatch';
import { aroundRing } from '../build-context';
import {
  box,
  bulbsAlong,
  faceted,
  polygon,
  hoop,
  inTurn,
  type Outline,
  ovalOutline,
  starOutline,
  times,
  tube,
  turned,
} from '../shapes';
import { cartwheel } from '../wagon';
import { disc, eye, type LandmarkBuilder, lit, smile, trestle } from './parts';

export const sun: LandmarkBuilder = (writer, { tent, bulbs }) => {
  const middle = writer.at(0, 16, 0);
  const rays = middle.spinning(0.8);
  trestle(writer, 16, lit(tent.valance, 0.5));
  faceted(rays, starOutline(11, 12, 0.55), 0.4, lit('#ffb030', 1.05));
  polygon(rays.at(0, 0, -0.5).rolled(TAU / 24), starOutline(9.8, 12, 0.6), lit('#e85820', 1));
  disc(middle.at(0, 0, 0.6), 6.4, lit('#d86018'));
  disc(middle.at(0, 0, 0.7), 5.8, lit('#ffd858', 1.1));
  eye(middle.at(0, 1.4, 0.8), 2.3, tent.valance);
  smile(middle.at(0, 0.2, 0.8), 4.2, 0.6, '#8c2818');
  for (const x of [-3.9, 3.9]) disc(middle.at(x, -0.7, 0.8), 1, lit('#f88048', 1));
  bulbsAlong(middle.at(0, 0, 1), ovalOutline(6.1, 6.1, 28), bulbs, 0.5);
};

export const calliope: LandmarkBuilder = (writer, mood) => {
  const { tent, ground, bulbs, festive } = mood;
  const brass = lit(tent.trim, 0.6);
  box(writer.at(0, 2, 0), [19, 7, 5], { swatch: Swatch.barrier, repeat: [3, 1], glow: 0.7 });
  box(writer.at(0, 9, 0), [20, 0.9, 5.6], brass);
  hoop(writer.at(0, 13, -2), 0.1, 11.5, [lit(ground.carpet), lit(PALETTE.cream, 0.7)], 15, [-0.31, 0.31]);
  hoop(writer.at(0, 13, -1.9), 11.3, 12.1, [brass], 15, [-0.31, 0.31]);
  times(9, (pipe) => {
    const foot = writer.at((pipe - 4) * 2.05, 9.9, 1);
    const height = 13.5 - Math.abs(pipe - 4) * 2.1;
    turned(
      foot,
      [
        [0.3, 0],
        [0.8, 1.4],
        [0.8, height - 1],
        [1.15, height],
      ],
      [brass],
      8,
    );
    tube(foot.at(0, height - 2.4, 0), 0.86, 0.8, lit(inTurn(festive, pipe * 2)), 8);
    polygon(foot.at(0, 2.4, 0.85), ovalOutline(0.42, 0.6, 6), lit(PALETTE.ink));
    foot.bulb([0, height + 0.6, 0], { colour: bulbs[0], size: 0.9, order: pipe });
  });
  for (const x of [-6.5, 6.5]) cartwheel(writer.at(x, 3.2, 2.7), 3.2, mood);
};

const ENVELOPE: Outline = [
  [1.6, 10],
  [4.4, 13],
  [7.2, 16.5],
  [7.9, 19.5],
  [6.8, 23],
  [3.9, 25.4],
  [0, 26.2],
];

export const hotAirBalloon: LandmarkBuilder = (writer, { festive, tent, bulbs }) => {
  const swing = 0.7;
  const envelope = writer.scaled(1, 1, 0.8);
  turned(
    envelope,
    ENVELOPE,
    [inTurn(festive, 1), tent.valance].map((colour) => ({ colour, glow: 0.65, swing })),
    16,
  );
  tube(envelope.at(0, 16.5, 0), 7.35, 1.4, { swatch: Swatch.barrier, repeat: [16, 1], glow: 0.8, swing }, 16, 7.7);
  tube(writer.at(0, 4, 0), 1.7, 2.4, { swatch: Swatch.straw, repeat: [2, 1], glow: 0.4, swing }, 8, 2.1);
  writer.bulb([0, 9, 0], { colour: '#ff9030', size: 1.4, order: 0, swing });
  times(6, (_, share) => writer.rope([aroundRing(2, share, 6.4), aroundRing(3.4, share, 12.4)], swing));
  times(24, (order, share) =>
    envelope.bulb(aroundRing(8.2, share, 19.5), { colour: inTurn(bulbs, order), size: 0.5, order, swing }),
  );
  for (const x of [-6, 6])
    writer.rope([
      [x, 0, 2],
      [0, 4, 0],
    ]);
};
