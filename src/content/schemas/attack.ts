import { z } from 'zod';
import { amount, type Defined, ref, text, whole } from '../fields';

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
});

/** What an attack puts on the floor, and what that does. */
export const blowSchema = z.strictObject({
  name: text(40, 'Shown as the cause of a defeat.'),
  origin: z.enum(['self', 'target']).describe('Whether the hitbox lies at the attacker or under the Performer.'),
  leadSeconds: amount(0, 3, 'It is aimed at where the Performer will be after running on for this long.').default(0),
  offset: amount(-40, 40, 'The hitbox lies this far along the aim from its origin, in u.').default(0),
  hitbox: hitboxSchema.describe('What is marked on the floor.'),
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
  endsAttacker: z.boolean().default(false).describe('The attacker is gone once it lands, and drops nothing.'),
});

export type Blow = Defined<typeof blowSchema>;
export type Attack = Defined<typeof attackSchema>;
