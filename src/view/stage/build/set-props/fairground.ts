// The midway, its rides and its games.
import { TAU } from '../../../../core/maths';
import { nextBetween, nextWhole, pickOne } from '../../../../core/random';
import { Swatch } from '../../paint/swatch';
import { aroundRing, FOOTLIGHT, type PropBuilder } from '../build-context';
import type { Place } from '../mesh-writer';
import {
  bulbsAlong,
  faceted,
  polygon,
  hoop,
  inTurn,
  ovalOutline,
  panel,
  sheet,
  starOutline,
  times,
  tube,
} from '../shapes';
import {
  blob,
  block,
  BRASS,
  CREAM,
  gloss,
  INK,
  IRON,
  lathe,
  pennant,
  plinth,
  RED,
  ringOfBulbs,
  rod,
  SIDES,
  TEAL,
  WOOD,
} from './toy-parts';

const CAROUSEL_ROOF_RADIUS = 7.6;
const GLINT = gloss('#ffffff', 0.95);
/** Where each streak on a mirror starts and how broad it is, as shares of the way down. */
const GLINTS = [
  [0.36, 0.09],
  [0.5, 0.03],
];

export const lampPost: PropBuilder = (_, writer, { radius, height }) => {
  lathe(writer, [radius, 0, radius, 0.9, 0.1, 1.2, 0.1, height - 0.7, 0.3, height - 0.6], [TEAL], 6);
  lathe(writer.at(0, height - 0.6, 0), [0.24, 0, 0.4, 0.7], [gloss('#ffe0a0', 1.3)], 6);
  lathe(writer.at(0, height + 0.1, 0), [0.55, 0, 0, 0.45], [BRASS], 6);
  writer.bulb([0, height - 0.25, 0], { colour: FOOTLIGHT, size: 0.8, order: 0 });
};

export const booth: PropBuilder = ({ mood, random }, writer, { radius, height }) => {
  const stripe = gloss(pickOne(random, mood.ground.paint), 0.55);
  plinth(writer, radius, 1.2, stripe);
  tube(writer.at(0, 1.2, 0), 0.6, 2, gloss('#ffd890', 0.9), 8);
  times(4, (_, share) =>
    rod(writer, aroundRing(1.55, share + 0.125, 1.2), aroundRing(1.55, share + 0.125, 3.2), 0.07, BRASS),
  );
  times(7, (prize, share) => {
    const shelf = writer.at(...aroundRing(1.15, share, 1.2));
    lathe(shelf, [0.2, 0, 0.2, 0.35, 0.07, 0.55, 0.07, 0.75], [gloss(inTurn(mood.festive, prize), 0.7)], 5);
  });
  lathe(writer, [radius + 0.3, 2.85, radius + 0.3, 3.25, 0.8, height - 0.4, 0, height + 0.5], [stripe, CREAM]);
  ringOfBulbs(writer, radius + 0.35, 2.85, 12);
  tube(writer.at(0, height, 0), 0.04, 1.4, BRASS, 4);
  pennant(writer, height + 1.4, 1.2, pickOne(random, mood.festive));
};

export const highStriker: PropBuilder = ({ mood }, writer, { radius, height }) => {
  plinth(writer, radius, 0.6, RED);
  times(6, (step) =>
    block(
      writer,
      [0, 0.6 + step * 1.2, -0.2],
      [0.9, 1.2, 0.25],
      step % 2 ? CREAM : gloss(inTurn(mood.festive, step / 2), 0.7),
    ),
  );
  lathe(writer.at(0, height - 1.2, -0.2), [0.9, 0, 0.65, 0.3, 0.5, 0.9, 0, 1.2], [BRASS]);
  blob(writer, [0, 0.75, 0.4], [0.35, 0.2, 0.35], RED);
  for (const side of SIDES)
    bulbsAlong(
      writer,
      times(9, (bulb) => [side * 0.55, 1.2 + bulb * 0.75]),
      mood.bulbs,
      0.3,
    );
};

export const carousel: PropBuilder = ({ mood }, writer, { radius, height }) => {
  const eaves = CAROUSEL_ROOF_RADIUS;
  const stripes = [gloss(mood.tent.stripes[0], 0.6), gloss(mood.tent.stripes[1], 0.6)];
  plinth(writer, radius, 1.2, TEAL);
  lathe(writer, [radius * 0.8, 1.2, radius * 0.8, 6, radius * 1.6, 7.4], [gloss('#bfe8f0', 0.8), BRASS]);
  lathe(writer, [eaves, 7.4, eaves * 0.45, 8.5, 0.8, height, 0, height + 1.2], stripes, 24);
  tube(writer.at(0, 6.5, 0), eaves, 1, { swatch: Swatch.barrier, repeat: [12, 1], glow: 0.7 }, 24);
  ringOfBulbs(writer, eaves + 0.1, 6.5, 48, [...mood.bulbs]);
  ringOfBulbs(writer, radius, 3.6, 10);
  times(12, (_, share) => faceted(writer.at(0, 0, 0, share * TAU).at(0, 7.9, eaves), starOutline(0.6), 0.12, BRASS));
  pennant(writer, height + 1.3, 2.4, mood.festive[0]);
};

