import { TAU } from '../../../../core/maths';
import { PALETTE } from '../../../../core/palette';
import { Swatch } from '../../paint/swatch';
import type { Corner } from '../mesh-writer';
import {
  box,
  bulbsAlong,
  faceted,
  polygon,
  hoop,
  inTurn,
  onCircle,
  ovalOutline,
  starOutline,
  times,
  tube,
  turned,
} from '../shapes';
import { disc, eye, type LandmarkBuilder, lit, smile, trestle } from './parts';

const CRESCENT_STEPS = 20;

export const moon: LandmarkBuilder = (writer, { tent, bulbs }) => {
  const middle = writer.at(1, 16, 0).rolled(0.35);
  const rim = (share: number): [number, number] => onCircle(10, share * 0.7 - 0.1);
  const hollow = (share: number): [number, number] => {
    const [x, y] = rim(share);
    const thickness = Math.sin(share * Math.PI);
    return [x + thickness * thickness * 4 - x * 0.36 * thickness, y * (1 - 0.22 * thickness)];
  };
  times(CRESCENT_STEPS, (_, share) => {
    const next = share + 1 / CRESCENT_STEPS;
    middle.polygon(
      [rim(share), rim(next), hollow(next), hollow(share)].map(([x, y]): Corner => [x, y, 0]),
      lit('#ffe498', 1.15),
    );
  });
  eye(middle.at(-6, 2.2, 0.2), 1.7, tent.stripes[1]);
  smile(middle.at(-5, -0.4, 0.2).rolled(-0.3), 2.8, 0.4, '#a86420');
  bulbsAlong(
    middle.at(0, 0, 0.4),
    times(30, (_, share) => rim(share)),
    bulbs,
    0.5,
  );
  faceted(middle.at(3.2, 0, 0).spinning(-2), starOutline(3.6), 1, lit(tent.trim, 0.9));
  trestle(writer, 8, lit(tent.stripes[1], 0.5));
  times(7, (puff) =>
    disc(
      writer.at((puff - 3) * 2.9, 5.4 + (puff % 2) * 1.4, 1 + (puff % 2) * 0.2 + puff * 0.02),
      2.5,
      lit(inTurn(['#8898d8', '#b8c4f0'], puff), 0.7),
    ),
  );
};

export const rockets: LandmarkBuilder = (writer, { tent, festive }) => {
  box(writer, [17, 4, 5], { swatch: Swatch.barrier, repeat: [3, 1], glow: 0.6 });
  [-2, -1, 0, 1, 2].forEach((place, index) => {
    const rocket = writer
      .at(place * 3, 3, 0)
      .rolled(place * -0.15)
      .scaled(1 - Math.abs(place) * 0.14);
    const colour = inTurn(festive, index * 2);
    tube(rocket, 0.25, 8, lit(PALETTE.cream, 0.4), 5);
    tube(rocket.at(0, 7, 0), 1.7, 11, { swatch: Swatch.candy, repeat: [1, 2.5], glow: 0.8 });
    turned(
      rocket,
      [
        [0, 17.9],
        [2.5, 18],
        [0, 23.4],
      ],
      [lit(colour, 0.8)],
      10,
    );
    rocket.polygon(
      [
        [0, 12.5, 0],
        [-3.3, 5.6, 0],
        [0, 7.4, 0],
        [3.3, 5.6, 0],
      ],
      lit(tent.trim),
    );
    rocket.bulb([0, 6, 1], { colour: '#ff9030', size: 1.3, order: index });
  });
};

export const catherineWheel: LandmarkBuilder = (writer, { tent, festive, bulbs }) => {
  const middle = writer.at(0, 15.5, 0);
  const wheel = middle.at(0, 0, 0.5).spinning(-7);
  trestle(writer, 15.5, lit(tent.trim, 0.4));
  polygon(middle, starOutline(11.2, 16, 0.86), lit(tent.trim, 0.7));
  hoop(
    middle.at(0, 0, 0.1),
    0.1,
    9.4,
    tent.stripes.map((colour) => lit(colour, 0.7)),
    32,
  );
  bulbsAlong(middle.at(0, 0, 0.4), ovalOutline(10, 10, 32), bulbs, 0.45);
  faceted(wheel, starOutline(3), 0.8, lit(tent.trim, 1.1));
  times(5, (arm, share) => {
    const spiral = times(12, (_, along) => onCircle(3 + along * 6.4, along * 0.3));
    bulbsAlong(wheel.rolled(share * TAU), spiral, [inTurn(festive, arm)], 0.75);
  });
};
