// From perks to the rules that they change.
import { factorOf, RULE_IDS, RULES } from '../../content/perk-rules';
import type { MovementTuning } from '../../content/schemas/config/movement';
import type { RuleChange } from '../../content/schemas/rule-change';
import { clamp, floorExactly } from '../../core/maths';
import type { Perk, Rules, Stats } from '../state/stats';

const NO_RULES = Object.fromEntries(RULE_IDS.map((id) => [id, 0])) as Rules;

/** What a change comes to for a perk that counts `share` times. */
export function amountOfRule({ type, amount = 1 }: RuleChange, share: number): number {
  const { form, min, max } = RULES[type];
  if (form === 'switch') return 1;
  const scaled = amount * share;
  return clamp(form === 'whole' ? Math.sign(scaled) * floorExactly(Math.abs(scaled)) : scaled, min, max);
}

export function resolveRules(perks: readonly Perk[]): Pick<Stats, 'rules' | 'ruleSources'> {
  const rules = { ...NO_RULES };
  const ruleSources: Stats['ruleSources'] = {};
  for (const { kind, id, share, rules: changes } of perks) {
    for (const change of changes) {
      rules[change.type] += amountOfRule(change, share);
      ruleSources[change.type] ??= { perk: { kind, id }, change };
    }
  }
  for (const {
    change: { type },
  } of Object.values(ruleSources))
    rules[type] = clamp(rules[type], RULES[type].min, RULES[type].max);
  return { rules, ruleSources };
}

/** A jump leaves the ground as fast under any gravity, so less of it carries the jump higher. */
export function movementUnder(
  tuning: MovementTuning,
  { gravity, slideFriction, kickRest, stride }: Rules,
): MovementTuning {
  if (gravity === 0 && slideFriction === 0 && kickRest === 0 && stride === 0) return tuning;
  const { slide } = tuning;
  return {
    ...tuning,
    gravity: tuning.gravity * factorOf(gravity),
    jumpHeight: tuning.jumpHeight / factorOf(gravity),
    stepHeight: tuning.stepHeight + stride,
    slide: {
      ...slide,
      friction: slide.friction * factorOf(slideFriction),
      kickRestSeconds: slide.kickRestSeconds * factorOf(kickRest),
    },
  };
}
