import type { Content } from '../../content/catalog';
import type { ProgressionTuning } from '../../content/schemas/config/progression';
import type { Trigger, TriggerRule } from '../../content/schemas/trigger';
import { PLAYER_STATS } from '../../content/stats';
import { ticksOf } from '../../core/time';
import type { Build } from '../state/build';
import type { Perk, Proc, Procs } from '../state/stats';
import { scaleAmount, stackedShare } from './formulas';

type Definition = Pick<Perk, 'id' | 'modifiers'> & Partial<Pick<Perk, 'rules' | 'conversions' | 'triggers'>>;

/** Each of `shares` is rounded by itself, so that a level of a Talent gives what its card said. */
function perkOf(kind: Perk['kind'], definition: Definition, shares: readonly number[]): Perk {
  const { id, rules = [], triggers = [], conversions = [] } = definition;
  const modifiers = definition.modifiers.map(({ stat, amount }) => ({
    stat,
    amount: shares.reduce((sum, share) => sum + scaleAmount(amount, share, PLAYER_STATS[stat]), 0),
  }));
  const share = shares.reduce((sum, each) => sum + each);
  return { kind, id, share, boonStrength: share, modifiers, rules, conversions, triggers };
}

export function listPerks(content: Content, performerId: string, build: Build): Perk[] {
  const { rarities, diminishingShare } = content.config.progression;
  const { passive, ...performer } = content.performers.get(performerId);
  const perks = [perkOf('performers', { ...passive, ...performer }, [1])];
  for (const id of new Set(build.talents.map((picked) => picked.id))) {
    const levels = build.talents.filter((picked) => picked.id === id);
    const shares = levels.map(({ rarity }) => rarities[rarity].valueMultiplier);
    perks.push(perkOf('talents', content.talents.get(id), shares));
  }
  const copiesById = new Map<string, number>();
  for (const id of build.items) copiesById.set(id, (copiesById.get(id) ?? 0) + 1);
  for (const [id, copies] of copiesById) {
    const item = content.items.get(id);
    perks.push(perkOf('items', item, [stackedShare(item.stacking, copies, diminishingShare)]));
  }
  for (const { id, stacks, strength } of build.boons) {
    perks.push({ ...perkOf('boons', content.boons.get(id), [stacks * strength]), boonStrength: strength });
  }
  for (const id of build.houseRules) perks.push(perkOf('house-rules', content['house-rules'].get(id), [1]));
  return perks;
}

export function resolveProcs(perks: readonly Perk[], luck: number, tuning: ProgressionTuning): Procs {
  const fortune = Math.max(0.1, 1 + luck * tuning.procChancePerLuck);
  const list = perks.flatMap(({ kind, id, triggers, share, boonStrength }) =>
    triggers.map((rule, index): Proc => {
      const growth = (of: TriggerRule['grows']): number => (rule.grows === of ? share : 1);
      const growsInStrength = rule.grows === 'strength' && rule.uses === undefined;
      return {
        key: `${kind}/${id}/${index}`,
        perk: { kind, id },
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
  const byTrigger: Partial<Record<Trigger, Proc[]>> = {};
  for (const proc of list) (byTrigger[proc.rule.on] ??= []).push(proc);
  return { list, byTrigger };
}

/** Enemies toughen all run long and a strike has no upgrades, so it grows with the Performer's level. */
export function strikePower({ strength }: Proc, level: number, tuning: ProgressionTuning): number {
  return strength * (1 + (level - 1) * tuning.strikeGrowthPerLevel);
}
