import { z } from 'zod';
import { amount, type Defined, id } from '../fields';

/** What a joint is for. Clips move roles, so one clip serves every model that has them. */
export const ROLES = [
  'root',
  'body',
  'head',
  'hat',
  'jaw',
  'arm',
  'forearm',
  'leg',
  'foot',
  'tail',
  'prop',
  'spinner',
  'flame',
  'lid',
  'lock',
  'loot',
  'crank',
  'curtain',
  'still',
  'eye',
  'eyes',
  'stock',
] as const;

export const CLIP_NAMES = [
  'always',
  'idle',
  'walk',
  'climb',
  'fall',
  'entrance',
  'windup',
  'strike',
  'windupLob',
  'strikeLob',
  'windupCone',
  'strikeCone',
  'recovery',
  'death',
  'jump',
  'skid',
  'slide',
  'surf',
  'flail',
  'dragged',
  'hang',
  'tumble',
  'fly',
  'clap',
  'flinch',
  'work',
  'bow',
  'showOff',
  'open',
  'spent',
] as const;

const keys = (limit: number, help: string): z.ZodOptional<z.ZodArray<z.ZodNumber>> =>
  z
    .array(amount(-limit, limit, help))
    .min(1)
    .max(24)
    .optional()
    .describe(`Keys spread evenly over the clip. ${help}`);

const trackSchema = z.strictObject({
  role: z.enum(ROLES).describe('The joints that it moves.'),
  side: z
    .enum(['both', 'alternate', 'left', 'right'])
    .default('both')
    .describe('For mirrored joints. With "alternate" the right one is half a cycle behind.'),
  cycles: amount(1, 12, 'How many times the keys are played in one loop.').int().default(1),
  lag: amount(0, 1, 'The share of a cycle by which it trails.').default(0),
  pitch: keys(1080, 'In degrees; positive tips the top forward.'),
  yaw: keys(1080, 'In degrees; positive turns to the left.'),
  roll: keys(1080, 'In degrees; positive raises a left arm.'),
  sideways: keys(2, "Leftward, as a share of the model's height."),
  lift: keys(2, "Upward, as a share of the model's height."),
  forward: keys(2, "As a share of the model's height."),
  stretch: keys(1, 'Added to its height, as a share; it narrows to keep its volume.'),
  grow: keys(4, 'Added to its size, as a share; -1 hides it.'),
  spin: z.enum(['pitch', 'yaw', 'roll']).optional().describe('Turns steadily, once a cycle.'),
});

const clipSchema = z.strictObject({
  seconds: amount(0.05, 20, 'One loop or one playing. Attack clips take the length of the attack instead.').optional(),
  tracks: z.array(trackSchema).max(32).describe('Tracks that move the same joint add up.'),
});

export const clipsSchema = z.strictObject(
  Object.fromEntries(CLIP_NAMES.map((name) => [name, clipSchema.optional()])) as Record<
    ClipName,
    z.ZodOptional<typeof clipSchema>
  >,
);

/** A way of moving that several models share. */
export const motionSchema = z.strictObject({ id, clips: clipsSchema.describe('Each named for when it plays.') });

export type Role = (typeof ROLES)[number];
export type ClipName = (typeof CLIP_NAMES)[number];
export type Track = Defined<typeof trackSchema>;
export type Motion = Defined<typeof motionSchema>;