/** A warped glass in a gilt frame, the same from behind. */
export const mirror: PropBuilder = ({ random }, writer, { radius, height }) => {
  const glass = gloss(pickOne(random, ['#6fb8d8', '#8c9ce0', '#70c8c0']), 0.7);
  const warp = nextBetween(random, 0, TAU);
  const [foot, tall] = [0.35, height - 0.9];
  const onGlass = (across: number, down: number, side: number): Place => [
    (across - 0.5) * 1.6,
    foot + tall * (1 - down),
    side * 0.05 + 0.16 * Math.sin(down * 9 + warp),
  ];
  lathe(writer, [radius, 0, radius, foot, 0, foot + 0.01], [gloss('#5a2a78')], 8);
  sheet(writer, 1, 8, (across, down) => onGlass(across, down, 0), glass);
  for (const side of SIDES) {
    block(writer, [side * 0.83, foot, 0], [0.18, tall, 0.42], BRASS);
    for (const [start, width] of GLINTS)
      sheet(writer, 3, 1, (across, down) => onGlass(across, start + down * width - across * 0.2, side), GLINT);
  }
  blob(writer, [0, foot + tall, 0], [radius, 0.55, 0.24], BRASS);
  writer.bulb([0, height + 0.15, 0], { colour: '#bfe8ff', size: 0.3, order: nextWhole(random, 0, 7) });
};

/** Not red, or it would read as a danger mark. */
export const target: PropBuilder = (_, writer, { radius, height }) => {
  lathe(writer, [radius, 0, radius * 0.8, 0.4, 0.16, 0.6, 0.16, height - 1.5], [WOOD], 6);
  const face = writer.at(0, height - 1.2, 0.2);
  times(4, (ring) => hoop(face, 0.36 * (ring + 1), 0.36 * (ring + 2), [ring % 2 ? TEAL : CREAM], 16));
  polygon(face, ovalOutline(0.37, 0.37, 16), BRASS);
  bulbsAlong(face, ovalOutline(1.9, 1.9, 12), [FOOTLIGHT], 0.26);
};

export const shotPile: PropBuilder = (_, writer, { radius }) => {
  lathe(writer, [radius, 0, radius, 0.25, 0, 0.26], [RED], 8);
  times(4, (_ball, share) => blob(writer, aroundRing(0.55, share, 0.6), 0.42, IRON));
  blob(writer, [0, 1.1, 0], 0.42, IRON);
};

export const dressingTent: PropBuilder = ({ mood, random }, writer, { radius, height }) => {
  const stripes = [gloss(pickOne(random, mood.ground.paint), 0.5), CREAM];
  lathe(writer, [radius, 0, radius * 0.88, 2.8], stripes, 14);
  lathe(writer, [radius, 2.5, radius, 2.9, 0.6, height - 0.4, 0, height + 0.4], stripes.toReversed(), 14);
  writer.polygon(
    [
      [-0.7, 0, radius],
      [0.7, 0, radius],
      [0, 2.4, radius * 0.94],
    ],
    gloss('#ffd070', 1.1),
  );
  faceted(writer.at(0, 3.3, radius * 0.9), starOutline(0.55), 0.12, BRASS);
  pennant(writer, height + 0.9, 1.1, pickOne(random, mood.festive));
  tube(writer.at(0, height, 0), 0.04, 0.9, BRASS, 4);
};

export const trunks: PropBuilder = ({ mood, random }, writer) => {
  times(3, (level) => {
    const trunk = writer.at(0, level * 0.7, 0, level * 0.5);
    const [width, depth] = [1.7 - level * 0.3, 1.15 - level * 0.15];
    block(trunk, [0, 0, 0], [width, 0.7, depth], gloss(pickOne(random, mood.ground.paint)));
    for (const side of SIDES) block(trunk, [side * width * 0.3, 0, 0], [0.12, 0.72, depth + 0.04], WOOD);
    panel(trunk.at(0, 0.4, depth / 2 + 0.02), 0.3, 0.22, CREAM);
  });
};

export const mannequin: PropBuilder = ({ mood, random }, writer, { radius, height }) => {
  const costume = gloss(pickOne(random, mood.festive));
  lathe(writer, [radius * 0.8, 0, 0.06, 0.2, 0.06, 0.8], [WOOD], 6);
  lathe(writer, [radius, 0.7, 0.22, 1.3, 0.4, 1.8, 0.08, 1.95], [costume, CREAM], 10);
  blob(writer, [0, 2.1, 0], 0.22, WOOD, 6);
  lathe(writer, [0.42, 2.24, 0.22, 2.28, 0.26, height, 0, height], [INK], 8);
};
