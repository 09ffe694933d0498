import { z } from 'zod';
import { amount, type Defined, identity, ref, whole } from '../fields';
import { WEAPON_STAT_IDS } from '../stats';

const targetingSchema = z.strictObject({
  rule: z
    .enum(['nearest', 'around'])
    .describe(
      'nearest: aims at one enemy in range and in sight. around: works on all sides, once anything is in range.',
    ),
  range: amount(0.5, 60, 'How far it reaches, in u.'),
});

const deliverySchema = z.discriminatedUnion('type', [
  z
    .strictObject({
      type: z.literal('shot'),
      speed: amount(1, 120, 'Flight speed, in u/s.'),
      radius: amount(0.05, 3, 'Radius of a shot, in u.'),
      lifeSeconds: amount(0.1, 10, 'How long a shot flies.'),
      spreadDegrees: amount(0, 90, 'The angle between neighbouring shots of one volley.'),
      pierce: whole(0, 10, 'How many enemies a shot passes through.').default(0),
      bounces: whole(0, 10, 'How often a shot ricochets to a new enemy or off a wall.').default(0),
      bounceRange: amount(0, 30, 'How far a ricochet looks for its next enemy, in u.').default(8),
    })
    .describe('Flies straight.'),
  z
    .strictObject({
      type: z.literal('lob'),
      speed: amount(1, 120, 'Speed over the ground, in u/s.'),
      radius: amount(0.05, 3, 'Radius of a shell, in u.'),
      gravity: amount(1, 120, 'Pull on a shell, in u/s each second. More gives a higher arc.'),
      scatter: amount(0, 10, 'How far from the target further shells land, in u.'),
    })
    .describe('Arcs to the target and bursts on whatever it meets.'),
  z.strictObject({ type: z.literal('beam') }).describe('Strikes at once; each further beam takes another target.'),
  z
    .strictObject({
      type: z.literal('orbit'),
      radius: amount(0.1, 4, 'Radius of each orbiter, in u. The range is the radius of the orbit.'),
      turnsPerSecond: amount(0.05, 4, 'How fast they circle.'),
      auraShare: amount(0, 1, 'The share of the damage dealt to everything inside the orbit.'),
    })
    .describe('Circles the Performer. The interval counts for each enemy separately.'),
]);

const effectSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('damage') }).describe('Hurts the enemy that was hit.'),
  z
    .strictObject({ type: z.literal('knockback'), speed: amount(0, 40, 'In u/s, for an enemy of mass 1.') })
    .describe('Shoves the enemy that was hit.'),
  z
    .strictObject({
      type: z.literal('splash'),
      radius: amount(0.2, 15, 'In u.'),
      damageShare: amount(0, 2, 'The share of the damage that the others take.'),
      throwSpeed: amount(0, 40, 'How hard bodies are thrown, in u/s for mass 1.'),
    })
    .describe('Hurts and throws the others nearby.'),
  z
    .strictObject({
      type: z.literal('chain'),
      jumps: whole(0, 12, 'How many further victims.'),
      range: amount(0.5, 30, 'The longest jump, in u.'),
      falloff: amount(0.1, 1, 'Each jump multiplies the damage by this.'),
    })
    .describe('Jumps from victim to victim.'),
]);

export const weaponSchema = z.strictObject({
  ...identity,
  damage: whole(1, 10_000, 'Damage of one hit.'),
  intervalSeconds: amount(0.05, 30, 'Time between volleys.'),
  count: whole(1, 12, 'Shots, beams or orbiters at once.'),
  targeting: targetingSchema,
  delivery: deliverySchema,
  effects: z.array(effectSchema).min(1).max(6).describe('What a hit does, in order.'),
  supports: z.array(z.enum(WEAPON_STAT_IDS)).describe('The stats that change this weapon and can be upgraded.'),
  look: ref('weapon-looks', 'Its shot, trail and impact.'),
  fireSound: ref('sounds', 'Played when it fires.'),
  hitSound: ref('sounds', 'Played when it hits.'),
});

export type Weapon = Defined<typeof weaponSchema>;
export type Delivery = Weapon['delivery'];
export type Effect = Weapon['effects'][number];
export type DeliveryOf<Type extends Delivery['type']> = Extract<Delivery, { type: Type }>;
