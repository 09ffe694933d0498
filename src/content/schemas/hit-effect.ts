import { z } from 'zod';
import { amount, chance, type Defined, ref, whole } from '../fields';

const seconds = amount(0.1, 20, 'How long it lasts.');

/** A strike that a weapon, or another strike, sets off. It takes on that one's size and duration. */
export const followUpFields = {
  strike: ref('strikes', 'What is set off.'),
  damageShare: amount(0.01, 5, "Its damage, as a share of this one's."),
};

export const hitEffectSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('damage') }).describe('Hurts the enemy that was hit.'),
  z
    .strictObject({ type: z.literal('knockback'), speed: amount(0, 40, 'In u/s, for an enemy of mass 1.') })
    .describe('Shoves the enemy that was hit.'),
  z
    .strictObject({ type: z.literal('toss'), speed: amount(0, 40, 'In u/s, for an enemy of mass 1.') })
    .describe('Sends the enemy that was hit flying.'),
  z
    .strictObject({
      type: z.literal('topple'),
      damageShare: amount(0, 2, 'The share of the damage that each of them takes.'),
      throwSpeed: amount(3, 40, 'How hard they are thrown, in u/s for mass 1.'),
    })
    .describe('Brings down everybody who is piled up where it hit.'),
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
  z
    .strictObject({
      type: z.literal('burn'),
      damageShare: amount(0.01, 5, 'The share of the damage that it deals each second.'),
      seconds,
    })
    .describe('Sets every victim alight.'),
  z
    .strictObject({
      type: z.literal('slow'),
      share: amount(0.05, 0.95, 'The share of its speed that is lost.'),
      seconds,
    })
    .describe('Slows every victim.'),
  z
    .strictObject({ type: z.literal('stun'), seconds, chance: chance('For each victim.').default(1) })
    .describe('Victims stand still, and their touch is harmless.'),
  z
    .strictObject({ type: z.literal('strike'), ...followUpFields, chance: chance('For each hit.').default(1) })
    .describe('Sets off a strike where it hit.'),
]);

export type Effect = Defined<typeof hitEffectSchema>;
export type EffectOf<Type extends Effect['type']> = Extract<Effect, { type: Type }>;
