import { z } from 'zod';
import { amount, id, identity, owner } from '../fields';
import { weaponModifierSchema } from './modifier';

export const upgradeSchema = z.strictObject({
  id,
  name: identity.name,
  blurb: identity.blurb,
  weapon: owner('weapons', 'The weapon that it improves.'),
  weight: amount(0.01, 100, "How often it is offered, against the weapon's other upgrades.").default(1),
  modifiers: z.array(weaponModifierSchema).min(1).max(4).describe('The gains at common rarity.'),
});
