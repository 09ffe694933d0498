import { z } from 'zod';
import { amount, type Defined } from '../fields';
import { PLAYER_STAT_IDS } from '../stats';
import { playerModifierSchema } from './modifier';
import { ruleChangeSchema } from './rule-change';
import { triggerRuleSchema } from './trigger';

const conversionSchema = playerModifierSchema.extend({
  per: amount(0.1, 1000, 'The amount is given for each so many points of the other stat.'),
  of: z.enum(PLAYER_STAT_IDS).describe('The other stat, as it stands before any conversion.'),
});

/** What a passive, a Talent, an item and a boon can each do beyond adding to stats. */
export const powers = {
  rules: z.array(ruleChangeSchema).max(4).default([]).describe('The rules of play that it changes.'),
  conversions: z.array(conversionSchema).max(2).default([]).describe('Stats that grow with other stats.'),
  triggers: z.array(triggerRuleSchema).max(4).default([]).describe('What it does when something happens.'),
};

export type Conversion = Defined<typeof conversionSchema>;
