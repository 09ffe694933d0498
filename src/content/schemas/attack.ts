import { z } from 'zod';
import { amount, type Defined, ref, text, whole } from '../fields';
import { shapeName, throwsSchema } from './load';

const hitboxSchema = z.discriminatedUnion('shape', [
  z.strictObject({
    shape: z.literal('circle'),
    radius: amount(0.3, 40, 'In u.'),
    holeRadius: amount(0, 30, 'It is safe this near the middle, in u.').default(0),
  }),
  z.strictObject({
    shape: z.literal('lane'),
    length: amount(1, 60, 'Forward from its origin, in u.'),
    width: amount(0.3, 20, 'In u.'),
  }),
  z.strictObject({
    shape: z.literal('cone'),
    radius: amount(1, 40, 'In u.'),
    arcDegrees: amount(5, 340, 'The whole opening.'),
  }),
]);

const travelSchema = z.strictObject({
  way: z
    .enum(['outward', 'inward', 'leftward', 'rightward'])
    .describe('Outward makes a wave, or a charge down a lane. Leftward and rightward make a sweep.'),
  thickness: amount(0.3, 10, 'Of the band, in u.'),
});

const copiesSchema = z.strictObject({
  count: whole(2, 12, 'How many at once.'),
  turnDegrees: amount(0, 180, 'Between one and the next: a fan or, with an offset, a ring.').default(0),
  apart: amount(0, 30, 'Sideways between one and the next, in u: a row.').default(0),
});

const volleySchema = z.strictObject({
  count: whole(2, 12, 'How many beats.'),
  gapSeconds: amount(0.1, 6, 'Between one beat and the next.'),
  isAimedAfresh: z
    .boolean()
    .default(false)
    .describe('Each beat is aimed at the Performer. If not, the first aim holds.'),
  turnDegrees: amount(-180, 180, 'Each beat is turned this much further to the left.').default(0),
  advance: amount(-20, 20, 'Each beat lies this much further along the aim, in u.').default(0),
  sidestep: amount(-20, 20, 'Each beat lies this much further to the left, in u.').default(0),
  hopReach: amount(
    0,
    12,
    'Each beat hops up to this far, in u, to an enemy nearer the Performer. With none there, it ends.',
  ).default(0),
});

/** What an attack puts on the floor, and what that does. */
export const blowSchema = z.strictObject({
  name: text(40, 'Shown as the cause of a defeat.'),
  origin: z.enum(['self', 'target']).describe('Whether the hitbox lies at the attacker or under the Performer.'),
  leadSeconds: amount(0, 3, 'It is aimed at where the Performer will be after running on for this long.').default(0),
  offset: amount(-40, 40, 'The hitbox lies this far along the aim from its origin, in u.').default(0),
  hitbox: hitboxSchema.describe('What is marked on the floor.'),
  fitsLoad: z
    .boolean()
    .default(false)
    .describe("Its radius, or a lane's width, and the gaps between copies shrink with the attacker's load."),
  height: amount(0.3, 10, 'It hurts only this far above the floor, in u, so that it can be jumped.').optional(),
  travel: travelSchema.optional().describe('Only a band hurts, which crosses the hitbox in the active time.'),
  copies: copiesSchema.optional().describe('Several hitboxes, side by side.'),
  volley: volleySchema.optional().describe('Several beats, one after another. Each has a full windup.'),
  damage: amount(0, 1000, 'Before armour. However many hitboxes it has, it hits once.'),
  windupSeconds: amount(0.2, 6, 'How long the floor is marked before it hurts.'),
  activeSeconds: amount(0.05, 6, 'How long it hurts.'),
  lingerSeconds: amount(0, 20, 'It goes on hurting for this much longer, while the attacker moves on.').default(0),
  summons: z
    .strictObject({ enemy: ref('enemies', 'Who.'), count: whole(1, 40, 'How many, for each hitbox.') })
    .optional()
    .describe('Enemies that come up where it lands.'),
  throws: throwsSchema.optional().describe('Members of the crowd that fly to it, and fight on from there.'),
  drivesCrowd: z
    .strictObject({
      way: z.enum(['along', 'inward', 'outward']).describe('Along its aim, or toward or away from its origin.'),
      speed: amount(1, 24, 'In u/s.'),
    })
    .optional()
    .describe('The crowd in the hitbox halts through the windup, and runs for as long as it hurts.'),
  flings: z
    .strictObject({
      speed: amount(-28, 28, 'Away from the attacker, in u/s. Below 0 it pulls.'),
      height: amount(0.2, 8, 'In u.'),
    })
    .optional()
    .describe('A hit throws the Performer through the air.'),
  flattensCrowd: z.boolean().default(false).describe('As it lands, it kills those in the hitbox who have no brain.'),
  look: ref('attack-looks', 'What is seen besides its mark.').optional(),
  sound: ref('sounds', 'Played when it lands.'),
});

/** A blow that a brain chooses, and that takes its whole attention. */
export const attackSchema = blowSchema.extend({
  range: amount(0.5, 60, 'It starts when the Performer is this near, in u.'),
  recoverySeconds: amount(0.1, 8, 'The pause to punish.'),
  dashSpeed: amount(0, 24, 'The attacker runs forward at this speed while it is active, in u/s.').default(0),
  leapHeight: amount(0, 30, 'The attacker leaps this high, in u, and lands on the mark as the windup ends.').default(0),
  stealsShare: amount(0, 1, "A hit takes this share of the Performer's Tickets. A coward runs off with them.").default(
    0,
  ),
  gesture: z
    .enum(['plain', 'lob', 'cone'])
    .optional()
    .describe("Which pair of its model's attack clips plays. Left out, the one that suits the hitbox."),
  windupShape: shapeName("The shape of the attacker's load through the windup."),
  strikeShape: shapeName('Its shape while the attack is active.'),
  recoveryShape: shapeName('Its shape through the recovery.'),
  endsAttacker: z.boolean().default(false).describe('The attacker is gone once it lands, and drops nothing.'),
});

export type Blow = Defined<typeof blowSchema>;
export type Attack = Defined<typeof attackSchema>;
