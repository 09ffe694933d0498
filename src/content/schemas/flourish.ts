import { z } from 'zod';
import { amount, colour, type Defined, id, onlyWhen } from '../fields';

/** The pictures that a spray can throw. src/view/effects/atlas paints each one. */
export const SPRITES = [
  'glow',
  'glint',
  'streak',
  'ring',
  'star',
  'bang',
  'puff',
  'flame',
  'drop',
  'paper',
  'streamer',
  'shard',
  'eye',
  'top-hat',
  'party-hat',
  'heart',
  'plus',
  'note',
  'coin',
  'ticket',
  'sweet',
  'reticle',
] as const;
export const SPRITE_MOTIONS = ['turn', 'flutter', 'streak', 'upright'] as const;
export const DECAL_SHAPES = [
  'shock',
  'pool',
  'scorch',
  'splat',
  'rays',
  'cracks',
  'aura',
  'hole',
  'slick',
  'blaze',
] as const;
export const STROKE_STYLES = ['ribbon', 'streak', 'beam', 'bolt'] as const;

const ownColour = colour('Without it, the colour of whatever plays it.').optional();
const opacity = amount(0, 1, 'From 0 (unseen) to 1.').default(1);
const isFlash = z.boolean().default(false).describe("The player's flashes setting dims it.");

const spraySchema = z.strictObject({
  sprite: z.enum(SPRITES).describe('Its picture.'),
  count: amount(0.01, 600, 'How many. A fraction is a chance of one more.').default(1),
  colours: z
    .array(colour('One choice.'))
    .max(8)
    .default([])
    .describe('Each takes one at random. With none, the colour of whatever plays it.'),
  endColour: colour('What it turns to as it ages.').optional(),
  size: amount(0.02, 30, 'Across, in u.'),
  growth: amount(0, 30, 'Its last size over its first.').default(1),
  sizeFollowsScale: amount(0, 1, 'At 0 it keeps its size in a larger flourish, and only flies farther.').default(1),
  seconds: amount(0.03, 12, 'How long it lasts.'),
  variety: amount(0, 0.9, 'How far sizes, speeds and lives fall short at random, as a share.').default(0.35),
  delaySeconds: amount(0, 12, 'Each waits up to this long.').default(0),
  scatter: amount(0, 60, 'It starts this far from the centre at most, in u.').default(0),
  height: amount(-10, 40, 'It starts this far above the centre, in u.').default(0),
  aim: z
    .enum(['sphere', 'ring', 'forward'])
    .default('sphere')
    .describe('sphere: every way. ring: level and outward. forward: the way that its cause points.'),
  spread: onlyWhen(
    (spray) => spray.aim === 'forward',
    amount(0, 2, 'How far a forward aim strays; 1 is about 45 degrees.').default(0.4),
  ),
  speed: amount(0, 120, 'In u/s.').default(0),
  lift: amount(-40, 60, 'Added upward, in u/s.').default(0),
  gravity: amount(-60, 120, 'In u/s each second. Less than 0 rises.').default(0),
  drag: amount(0.01, 40, 'How fast it loses speed, per second.').default(0.01),
  spin: amount(0, 40, 'At most, in radians a second.').default(0),
  motion: z
    .enum(SPRITE_MOTIONS)
    .default('turn')
    .describe('turn: from a random angle. flutter: tumbles like paper. streak: points along its path.'),
  ending: z.enum(['shrink', 'fade']).default('shrink').describe('How it goes.'),
  homes: z.boolean().default(false).describe('It ends by flying into the Performer.'),
  opacity,
  isFlash,
});

export const decalSchema = z.strictObject({
  shape: z.enum(DECAL_SHAPES).describe('What is painted on the floor.'),
  colour: ownColour,
  radius: amount(0.1, 40, 'In u.'),
  seconds: amount(0.05, 20, 'How long it lasts.'),
  opacity,
  isFlash,
});

export const strokeSchema = z.strictObject({
  style: z.enum(STROKE_STYLES).describe('ribbon: cloth. streak: a bright line. beam: soft light. bolt: it crackles.'),
  colour: ownColour,
  width: amount(0.01, 20, 'Where it starts, in u.'),
  endWidth: amount(0, 30, 'Where it ends, in u.'),
  seconds: amount(0.03, 8, 'How long it lasts.'),
  opacity,
  isFlash,
});

/** A moment of decoration. Its lengths and speeds are multiplied by the scale at which it is played. */
export const flourishSchema = z.strictObject({
  id,
  sprays: z.array(spraySchema).max(12).default([]).describe('Sprites thrown into the air; later ones draw on top.'),
  decals: z.array(decalSchema).max(4).default([]).describe('Painted on the ground below.'),
  shafts: z
    .array(strokeSchema.extend({ height: amount(0.5, 80, 'It comes down from this high, in u.') }))
    .max(4)
    .default([])
    .describe('Light from above, ending on the ground below.'),
});

export type Spray = Defined<typeof spraySchema>;
export type Decal = Defined<typeof decalSchema>;
export type Stroke = Defined<typeof strokeSchema>;
export type SpriteName = (typeof SPRITES)[number];
