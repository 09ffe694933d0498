import { z } from 'zod';
import { amount, colour, type Defined, id, namesIn, numbers, offering, onlyWhen, ref, text, whole } from '../fields';
import { PROP_JOINS, PROP_PAINT_NAMES, PROP_SWATCHES } from '../prop-paints';

const REACH = 160;

const place = (help: string): z.ZodArray<z.ZodNumber> => numbers(3, REACH, `${help} As [x, y, z], in u.`);
const turn = (help: string): z.ZodArray<z.ZodNumber> =>
  numbers(3, 360, `${help} As [pitch, yaw, roll], in degrees; roll applies first and yaw last.`);
const extent = (help: string): z.ZodNumber => amount(0.001, REACH, `${help} In u.`);
const sides = (usual: number): z.ZodDefault<z.ZodNumber> => whole(3, 48, 'How many flat sides it has.').default(usual);
const path = z.array(place('A point.')).min(2).max(24).describe('It runs straight from each of these to the next.');

const placed = {
  at: place('Where its origin stands in the prop.').default([0, 0, 0]),
  turn: turn('About its origin.').default([0, 0, 0]),
  scale: z
    .array(amount(0.01, 40, 'A multiplier.'))
    .length(3)
    .default([1, 1, 1])
    .describe('Along its own x, y and z.'),
  mirror: z.boolean().default(false).describe('Also on the other side.'),
  repeat: z
    .strictObject({
      count: whole(2, 72, 'Copies, the first included.'),
      step: place('How far each copy stands from the last.').default([0, 0, 0]),
      turn: turn('How far each copy is turned from the last.').default([0, 0, 0]),
      about: place('The centre of that turn.').default([0, 0, 0]),
    })
    .optional()
    .describe('Makes a row, a ring or a spiral of it.'),
  swing: amount(0, 4, 'How far the draught moves it, in u.').default(0),
  spins: onlyWhen((_, prop) => prop.spin, z.boolean().default(false).describe("It turns with the prop's spin.")),
};

const paints = z
  .array(
    offering(
      (prop) => [...namesIn(prop.paints), ...PROP_PAINT_NAMES],
      text(24, "One of the prop's paints, a usual one, or one that follows the venue and the Act."),
    ),
  )
  .min(1)
  .max(8)
  .default(['white'])
  .describe('Several take turns: from side to side, and from copy to copy.');

const solid = {
  paints,
  glow: amount(0, 1.5, "0 takes the stage's light, 1 shows its own colour, and more shines.").default(0.42),
  swatch: z.enum(PROP_SWATCHES).default('plain').describe('A pattern under its paint.'),
  tiling: onlyWhen(
    (part) => part.swatch !== 'plain',
    numbers(2, 80, 'How many times the pattern repeats, as [across, up].').default([1, 1]),
  ),
  flutter: amount(0, 0.5, 'How much it ripples, for each u from its origin.').default(0),
  ...placed,
};

const partSchema = z.discriminatedUnion('shape', [
  z.strictObject({
    shape: z.literal('box'),
    size: z.array(extent('A side.')).length(3).describe('As [width, height, depth], round its origin.'),
    ...solid,
  }),
  z.strictObject({ shape: z.literal('sphere'), radius: extent('Round its origin.'), sides: sides(8), ...solid }),
  z.strictObject({
    shape: z.literal('lathe'),
    profile: z
      .array(numbers(2, REACH, 'As [radius, y], in u.'))
      .min(2)
      .max(24)
      .describe('Its side, from the bottom up.'),
    sides: sides(12),
    ...solid,
  }),
  z.strictObject({
    shape: z.literal('rod'),
    path,
    radius: extent('At its start.'),
    endRadius: amount(0, REACH, 'In u. The same as at its start, if left out.').optional(),
    ...solid,
  }),
  z.strictObject({
    shape: z.literal('disc'),
    radius: extent('It is flat, and faces the front.'),
    holeRadius: amount(0, REACH, 'In u.').default(0),
    arcDegrees: amount(5, 360, 'How far round it goes, centred on the top.').default(360),
    sides: sides(14),
    ...solid,
  }),
  z.strictObject({
    shape: z.literal('star'),
    radius: extent('To its points. It faces the front.'),
    points: whole(3, 24, 'How many.').default(5),
    waist: amount(0.1, 0.95, 'The radius between the points, as a share.').default(0.44),
    depth: amount(0, 10, 'How far its middle stands out on each face, in u.').default(0),
    ...solid,
  }),
  z.strictObject({
    shape: z.literal('panel'),
    size: z.array(extent('A side.')).length(2).describe('As [width, height], round its origin. It faces the front.'),
    ...solid,
  }),
  z.strictObject({
    shape: z.literal('cutout'),
    outline: z
      .array(numbers(2, REACH, 'As [x, y], in u.'))
      .min(3)
      .max(48)
      .describe('Its edge. It is flat, and faces the front.'),
    ...solid,
  }),
  z.strictObject({ shape: z.literal('bulb'), size: amount(0.1, 4, 'Across its glass, in u.'), paints, ...placed }),
  z.strictObject({ shape: z.literal('rope'), path, ...placed }),
]);

/** A piece of scenery. It stands on its origin, or hangs from it, and faces z. */
export const propSchema = z.strictObject({
  id,
  radius: amount(0.1, 4, 'In the arena, bodies meet it as a cylinder this wide. In u.').default(1),
  height: amount(0.5, 45, 'Of that cylinder, in u.').default(2),
  isMast: z.boolean().default(false).describe('Strings of flags and bulbs are tied to it.'),
  joinedBy: z.enum(PROP_JOINS).default('nothing').describe('What is strung between those of one set piece.'),
  rider: onlyWhen(
    (prop) => prop.joinedBy !== 'nothing',
    ref('props', 'What stands in the middle of each span.').optional(),
  ),
  paints: z.record(text(24, 'Such as "fur".'), colour('A colour.')).default({}).describe('Its own colours, by name.'),
  spin: z
    .strictObject({
      about: place('The hub.'),
      axis: z.enum(['front', 'up']).default('front').describe('A wheel faces the front, and a roundabout up.'),
      turnsPerMinute: amount(-30, 30, 'How fast.'),
    })
    .optional()
    .describe('How the parts that spin turn.'),
  parts: z.array(partSchema).min(1).max(64).describe('Its shapes.'),
});

export type PropDesign = Defined<typeof propSchema>;
export type PropPart = PropDesign['parts'][number];
