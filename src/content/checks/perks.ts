// Rules that are well formed, but could never fire or would do nothing.
import type { FieldPath, Report } from '../problem';
import { ENEMY_TRIGGERS, type TriggerRule } from '../schemas/trigger';
import type { ThingsOf } from './relationships';

export function checkPerks(thingsOf: ThingsOf): void {
  for (const { thing, report } of [...thingsOf('items'), ...thingsOf('talents'), ...thingsOf('boons')]) {
    if (thing.modifiers.length + thing.conversions.length + thing.triggers.length + thing.rules.length === 0) {
      report(['modifiers'], 'It does nothing. Give it a modifier, a rule, a conversion or a trigger.');
    }
    thing.triggers.forEach((rule, index) => checkRule(rule, ['triggers', index], report));
  }
  for (const { thing, report } of thingsOf('items')) {
    if (thing.stacking === 'unique' && (thing.maxCopies ?? 1) > 1)
      report(['maxCopies'], 'This has no effect: a unique item is found only once.', 'warning');
  }
  for (const { thing, report } of thingsOf('house-rules')) {
    thing.triggers.forEach((rule, index) => checkRule(rule, ['triggers', index], report));
  }
  for (const { thing, report } of thingsOf('performers')) {
    thing.passive?.triggers.forEach((rule, index) => checkRule(rule, ['passive', 'triggers', index], report));
  }
  for (const { thing: plan, report } of thingsOf('builds')) {
    plan.talents.forEach((id, index) => {
      const owner = thingsOf('talents').find(({ thing }) => thing.id === id)?.thing.performer ?? plan.performer;
      if (owner !== plan.performer) report(['talents', index], `"${id}" is offered only to "${owner}".`);
    });
  }
}

function checkRule(rule: TriggerRule, path: FieldPath, report: Report): void {
  const hasEnemy = ENEMY_TRIGGERS.some((trigger) => trigger === rule.on);
  rule.if.forEach(({ type }, index) => {
    if ((type === 'enemy' || type === 'enemy-beyond') && !hasEnemy) {
      report([...path, 'if', index], `"${rule.on}" has no enemy to ask about. Use ${ENEMY_TRIGGERS.join(', ')}.`);
    }
    if (type === 'fall' && rule.on !== 'land') report([...path, 'if', index], 'Only "land" has a fall to ask about.');
  });
  rule.do.forEach(({ type }, index) => {
    if (type === 'revive' && rule.on !== 'knockout') report([...path, 'do', index], 'Only a "knockout" can be undone.');
  });
  if (rule.grows === 'chance' && rule.chance === 1) report([...path, 'grows'], 'A chance of 1 cannot grow.');
  if (rule.grows === 'rate' && rule.every === 1 && rule.cooldownSeconds === 0) {
    report([...path, 'grows'], 'Its rate cannot grow without "every" or "cooldownSeconds".');
  }
}
