// A proc is one trigger rule of something that the Performer has, with its copies and luck worked in.
import type { Content } from '../../content/catalog';
import type { ProgressionTuning } from '../../content/schemas/config/progression';
import type { Trigger, TriggerRule } from '../../content/schemas/trigger';
import { ticksOf } from '../../core/time';
import type { Perk } from '../stats/perks';

export interface Proc {
  /** Names it in the state and in events, as in "items/red-nose/0". */
  key: string;
  /** The id of the item, Talent, Performer or boon. */
  owner: string;
  rule: TriggerRule;
  /** Multiplies the amounts of its outcomes. */
  strength: number;
  /** Stands in for `strength` when the outcome is a boon. */
  boonStrength: number;
  every: number;
  chance: number;
  cooldownTicks: number;
  /** Undefined for no limit. */
  uses: number | undefined;
}

export interface Procs {
  list: Proc[];
  byTrigger: Partial<Record<Trigger, Proc[]>>;
}

export function resolveProcs(perks: readonly Perk[], luck: number, tuning: ProgressionTuning): Procs {
  const fortune = Math.max(0.1, 1 + luck * tuning.procChancePerLuck);
  const list = perks.flatMap(({ kind, id, triggers, share, boonStrength }) =>
    triggers.map((rule, index): Proc => {
      const growth = (of: TriggerRule['grows']): number => (rule.grows === of ? share : 1);
      const growsInStrength = rule.grows === 'strength' && rule.uses === undefined;
      return {
        key: `${kind}/${id}/${index}`,
        owner: id,
        rule,
        strength: growsInStrength ? share : 1,
        boonStrength: growsInStrength ? boonStrength : 1,
        every: Math.max(1, Math.round(rule.every / growth('rate'))),
        chance: rule.chance === 1 ? 1 : Math.min(1, rule.chance * growth('chance') * fortune),
        cooldownTicks: ticksOf(rule.cooldownSeconds / growth('rate')),
        uses: rule.uses && Math.floor(rule.uses * share),
      };
    }),
  );
  const byTrigger: Procs['byTrigger'] = {};
  for (const proc of list) (byTrigger[proc.rule.on] ??= []).push(proc);
  return { list, byTrigger };
}

/** Enemies toughen all run long and a strike has no upgrades, so it grows with the Performer's level. */
export function strikePower({ strength }: Proc, level: number, tuning: ProgressionTuning): number {
  return strength * (1 + (level - 1) * tuning.strikeGrowthPerLevel);
}

/** The rule that a `proc-fired` event names, even if its boon has ended since. */
export function ruleOfKey(content: Content, key: string): TriggerRule {
  const [kind, id, index] = key.split('/') as [Perk['kind'], string, string];
  const triggers =
    kind === 'performers' ? content.performers.get(id).passive!.triggers : content[kind].get(id).triggers;
  return triggers[Number(index)];
}
