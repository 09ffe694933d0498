import { z } from 'zod';
import { amount, ref, whole } from '../fields';
import { RULE_IDS, type RuleId, RULES } from '../perk-rules';

export interface RuleChange {
  readonly type: RuleId;
  /** A switch has none. */
  readonly amount?: number;
  readonly flourish?: string;
  readonly sound?: string;
}

const feedback = {
  flourish: ref('flourishes', 'Played when it makes a difference.').optional(),
  sound: ref('sounds', 'Played when it makes a difference.').optional(),
};

function schemaOf(id: RuleId): z.ZodObject {
  const { says, form, min, max } = RULES[id];
  const sum = (form === 'whole' ? whole : amount)(
    min,
    max,
    'The N of the rule. All that are held add up, within this range.',
  );
  return z
    .strictObject({ type: z.literal(id), ...(form === 'switch' ? {} : { amount: sum }), ...feedback })
    .describe(says.replace('#', 'N').replace('±', '±N'));
}

const [first, ...rest] = RULE_IDS.map(schemaOf);

export const ruleChangeSchema = z.discriminatedUnion('type', [first, ...rest]) as unknown as z.ZodType<RuleChange>;
