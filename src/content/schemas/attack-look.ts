import { z } from 'zod';
import { amount, colour, type Defined, id, ref } from '../fields';
import { strokeSchema } from './flourish';
import { missileSchema } from './weapon-look';

/** What an enemy's attack adds to its mark on the floor. */
export const attackLookSchema = z.strictObject({
  id,
  colour: colour('For the parts that have none of their own.'),
  sourceHeightShare: amount(0, 1.5, "Throws, beams and cries start at this share of the attacker's height."),
  thrown: missileSchema
    .extend({
      radiusShare: amount(0.02, 1, "Its radius, as a share of the mark's reach."),
      arcHeight: amount(0, 30, 'In u.'),
    })
    .optional()
    .describe('Flies from the attacker to the mark, arriving as the windup ends.'),
  gathering: ref('flourishes', "Repeats at the source through the windup, at the attacker's radius.").optional(),
  beam: z
    .array(strokeSchema)
    .max(4)
    .default([])
    .describe('Reaches from the source down the length of the mark while it hurts, or follows a sweep.'),
  cry: ref('flourishes', "Repeats at the source while it hurts, aimed along the mark, at the mark's reach.").optional(),
  landing: ref('flourishes', "Played once at the mark's origin, at the scale of its reach.").optional(),
  debris: ref('flourishes', 'Played here and there inside the mark as it lands.').optional(),
  wake: ref('flourishes', 'Repeats all along the band of a blow that travels.').optional(),
  lingering: ref('flourishes', 'Repeats here and there inside the mark for as long as it hurts.').optional(),
});

export type AttackLook = Defined<typeof attackLookSchema>;
