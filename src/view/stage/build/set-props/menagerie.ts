// Animals, and what they are kept in.
import { TAU } from '../../../../core/maths';
import { pickOne } from '../../../../core/random';
import { Swatch } from '../../paint/swatch';
import type { PropBuilder } from '../build-context';
import { bulbsAlong, faceted, hoop, onCircle, ovalOutline, starOutline, times, tube } from '../shapes';
import {
  blob,
  block,
  BRASS,
  CREAM,
  gloss,
  INK,
  lathe,
  limb,
  pairOfEyes,
  plinth,
  RED,
  rod,
  SIDES,
  TEAL,
  WOOD,
} from './toy-parts';

export const cageBar: PropBuilder = (_, writer, { radius, height }) => {
  lathe(writer, [radius, 0, radius, 0.9, radius * 0.6, 1.1], [RED], 6);
  tube(writer, radius * 0.6, height, BRASS, 6);
  lathe(writer.at(0, height, 0), [0.1, 0, 0.28, 0.3, 0, 0.9], [BRASS], 4);
};

export const lion: PropBuilder = (_, writer, { radius }) => {
  const [fur, mane] = [gloss('#e8a93c'), gloss('#b5481c')];
  plinth(writer, radius, 1.1, RED);
  blob(writer, [0, 2.1, -0.2], [0.85, 1.15, 0.85], fur);
  const head = writer.at(0, 3.4, 0.3);
  times(10, (_tuft, share) => blob(head, [...onCircle(0.85, share), -0.15], 0.45, mane, 6));
  blob(head, [0, 0, -0.3], [0.95, 0.95, 0.6], mane);
  blob(head, [0, 0, 0.2], [0.75, 0.72, 0.62], fur, 10);
  pairOfEyes(head, [0.28, 0.22, 0.68], 0.16);
  blob(head, [0, -0.06, 0.88], [0.17, 0.11, 0.1], INK, 6);
  blob(head, [0, -0.45, 0.62], [0.22, 0.18, 0.15], RED, 6);
  for (const side of SIDES) {
    blob(head, [side * 0.2, -0.22, 0.72], 0.24, CREAM, 6);
    blob(head, [side * 0.55, 0.6, 0.3], 0.2, fur, 6);
    rod(writer, [side * 0.38, 2.4, 0.35], [side * 0.38, 1.15, 0.7], 0.24, fur);
    blob(writer, [side * 0.38, 1.25, 0.82], [0.3, 0.2, 0.36], CREAM, 6);
    blob(writer, [side * 0.72, 1.5, -0.1], [0.4, 0.48, 0.65], fur, 6);
  }
  limb(
    writer,
    [
      [0, 1.3, -0.9],
      [0.6, 1.6, -1.15],
      [0.9, 2.5, -0.9],
    ],
    0.08,
    fur,
  );
  blob(writer, [0.9, 2.6, -0.9], 0.22, mane, 6);
};

export const circusHoop: PropBuilder = (_, writer, { radius, height }) => {
  lathe(writer, [radius, 0, radius * 0.8, 0.3, 0.09, 0.5, 0.09, height], [BRASS], 8);
  const middle = writer.at(0, height + 1.15, 0);
  hoop(middle, 0.95, 1.2, [RED, CREAM], 16);
  bulbsAlong(middle, ovalOutline(1.3, 1.3, 12), ['#ff7a24', '#ffc23c'], 0.4);
};

