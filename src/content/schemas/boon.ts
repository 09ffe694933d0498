import { z } from 'zod';
import { amount, identity, whole } from '../fields';
import { playerModifierSchema } from './modifier';
import { powers } from './perk';

/** More than a run can gather, so it stands for no limit. */
export const MAX_BOON_STACKS = 999;

/** A change to the Performer that is granted in play, by a Sideshow or a trigger. */
export const boonSchema = z.strictObject({
  ...identity,
  seconds: amount(0.1, 600, 'How long it lasts after its last grant, in s. Leave it out for the whole run.').optional(),
  maxStacks: whole(1, MAX_BOON_STACKS, 'Each grant adds a stack, up to this many.').default(1),
  modifiers: z.array(playerModifierSchema).max(4).default([]).describe('What each stack gives.'),
  ...powers,
});
