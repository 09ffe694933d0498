import { z } from 'zod';
import { amount, type Defined, ref, text } from '../fields';

const hitboxSchema = z.discriminatedUnion('shape', [
  z.strictObject({ shape: z.literal('circle'), radius: amount(0.3, 30, 'In u.') }),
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

const attackSchema = z.strictObject({
  name: text(40, 'Shown as the cause of a defeat.'),
  range: amount(0.5, 60, 'It starts when the Performer is this near, in u.'),
  origin: z.enum(['self', 'target']).describe('Whether the hitbox lies at the attacker or under the Performer.'),
  hitbox: hitboxSchema,
  damage: amount(0, 1000, 'Before armour.'),
  windupSeconds: amount(0.2, 6, 'How long the floor is marked before it hurts.'),
  activeSeconds: amount(0.05, 4, 'How long it hurts.'),
  recoverySeconds: amount(0.1, 8, 'The pause to punish.'),
  dashSpeed: amount(0, 24, 'The attacker runs forward at this speed while it is active, in u/s.').default(0),
  look: ref('attack-looks', 'What is seen besides its mark.').optional(),
  sound: ref('sounds', 'Played when it lands.'),
});

export const brainSchema = z.strictObject({
  sightRange: amount(1, 500, 'It notices a Performer in sight this near, in u.'),
  memorySeconds: amount(0, 3600, 'How long it hunts a Performer that it has lost.'),
  isRelentless: z.boolean().default(false).describe('It always knows where the Performer is.'),
  patrolRadius: amount(0, 40, 'How far it strolls from its post while idle, in u. 0 stands still.').default(0),
  flees: z
    .strictObject({
      belowHealthShare: amount(0.01, 1, 'It runs at this share of its health.'),
      recoverSeconds: amount(0.5, 30, 'How long it hides and heals.'),
      healShare: amount(0, 1, 'The share of its health that it regains.'),
      cooldownSeconds: amount(0, 300, 'How long before it can flee again.'),
    })
    .optional()
    .describe('Makes it a coward.'),
  phases: z
    .array(
      z.strictObject({
        fromHealthShare: amount(0.01, 1, 'The phase begins at this share of its health.'),
        attacks: z.array(attackSchema).min(1).max(12).describe('Used in turn.'),
      }),
    )
    .min(1)
    .max(6),
});

export type BrainDefinition = Defined<typeof brainSchema>;
export type Attack = Defined<typeof attackSchema>;