export const elephant: PropBuilder = ({ mood, random }, writer, { radius }) => {
  const [hide, pink] = [gloss('#8f9cb8'), gloss('#e8a0a8')];
  const cloth = gloss(pickOne(random, mood.ground.paint));
  plinth(writer, radius, 0.9, TEAL);
  blob(writer, [0, 3.3, -0.25], [1.35, 1.3, 1.6], hide, 10);
  blob(writer, [0, 3.55, -0.3], [1.42, 1.15, 1], cloth, 10);
  blob(writer, [0, 4.5, 1], [1, 1, 0.95], hide, 10);
  pairOfEyes(writer, [0.46, 4.8, 1.7], 0.18);
  limb(
    writer,
    [
      [0, 4.3, 1.7],
      [0, 4.1, 2.4],
      [0, 4.6, 3],
      [0, 5.4, 3.1],
    ],
    0.42,
    hide,
    0.22,
  );
  blob(writer, [0, 6.05, 3.1], 0.5, RED);
  lathe(writer.at(0, 5.35, 1), [0.45, 0, 0.32, 0.6, 0, 0.62], [RED, BRASS], 8);
  for (const side of SIDES) {
    for (const z of [-1, 0.6]) rod(writer, [side * 0.72, 0.9, z], [side * 0.72, 2.9, z], 0.5, hide, 0.44);
    blob(writer, [side * 1.45, 4.5, 0.75], [0.85, 1.05, 0.16], hide);
    blob(writer, [side * 1.45, 4.5, 0.86], [0.6, 0.78, 0.1], pink);
    rod(writer, [side * 0.5, 4, 1.6], [side * 0.75, 3.8, 2.5], 0.14, CREAM, 0.02);
    faceted(writer.at(side * 1.44, 3.5, -0.3, TAU / 4), starOutline(0.45), 0.08, BRASS);
  }
  rod(writer, [0, 3.5, -1.8], [0, 2.3, -1.85], 0.07, hide);
};

export const hayRick: PropBuilder = (_, writer, { radius, height }) => {
  const straw = { swatch: Swatch.straw, repeat: [3, 2], glow: 0.3 } as const;
  lathe(writer, [radius, 0, radius, height * 0.5, radius * 0.7, height * 0.88, 0, height], [straw]);
  rod(writer, [0.2, height - 0.4, 0], [0.7, height + 1.2, 0.1], 0.05, WOOD);
};

export const gatepost: PropBuilder = ({ mood }, writer, { radius, height }) => {
  lathe(writer, [radius, 0, radius, 0.8, radius * 0.7, 1], [gloss(mood.tent.valance)], 8);
  tube(writer, radius * 0.7, height, { swatch: Swatch.candy, repeat: [1, 2.5], glow: 0.45 });
  blob(writer, [0, height + 0.3, 0], radius, BRASS);
};

/** A galloper on its pole, which runs up to a carousel's roof. */
export const horse: PropBuilder = ({ mood, random }, writer, { radius }) => {
  const tack = gloss(pickOne(random, mood.ground.paint));
  const coat = gloss('#fff4e0');
  plinth(writer, radius, 0.35, tack);
  tube(writer, 0.07, 7, BRASS, 5);
  blob(writer, [0, 1.7, -0.1], [0.42, 0.45, 0.8], coat);
  blob(writer, [0, 1.86, -0.1], [0.46, 0.36, 0.36], tack, 6);
  rod(writer, [0, 1.8, 0.4], [0, 2.65, 0.65], 0.3, coat, 0.2);
  blob(writer.at(0, 2.62, 0.8).tipped(0.6), [0, 0, 0], [0.22, 0.24, 0.45], coat, 6);
  block(writer.at(0, 2, 0.16).tipped(0.3), [0, 0, 0], [0.12, 1, 0.22], BRASS);
  rod(writer, [0, 1.9, -0.8], [0, 1.1, -1.02], 0.08, BRASS, 0.16);
  for (const side of SIDES) {
    limb(
      writer,
      [
        [side * 0.22, 1.5, 0.4],
        [side * 0.22, 1.35, 0.9],
        [side * 0.22, 0.9, 0.8],
      ],
      0.1,
      coat,
    );
    rod(writer, [side * 0.22, 1.5, -0.55], [side * 0.22, 0.6, -0.9], 0.14, coat, 0.08);
    writer.polygon(
      [
        [side * 0.23, 2.78, 0.72],
        [side * 0.23, 2.66, 0.76],
        [side * 0.22, 2.72, 0.88],
      ],
      INK,
    );
  }
};
