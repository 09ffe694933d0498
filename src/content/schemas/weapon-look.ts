import { z } from 'zod';
import { amount, colour, type Defined, id, ref, whole } from '../fields';
import { decalSchema, strokeSchema } from './flourish';

export const MISSILE_POSES = ['tumble', 'point', 'upright', 'flat', 'run'] as const;

const flamesSchema = z.strictObject({
  ringShare: amount(0, 1, "They burn along a ring of this share of the shot's radius; 0 is a fireball."),
  height: amount(0.1, 2, "How far they reach up, in the shot's radii."),
  edge: colour('Their coolest band.'),
  body: colour('Most of the flame.'),
  core: colour('Their hottest band. Flames cover what is behind them, so nothing gets brighter than this.'),
});

const shedsSchema = z.strictObject({
  flourish: ref('flourishes', 'Played at the scale of its radius.'),
  perSecond: amount(0.5, 90, 'How often.'),
});

/** How a thing in flight is drawn: a weapon's shot or orbiter, or what an enemy throws. */
export const missileSchema = z.strictObject({
  model: ref(
    'models',
    'Its body, centred on the origin with a radius of 1 u. Tinted paints take its colour.',
  ).optional(),
  scale: amount(0.2, 6, "The drawn radius over the hitbox's.").default(1),
  isLarge: z
    .boolean()
    .default(false)
    .describe('A rounder body, for one that fills much of the screen. It takes about three times the triangles.'),
  pose: z
    .enum(MISSILE_POSES)
    .default('tumble')
    .describe(
      'tumble: end over end. point: along its path, rolling. upright: stands, turned toward the camera. ' +
        'flat: spins like a plate. run: stands along its path, and bounds.',
    ),
  spin: amount(0, 60, 'In radians a second.').default(0),
  halo: amount(0, 8, 'A glow of this many radii.').default(0),
  flames: flamesSchema.optional().describe('Sets it alight.'),
  trail: z
    .array(strokeSchema)
    .max(3)
    .default([])
    .describe("A ribbon follows its path; the others lie straight behind it. Widths are in the shot's radii."),
  sheds: shedsSchema.optional().describe('What it leaves in the air as it goes.'),
});

const strokes = (help: string): z.ZodArray<typeof strokeSchema> => z.array(strokeSchema).min(1).max(4).describe(help);

const parts = z.strictObject({
  colours: z.array(colour('One of its colours.')).min(1).max(8).describe('Shots take them in turn.'),
  shot: missileSchema.describe(
    "Whatever flies, runs or circles; an overhead swing's prop, lying along z from its grip.",
  ),
  aura: decalSchema
    .optional()
    .describe('Lies under an orbit that has an aura, or a vortex, at the scale of its reach.'),
  muzzle: ref('flourishes', 'Played as it fires.').optional(),
  impact: ref('flourishes', 'Played on each enemy that it hits, and on walls.'),
  blast: ref('flourishes', 'Played at the scale of the true radius of a splash.'),
  spring: ref('flourishes', 'Played where a catapult throws, and on a new fan.').optional(),
  link: z
    .strictObject({
      strike: strokes('From the Performer to the first victim.'),
      jump: strokes('From victim to victim.'),
      arrival: ref('flourishes', 'Played on the first victim.').optional(),
    })
    .optional()
    .describe('Beams and chains. Without it, plain streaks.'),
  swing: z
    .strictObject({
      motion: z
        .enum(['overhead', 'lash'])
        .describe('overhead: its shot comes down like a hammer. lash: a cord sweeps.'),
      cord: strokes('The layers of the cord, from the bottom up.').optional(),
      smear: strokeSchema.optional().describe('Crescents left across the hitbox.'),
      outline: strokeSchema.optional().describe('Marks a box on the floor until it has landed.'),
      landing: ref('flourishes', 'Played along a box, or round the rim of an arc. Without it, the blast.').optional(),
    })
    .optional()
    .describe('Swings. Without it, a cord like its beam.'),
  patch: z
    .strictObject({
      decals: z
        .array(decalSchema)
        .min(1)
        .max(3)
        .describe("At the scale of the patch's radius, for as long as it lasts."),
      sheds: shedsSchema.optional().describe('What rises from it.'),
    })
    .optional()
    .describe('Patches. Without it, a slick of its colour.'),
  load: missileSchema.optional().describe('What a catapult throws, under whoever rides it. Without it, the shot.'),
  line: strokes("A wire, a wave's ring or the frame of a wall. Without it, like its beam.").optional(),
  fan: ref('models', 'The body of a fan, as tall as it is modelled. Without it, the shot.').optional(),
  companion: missileSchema.optional().describe("Keeps at the Performer's heel. Its scale is its radius, in u."),
});

/** Every part is there or has a stand-in, so any look works with any delivery and effect. */
export const weaponLookSchema = z.strictObject({
  id,
  ...parts.shape,
  hop: amount(0, 0.3, 'A straight shot is drawn arcing this high for each u that it flies.').default(0),
  growthPerLevel: amount(0, 0.3, 'The share by which each level enlarges what is not a hitbox.'),
  promotions: z
    .array(z.strictObject({ fromLevel: whole(2, 99, "The weapon's level."), ...parts.partial().shape }))
    .max(4)
    .default([])
    .describe('From its level on, each replaces the parts that it names.'),
});

export type WeaponLook = Defined<typeof weaponLookSchema>;
export type Missile = Defined<typeof missileSchema>;
export type Flames = Defined<typeof flamesSchema>;
