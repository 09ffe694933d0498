import { TAU } from '../../../../core/maths';
import { PALETTE } from '../../../../core/palette';
import { Swatch } from '../../paint/swatch';
import { aroundRing } from '../build-context';
import type { Place } from '../mesh-writer';
import {
  ball,
  bulbsAlong,
  faceted,
  polygon,
  hoop,
  inTurn,
  onCircle,
  ovalOutline,
  panel,
  sheet,
  starOutline,
  times,
  tube,
  turned,
} from '../shapes';
import { disc, eye, type LandmarkBuilder, lit, trestle } from './parts';

export const ferrisWheel: LandmarkBuilder = (writer, { tent, festive, bulbs }) => {
  const wheel = writer.at(0, 14.4, 0).spinning(1.2);
  trestle(writer, 14.4, lit(PALETTE.cream, 0.5));
  for (const radius of [6, 10.4]) hoop(wheel, radius - 0.45, radius, [lit(PALETTE.cream)], 24);
  faceted(wheel.at(0, 0, 0.4), starOutline(2.8, 8, 0.55), 0.6, lit(tent.trim));
  times(12, (index, share) => {
    const spoke = wheel.rolled(share * TAU);
    const colour = inTurn(festive, index);
    panel(spoke.at(0, 5.2, -0.1), 0.3, 10.4, lit(tent.trim, 0.6));
    // Round cars, which look right whichever way is up.
    disc(spoke.at(0, 10.6, 0.3), 1.6, lit(colour, 1));
    disc(spoke.at(0, 10.6, 0.4), 0.8, lit('#ffe0a0', 1.2));
    bulbsAlong(
      spoke.at(0, 0, 0.5),
      times(5, (bulb) => [0, 3.2 + bulb * 1.3]),
      [inTurn(bulbs, index)],
      0.5,
    );
  });
};

export const helterSkelter: LandmarkBuilder = (writer, { tent, bulbs }) => {
  const radiusAt = (y: number): number => 5.4 - y * 0.13;
  turned(
    writer,
    [
      [radiusAt(0), 0],
      [radiusAt(19), 19],
    ],
    [tent.stripes[0], PALETTE.cream].map((colour) => lit(colour, 0.6)),
    14,
  );
  tube(writer.at(0, 19, 0), 3.9, 1.4, { swatch: Swatch.barrier, repeat: [8, 1], glow: 0.9 }, 14);
  turned(
    writer,
    [
      [4.6, 20.8],
      [2.2, 22.4],
      [0.7, 24],
      [0, 25.6],
    ],
    [tent.stripes[1], tent.trim].map((colour) => lit(colour, 0.7)),
    14,
  );
  writer.polygon(
    [
      [0, 26.8, 0],
      [0, 25.4, 0],
      [3, 26.1, 0],
    ],
    { ...lit(tent.stripes[0]), flutter: ({ x }) => x * 0.2 },
  );
  const slide = (along: number, lift: number): Place =>
    aroundRing(radiusAt(along * 17) + 2, along * 3, along * 17 + lift);
  sheet(writer, 48, 1, (along, down) => slide(along, 1.9 * (1 - down)), lit(tent.stripes[1], 0.8));
  times(66, (order, along) =>
    writer.bulb(slide(along, 2.1), { colour: inTurn(bulbs, order), size: 0.52, order: -order }),
  );
};

export const clownFace: LandmarkBuilder = (writer, { tent, festive, bulbs }) => {
  const head = writer.at(0, 13.5, 0);
  const [red, teal] = tent.stripes;
  trestle(writer, 12, lit(teal, 0.4));
  polygon(writer.at(0, 5.8, -0.3).scaled(1, 0.42), starOutline(9.5, 14, 0.75), lit(teal));
  for (const side of [-1, 1]) {
    times(3, (curl) =>
      disc(
        head.at(...onCircle(8.6, side * (0.14 + curl * 0.07)), -0.6 + curl * 0.1),
        2.9,
        lit(inTurn(['#e8641e', '#f58a2d'], curl)),
      ),
    );
  }
  disc(head, 7.8, lit(PALETTE.cream, 0.95));
  polygon(head.at(0, 2.7, 0.1), starOutline(4.4, 4, 0.6), lit(teal));
  eye(head.at(0, 2.7, 0.2), 2.4, inTurn(festive, 3));
  const mouth = head.at(0, -0.6, 0.2);
  hoop(mouth, 2.4, 6.3, [lit(red, 1)], 14, [0.28, 0.72]);
  hoop(mouth.at(0, 0, 0.1), 3.3, 5.4, [lit(PALETTE.ink)], 14, [0.31, 0.69]);
  hoop(mouth.at(0, 0, 0.2), 3.3, 4.3, [lit('#ffffff'), lit('#d8d0c8')], 9, [0.31, 0.69]);
  ball(head.at(0, -1.2, 1), 1.6, lit(red, 1), 12);
  head.bulb([0, -1.2, 2.8], { colour: red, size: 1.6, order: 0 });
  tube(
    head.rolled(-0.15).at(0, 7, 0).scaled(1, 1, 0.3),
    3.2,
    6,
    { swatch: Swatch.candy, repeat: [1, 2], glow: 0.8 },
    10,
    0.1,
  );
  bulbsAlong(head.at(0, 0, 0.5), ovalOutline(7.8, 7.8, 36), bulbs, 0.5);
};
