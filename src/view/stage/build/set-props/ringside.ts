// What the acts and their audience need: seats, lights, instruments and apparatus.
import { pickOne } from '../../../../core/random';
import { Swatch } from '../../paint/swatch';
import type { PropBuilder } from '../build-context';
import { faceted, polygon, hoop, ovalOutline, starOutline, tube } from '../shapes';
import {
  blob,
  block,
  BRASS,
  CREAM,
  gloss,
  INK,
  IRON,
  lathe,
  limb,
  pennant,
  plinth,
  RED,
  ringOfBulbs,
  rod,
  SIDES,
  TEAL,
} from './toy-parts';

export const seat: PropBuilder = (_, writer, { height }) => {
  block(writer, [0, 0, 0], [0.6, 0.4, 0.6], IRON);
  block(writer, [0, 0.4, 0.03], [0.78, 0.22, 0.7], RED);
  blob(writer, [0, height - 0.45, -0.3], [0.45, 0.5, 0.14], gloss('#d8343c', 0.6), 6);
  for (const side of SIDES) block(writer, [side * 0.42, 0.4, 0], [0.08, 0.42, 0.55], BRASS);
};

export const floodlight: PropBuilder = (_, writer, { radius, height }) => {
  lathe(writer, [radius, 0, radius, 0.6, 0.13, 0.9, 0.13, height], [IRON], 6);
  const bank = writer.at(0, height, 0).tipped(0.35);
  block(bank, [0, -0.8, 0], [2.6, 1.7, 0.3], IRON);
  for (const x of [-0.8, 0, 0.8]) {
    for (const y of [-0.35, 0.45]) {
      polygon(bank.at(x, y, 0.17), ovalOutline(0.33, 0.33, 8), gloss('#fff4d0', 1.4));
      bank.bulb([x, y, 0.3], { colour: '#fff0c8', size: 0.5, order: 0 });
    }
  }
};

export const flag: PropBuilder = ({ mood, random }, writer, { radius, height }) => {
  lathe(writer, [radius, 0, radius, 0.5, 0.08, 0.7, 0.08, height], [CREAM], 6);
  blob(writer, [0, height + 0.1, 0], 0.2, BRASS, 6);
  pennant(writer, height - 0.1, 2.8, pickOne(random, mood.festive));
};

export const trophy: PropBuilder = (_, writer, { radius, height }) => {
  const gold = gloss('#ffc83c', 0.75);
  plinth(writer, radius, 1.1, RED);
  lathe(
    writer,
    [0.8, 1.1, 0.22, 1.6, 0.2, 2.2, 0.4, 2.4, 0.2, 2.6, 1.1, 3.4, 1.35, height - 0.4, 1.55, height],
    [gold, BRASS],
    14,
  );
  for (const side of SIDES) {
    hoop(writer.at(side * 1.55, 4.2, 0), 0.55, 0.8, [gold], 12);
    faceted(writer.at(0, 4.2, side * 1.3), starOutline(0.55), 0.12, RED);
  }
  ringOfBulbs(writer, 1.6, height, 12);
};

export const tuba: PropBuilder = (_, writer, { radius, height }) => {
  plinth(writer, radius, 0.5, TEAL);
  limb(
    writer,
    [
      [-0.4, 2.5, 0],
      [-0.6, 1.3, 0],
      [-0.1, 0.85, 0],
      [0.45, 1.3, 0],
      [0.4, 2.9, 0],
    ],
    0.17,
    BRASS,
    0.42,
  );
  for (const x of [-0.3, -0.05]) rod(writer, [x, 1.3, 0.35], [x, 2.3, 0.35], 0.08, CREAM);
  const bell = writer.at(0.4, 2.8, 0).tipped(0.6);
  lathe(bell, [0.42, 0, 0.55, 0.8, 0.85, 1.3, 1.4, height - 3], [BRASS], 14);
  lathe(bell, [0.68, 1.05, 0, 1.06], [INK], 14);
};

export const bigDrum: PropBuilder = (_, writer, { radius }) => {
  lathe(writer, [radius, 0, radius * 0.9, 0.4, 0, 0.41], [IRON], 8);
  for (const side of SIDES) {
    const head = writer.at(0, 1.42, side * 0.42);
    polygon(head, ovalOutline(0.9, 0.9, 16), CREAM);
    hoop(head, 0.88, 1.02, [BRASS], 16);
    polygon(head.at(0, 0, side * 0.02), starOutline(0.62), RED);
  }
  tube(writer.at(0, 1.42, -0.42).tipped(Math.PI / 2), 0.98, 0.84, RED, 16);
};

export const barbell: PropBuilder = (_, writer, { radius }) => {
  lathe(writer, [radius, 0, radius, 0.2, 0, 0.21], [RED]);
  rod(writer, [-0.7, 0.7, 0], [0.7, 0.7, 0], 0.07, BRASS);
  for (const side of SIDES) blob(writer, [side * 0.66, 0.7, 0], [0.38, 0.5, 0.5], IRON, 10);
};

export const ringPost: PropBuilder = (_, writer, { radius, height }) => {
  tube(writer, radius * 0.6, height, CREAM, 8);
  for (const y of [0.7, 1.7, 2.7]) blob(writer, [0, y, 0], [radius, 0.5, radius], RED, 6);
  faceted(writer.at(0, height + 0.5, 0), starOutline(0.8), 0.25, BRASS);
};

export const wireMast: PropBuilder = (_, writer, { radius, height }) => {
  lathe(writer, [radius, 0, radius, 0.8, 0.22, 1], [IRON], 8);
  tube(writer, 0.22, height + 2, { swatch: Swatch.candy, repeat: [1, 5], glow: 0.5 }, 8);
  lathe(writer, [0.22, height - 0.9, 1.3, height - 0.2, 1.3, height, 0, height], [RED, CREAM]);
  ringOfBulbs(writer, 1.35, height - 0.1, 10);
  lathe(writer, [1.5, height + 2, 0, height + 3], [TEAL, CREAM]);
};

export const pillar: PropBuilder = (_, writer, { radius, height }) => {
  lathe(writer, [radius, 0, radius, 0.9, 0.2, 1.1, 0.17, height - 0.7, radius, height], [CREAM, BRASS], 8);
};
