import { z } from 'zod';
import { type Defined, identity } from '../fields';

export const houseRuleSchema = z.strictObject({
  ...identity,
});

export type HouseRule = Defined<typeof houseRuleSchema>;
