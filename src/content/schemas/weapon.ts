// Weapons, Showstoppers and strikes are all arms: a targeting rule, a delivery and a list of effects.
import { z } from 'zod';
import { amount, type Defined, identity, offering, owner, paintedIdentity, ref, whole } from '../fields';
import { WEAPON_STAT_IDS } from '../stats';
import { wouldChange } from '../weapon-needs';
import { deliverySchema } from './delivery';
import { followUpFields, hitEffectSchema } from './hit-effect';

export const TARGETING_RULES = [
  'nearest',
  'random',
  'around',
  'camera',
  'flanks',
  'running',
  'trail',
  'victim',
] as const;

const targetingSchema = z.strictObject({
  rule: z
    .enum(TARGETING_RULES)
    .describe(
      'nearest, random: one enemy in range and in sight. around: all sides. camera: the way the camera looks. ' +
        'flanks: square to that. running: the way the Performer faces. trail: behind a Performer who is moving. ' +
        'victim: the enemy that set off a strike, or else the nearest.',
    ),
  range: amount(0.5, 60, 'How far it reaches, in u.'),
});

const damage = whole(1, 10_000, 'Damage of one hit.');
const intervalSeconds = amount(0.05, 30, 'Time between volleys.');

const armFields = {
  count: whole(1, 16, 'How many at once.'),
  targeting: targetingSchema,
  delivery: deliverySchema,
  effects: z.array(hitEffectSchema).min(1).max(9).describe('What a hit does, in order.'),
  supports: z
    .array(offering((arm) => WEAPON_STAT_IDS.filter((stat) => wouldChange(stat, arm)), z.enum(WEAPON_STAT_IDS)))
    .max(WEAPON_STAT_IDS.length)
    .describe('The stats that change it. Only these can be upgraded.'),
  look: ref('weapon-looks', 'Its shot, trail and impact.'),
  fireSound: ref('sounds', 'Played when it fires.').optional(),
  hitSound: ref('sounds', 'Played when it hits.').optional(),
  blastSound: ref('sounds', 'Played when a swing lands, and when a splash, burst or decoy goes off.').optional(),
  springSound: ref('sounds', 'Played when a catapult throws, and when somebody becomes a fan.').optional(),
};

const escort = z.strictObject(followUpFields).optional().describe('A strike that goes out with every volley.');
/** In the order in which forms show them. */
const heldFields = { damage, intervalSeconds, ...armFields, escort };

export const strikeSchema = z.strictObject({ ...identity, damage, ...armFields });

export const weaponSchema = z.strictObject({ ...paintedIdentity, ...heldFields });

export const showstopperSchema = z.strictObject({
  ...paintedIdentity,
  weapon: owner('weapons', 'The weapon that turns into it, at its top level. Its upgrades carry over.'),
  talent: owner('talents', 'The partner Talent, at any level.'),
  ...heldFields,
});

export type Strike = Defined<typeof strikeSchema>;
export type Weapon = Defined<typeof weaponSchema>;
export type Showstopper = Defined<typeof showstopperSchema>;
/** What all three have. */
export type Arm = Strike & Partial<Pick<Weapon, 'intervalSeconds' | 'escort' | 'iconColours'>>;
