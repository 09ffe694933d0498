// Which parts of a perk are a price and not a gift, as cards mark them and bots weigh them.
import type { Content } from './catalog';
import { RULES } from './perk-rules';
import type { RuleChange } from './schemas/rule-change';
import type { Outcome, TriggerRule } from './schemas/trigger';

export function isCostlyChange({ type, amount = 1 }: RuleChange): boolean {
  return amount * RULES[type].worth < 0;
}

export function isCostlyTrigger(content: Content, rule: TriggerRule): boolean {
  return rule.do.every((outcome) => isCost(content, outcome));
}

function isCost({ boons }: Content, outcome: Outcome): boolean {
  if (outcome.type === 'tickets') return outcome.amount < 0;
  if (outcome.type !== 'boon') return outcome.type === 'bleed';
  const { modifiers, rules, conversions, triggers } = boons.get(outcome.boon);
  const isPlain = conversions.length + triggers.length === 0;
  return isPlain && modifiers.every(({ amount }) => amount < 0) && rules.every(isCostlyChange);
}
