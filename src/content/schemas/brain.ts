import { z } from 'zod';
import { amount, type Defined, onlyWhen, ref, text, type Unchecked, whole } from '../fields';
import { attackSchema, blowSchema } from './attack';
import { carriesSchema, shapeName } from './load';

/** In one phase. */
export const MAX_ATTACKS = 12;

/** What goes on whatever the brain is thinking. A kind of enemy has its own, and an affix adds more. */
export const traitsSchema = z.strictObject({
  shieldRadius: amount(0, 20, 'It shields other enemies this near, in u.').default(0),
  mendsSharePerSecond: amount(0, 1, 'Left unhit for a moment, it heals this share of its health a second.').default(0),
  habit: blowSchema
    .extend({
      everySeconds: amount(0.3, 60, 'How often.'),
      range: amount(0.5, 60, 'Only this near the Performer, in u.'),
    })
    .optional()
    .describe('A blow that it repeats without stopping for it.'),
  farewell: blowSchema.optional().describe('A blow that is marked as it dies.'),
});

const phaseSchema = z.strictObject({
  fromHealthShare: amount(0.01, 1, 'The phase begins at this share of its health.'),
  opening: z
    .strictObject({
      title: text(40, "Announced, and shown under a Headliner's bar."),
      seconds: amount(0.2, 8, 'How long it poses, shielded, before it fights.'),
      flourish: ref('flourishes', 'Played at its feet, at the scale of its radius.'),
      sound: ref('sounds', 'Its cry.'),
    })
    .optional()
    .describe("The first phase's is its entrance."),
  speedMultiplier: amount(0.2, 3, 'On its speed, as the phase begins.').default(1),
  shape: shapeName('The shape of its load, unless an attack names another.'),
  attacks: z.array(attackSchema).min(1).max(MAX_ATTACKS).describe('Used in turn.'),
});

const canLoseSight = (brain: Unchecked): boolean => !brain.isRelentless;

export const brainSchema = traitsSchema.extend({
  sightRange: onlyWhen(canLoseSight, amount(1, 500, 'It notices a Performer in sight this near, in u.')),
  memorySeconds: onlyWhen(canLoseSight, amount(0, 3600, 'How long it hunts a Performer that it has lost.')),
  isRelentless: z.boolean().default(false).describe('It always knows where the Performer is.'),
  patrolRadius: amount(0, 40, 'How far it strolls from its post while idle, in u. 0 stands still.').default(0),
  hoverHeight: amount(0, 8, 'It floats this high, in u, and sinks to the floor after each attack.').default(0),
  springHeight: amount(0, 12, 'A Performer who runs into it is thrown this high, in u.').default(0),
  carries: carriesSchema
    .optional()
    .describe('Builds it from the live crowd. A hit on any of its bodies hurts it, and they fall off as it is hurt.'),
  mostAtOnce: whole(1, 200, 'No more are sent or summoned while this many are about, not counting guards.').default(
    200,
  ),
  flees: z
    .strictObject({
      belowHealthShare: amount(0.01, 1, 'It runs at this share of its health.'),
      recoverSeconds: amount(0.5, 30, 'How long it hides and heals. After that, a thief is gone with its loot.'),
      healShare: amount(0, 1, 'The share of its health that it regains.'),
      cooldownSeconds: amount(0, 300, 'How long before it can flee again.'),
    })
    .optional()
    .describe('Makes it a coward.'),
  phases: z
    .array(phaseSchema)
    .min(1)
    .max(6)
    .describe("Each has its own attacks. A Headliner also takes the next of its model's looks."),
});

export type Traits = Defined<typeof traitsSchema>;
export type BrainPhase = Defined<typeof phaseSchema>;
export type BrainDefinition = Defined<typeof brainSchema>;
