import { z } from 'zod';
import {
  amount,
  colour,
  type Defined,
  id,
  mention,
  offering,
  onlyWhen,
  ref,
  text,
  type Unchecked,
  whole,
} from '../fields';
import { valueAt } from '../json-values';
import { MAX_LOOKS, partSchema, place } from './model-part';
import { clipsSchema, ROLES } from './motion';

export const paintSchema = z.strictObject({
  colour: colour('Its main colour.'),
  tint: amount(0, 1, "How much it is multiplied by the wearer's own colour, from the model's tints.").default(0),
  glow: amount(0, 1, 'How much it shines by itself.').default(0),
  gloss: amount(0, 1, 'The strength of its highlight.').default(0),
  twinkles: z.boolean().default(false).describe('Its glow comes and goes, as in chasing bulbs.'),
  isInked: z.boolean().default(true).describe('Parts in this paint have an outline.'),
  pattern: z.enum(['stripes', 'hoops', 'checks', 'diamonds', 'spiral']).optional().describe('Plain, if left out.'),
  second: onlyWhen((paint) => paint.pattern, colour("The pattern's other colour.").default('#f3dfb8')),
  count: onlyWhen((paint) => paint.pattern, whole(1, 40, 'How many times the pattern repeats.').default(4)),
});

/** Sizes and heights are shares of the eyeball's radius. */
const eyeSchema = z.strictObject({
  iris: colour('The ring round the pupil.').default('#19b6c4'),
  irisSize: amount(0.1, 0.9, "As a share of the ball's radius.").default(0.52),
  pupilSize: amount(0, 0.9, "As a share of the ball's radius.").default(0.33),
  openness: amount(-0.2, 1, "The lid's height: 1 is wide open, 0 is half shut.").default(0.7),
  frown: amount(-1, 1, "How steeply the lid's corners rise. Below 0 it looks sorry.").default(0),
  isHeart: z.boolean().default(false).describe('The iris is a heart.'),
});

function listJointNames({ joints }: Unchecked): unknown[] {
  return [joints].flat().map((joint) => valueAt(joint, ['name']) ?? valueAt(joint, ['role']));
}

const jointSchema = z.strictObject({
  role: z.enum(ROLES).describe('What clips may do with it.'),
  name: text(24, 'What other joints call it. Its role, if left out.').optional(),
  parent: offering(
    listJointNames,
    text(24, 'An earlier joint that carries it. The first joint, if left out.'),
  ).optional(),
  at: place('Its pivot in the model.').default([0, 0, 0]),
  mirror: z.boolean().default(false).describe('Describes the left (+x) one of a pair; its parts and children follow.'),
  side: onlyWhen(
    (joint) => joint.parent,
    z.enum(['left', 'right']).optional().describe('Under a mirrored parent: only this one of the pair carries it.'),
  ),
  lag: amount(0, 1, 'The share of a cycle by which it trails others of its role.').default(0),
  parts: z.array(partSchema).max(64).default([]).describe('Placed in the model, not relative to the pivot.'),
});

/** A body that stands on y = 0 and faces +z. */
export const modelSchema = z.strictObject({
  id,
  height: amount(0.2, 30, "Without its hat, in u. An enemy's model is scaled by its radius instead."),
  radius: amount(0.1, 10, 'Of its trunk, in u. It is drawn so that this matches the radius of whoever wears it.'),
  motion: ref('motions', 'How it moves.'),
  clips: clipsSchema.default({}).describe("Its own tracks, which replace the motion's tracks for the same roles."),
  paints: z.record(text(24, "The paint's name."), paintSchema).default({}).describe('Colours and finishes, by name.'),
  eye: eyeSchema.prefault({}).describe('Painted on the ball of an "eye" joint, whose own paint is the lid.'),
  tints: z
    .array(colour('One end of the range.'))
    .length(2)
    .default(['#ffffff', '#ffffff'])
    .describe('Each wearer has a colour between these two.'),
  looks: whole(1, MAX_LOOKS, 'Variants. An enemy has one by chance; a reward passes through them as it pays.').default(
    1,
  ),
  riders: z
    .strictObject({
      enemy: mention('enemies', 'Whose body they have.'),
      scale: amount(0.2, 5, 'A multiplier on their size.'),
      lastShare: amount(0, 1, 'The share of them still there at its last point of health.'),
    })
    .optional()
    .describe("Living bodies on the parts' seats, who thin out as it is hurt."),
  beacon: z
    .strictObject({
      colour: colour('Of the light.'),
      height: amount(0.5, 200, 'In u.'),
      isSeenThroughScenery: z.boolean().default(false).describe('Nothing hides it, fog included.'),
    })
    .optional()
    .describe('A beam over a reward that has not been used.'),
  joints: z.array(jointSchema).min(1).max(32).describe('Parents come before their children.'),
});

export type Model = Defined<typeof modelSchema>;
export type Paint = Defined<typeof paintSchema>;
