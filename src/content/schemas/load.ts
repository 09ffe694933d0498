// Members of the crowd that an enemy holds up in a shape, or throws.
import { z } from 'zod';
import { amount, colour, type Defined, namesIn, offering, onlyWhen, ref, text, whole } from '../fields';
import { valueAt } from '../json-values';

export const MAX_LOAD_BODIES = 800;

const sidePoint = (help: string): z.ZodArray<z.ZodNumber> =>
  z
    .array(amount(-30, 30, 'In u.'))
    .length(2)
    .describe(`${help} As [ahead, up], in u.`);

const shapeSchema = z.strictObject({
  outline: z
    .array(sidePoint('A point of it.').meta({ title: 'Point' }))
    .min(2)
    .max(24)
    .describe('Its side view with the most bodies. They are spread evenly over the surface that this sweeps.'),
  width: amount(0, 40, 'The outline is swept this far sideways, in u. With 0 it is swept round.').default(0),
  sides: onlyWhen(
    (shape) => !shape.width,
    whole(3, 8, 'Flat faces, as on a pyramid, the first in front. Round, if left out.').optional(),
  ),
  endHeightShare: onlyWhen((shape) => shape.width, amount(0, 1, 'Its two ends are this high.').default(1)),
  rowHeight: amount(0, 4, 'Bodies stand in level rows this far apart, in u. With 0 they cling anywhere.').default(0),
  copies: z
    .strictObject({ count: whole(2, 6, 'How many.'), apart: amount(0, 30, 'From one middle to the next, in u.') })
    .optional()
    .describe('Divides the bodies among several of it, side by side.'),
  motion: z
    .enum(['still', 'rolls', 'spins', 'flows'])
    .default('still')
    .describe('It rolls forward as the carrier moves, or spins like a top; or bodies flow along its outline.'),
  turnsPerSecond: onlyWhen(
    (shape) => shape.motion !== 'still',
    amount(-2, 2, 'How fast it does so, even at a standstill.').default(0),
  ),
  perch: sidePoint("Where the carrier's own model stands.").default([0, 0]),
  bands: z
    .array(colour('One band.'))
    .max(12)
    .default([])
    .describe('Tint its bodies in equal bands along the outline, which sets them apart from the crowd.'),
  isBandedAcross: z.boolean().default(false).describe('The bands divide the sweep instead, as on a beach ball.'),
});

export const shapeName = (help: string): z.ZodOptional<z.ZodString> =>
  offering(
    (enemy) => namesIn(valueAt(enemy, ['brain', 'carries', 'shapes'])),
    text(24, `${help} One of those in "carries".`),
  ).optional();

export const carriesSchema = z.strictObject({
  enemy: ref('enemies', 'Who makes up the number when too few are about.'),
  crowdShare: amount(0, 1, 'It takes this share of the crowd that is on stage as it arrives.'),
  leastBodies: whole(1, MAX_LOAD_BODIES, 'And at least this many.'),
  mostBodies: whole(1, MAX_LOAD_BODIES, 'And at most this many.'),
  lastShare: amount(0, 1, 'The share of them still there at its last point of health.'),
  liftHeight: amount(0, 10, 'Its shapes start this far above its feet, in u.').default(0),
  shapes: z
    .record(text(24, "The shape's name."), shapeSchema)
    .refine((shapes) => Object.keys(shapes).length > 0, 'needs at least one shape')
    .describe('By name. It takes the first, unless a phase or an attack names another.'),
});

export const throwsSchema = z.strictObject({
  enemy: ref('enemies', 'Who makes up the number when too few are about.'),
  count: whole(1, 40, 'How many, for each hitbox. They land one after another, for as long as it hurts.'),
  from: sidePoint('Where each leaves the attacker.'),
  queue: sidePoint('From one waiting body to the next.').default([0, 0]),
  flightSeconds: amount(0.1, 3, 'How long each is in the air.'),
  arcHeight: amount(0, 20, 'In u.'),
});

export type Carries = Defined<typeof carriesSchema>;
export type Shape = Defined<typeof shapeSchema>;
export type Throws = Defined<typeof throwsSchema>;
