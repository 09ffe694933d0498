// The numbers that play uses. `resolveStats` works them out from a build, so they are never saved.
import type { RuleId } from '../../content/perk-rules';
import type { MovementTuning } from '../../content/schemas/config/movement';
import type { Conversion } from '../../content/schemas/perk';
import type { RuleChange } from '../../content/schemas/rule-change';
import type { Trigger, TriggerRule } from '../../content/schemas/trigger';
import type { Arm } from '../../content/schemas/weapon';
import type { PlayerStat } from '../../content/stats';

export type PlayerStats = Record<PlayerStat, number>;

/** The sum for each rule. A switch is 0 or 1. */
export type Rules = Readonly<Record<RuleId, number>>;

export interface PerkId {
  kind: 'performers' | 'talents' | 'items' | 'boons' | 'house-rules';
  id: string;
}

/** The Performer, or a Talent, item or boon of theirs, with all its levels, copies or stacks together. */
export interface Perk extends PerkId {
  /** How many times over it counts. */
  share: number;
  /** The strength of a boon that it grants. A boon hands on its own and not its stacks, or one could feed itself. */
  boonStrength: number;
  /** Already multiplied. */
  modifiers: readonly { readonly stat: PlayerStat; readonly amount: number }[];
  rules: readonly RuleChange[];
  conversions: readonly Conversion[];
  triggers: readonly TriggerRule[];
}

export interface RuleSource {
  perk: PerkId;
  change: RuleChange;
}

/** One trigger rule of a perk, with its copies and luck worked in. */
export interface Proc {
  /** Names it in the state and in events, as in "items/red-nose/0". */
  key: string;
  perk: PerkId;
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
  list: readonly Proc[];
  byTrigger: Partial<Record<Trigger, readonly Proc[]>>;
}

/** A held weapon, or a strike, with every bonus applied. */
export interface WeaponStats {
  /** Once it has turned, this is its Showstopper. */
  weapon: Arm;
  /** Into `content.arms`: `weapon`, and what is credited with its damage. */
  arm: number;
  billed: number;
  level: number;
  damage: number;
  intervalSeconds: number;
  count: number;
  /** In u. For orbiters, the radius of the orbit. */
  range: number;
  /** From 0 to 1. */
  critChance: number;
  critMultiplier: number;
  sizeMultiplier: number;
  speedMultiplier: number;
  durationMultiplier: number;
  knockbackMultiplier: number;
  reachMultiplier: number;
  bounces: number;
  pierces: number;
  chains: number;
}

export interface Stats extends PlayerStats {
  /** In the order of the build's weapons. */
  weapons: readonly WeaponStats[];
  perks: readonly Perk[];
  procs: Procs;
  rules: Rules;
  /** The first perk that changes each rule. It gets the credit when the rule acts. */
  ruleSources: Partial<Record<RuleId, RuleSource>>;
  /** The tuning, under those rules. */
  movement: MovementTuning;
}
