import { z } from 'zod';
import { PALETTE } from '../../core/palette';
import { amount, type Defined, namesIn, numbers, offering, onlyWhen, text, whole } from '../fields';

export const MAX_LOOKS = 8;

export const place = (help: string): z.ZodArray<z.ZodNumber> => numbers(3, 40, `${help} As [x, y, z], in u.`);
const extent = (help: string): z.ZodNumber => amount(0.001, 40, `${help} In u.`);
const arcDegrees = amount(5, 360, 'How far round it goes, centred on the front.').default(360);

const placed = {
  paint: offering(
    (model) => [model.paints, PALETTE].flatMap(namesIn),
    text(24, "One of the model's paints, or a colour of the game's palette by name."),
  ),
  at: place('Where its origin stands in the model.').default([0, 0, 0]),
  turn: numbers(3, 360, 'As [pitch, yaw, roll], in degrees; roll applies first and yaw last.').default([0, 0, 0]),
  scale: z
    .array(amount(0.01, 20, 'A multiplier.'))
    .length(3)
    .default([1, 1, 1])
    .describe('Along its own x, y and z.'),
  mirror: z.boolean().default(false).describe('Also on the other side.'),
  repeat: z
    .strictObject({
      count: whole(2, 48, 'Copies, the first included.'),
      step: place('How far each copy stands from the last.').default([0, 0, 0]),
      turn: numbers(3, 360, 'How far each copy is turned from the last, in degrees.').default([0, 0, 0]),
      about: place('The centre of that turn.').default([0, 0, 0]),
    })
    .optional()
    .describe('Makes a row, a ring or a spiral of it.'),
  looks: z
    .array(whole(0, MAX_LOOKS - 1, 'Counted from 0.'))
    .min(1)
    .optional()
    .describe("The model's looks that have this part. All of them, if left out."),
  detail: z
    .enum(['auto', 'near', 'always'])
    .default('auto')
    .describe('Whether it is kept far away. With "auto" it is, unless it is small.'),
  seats: onlyWhen((_, model) => model.riders, whole(0, 200, "How many of the model's riders cling to it.").default(0)),
};

const pleated = {
  pleats: whole(0, 24, 'Folds round it, as in a ruff or a skirt.').default(0),
  pleatDepth: onlyWhen((part) => part.pleats !== 0, amount(0, 0.5, 'As a share of the radius.').default(0.08)),
};

export const partSchema = z.discriminatedUnion('shape', [
  z.strictObject({
    shape: z.literal('sphere'),
    radius: extent('Round its origin.'),
    capDegrees: amount(10, 180, 'How far down from the top it goes; 90 is a dome.').default(180),
    ...placed,
  }),
  z.strictObject({
    shape: z.literal('cylinder'),
    radius: extent('At its base, which is its origin.'),
    topRadius: amount(0, 40, 'In u; 0 makes a cone. The same as the base, if left out.').optional(),
    height: extent('Upward.'),
    ...placed,
  }),
  z.strictObject({
    shape: z.literal('capsule'),
    from: place('One end.'),
    to: place('The other end.'),
    radius: extent('Of its round ends.'),
    ...placed,
  }),
  z.strictObject({
    shape: z.literal('tube'),
    path: z
      .array(numbers(4, 40, 'As [x, y, z, radius], in u.'))
      .min(2)
      .max(24)
      .describe('It curves through these.'),
    ...placed,
  }),
  z.strictObject({
    shape: z.literal('lathe'),
    profile: z
      .array(numbers(2, 40, 'As [radius, y], in u.'))
      .min(2)
      .max(24)
      .describe('Its side, from the bottom up.'),
    arcDegrees,
    ...pleated,
    ...placed,
  }),
  z.strictObject({
    shape: z.literal('torus'),
    radius: extent('To the middle of the band. It lies flat.'),
    thickness: extent("The band's own radius."),
    arcDegrees,
    ...pleated,
    ...placed,
  }),
  z.strictObject({
    shape: z.literal('box'),
    size: z.array(extent('A side.')).length(3).describe('As [width, height, depth], round its origin.'),
    rounding: amount(0, 10, 'The radius of its edges, in u.').default(0),
    ...placed,
  }),
  z.strictObject({
    shape: z.literal('extrusion'),
    outline: z
      .array(numbers(2, 40, 'As [x, y], in u.'))
      .min(3)
      .max(48)
      .describe('Its face.'),
    depth: extent('Half before and half behind its origin.'),
    ...placed,
  }),
  z.strictObject({
    shape: z.literal('star'),
    radius: extent('To its points. It faces the front.'),
    points: whole(3, 16, 'How many.').default(5),
    waist: amount(0.1, 0.95, 'The radius between the points, as a share.').default(0.5),
    ...placed,
  }),
]);

export type Part = Defined<typeof partSchema>;
