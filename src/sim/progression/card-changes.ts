// What a card really does, in numbers. Cards show it, and a card that gains nothing is not offered.
import { factorOf, RULE_IDS, type RuleId } from '../../content/perk-rules';
import { isSharedStat, PLAYER_STAT_IDS, type PlayerStat, type WeaponStat } from '../../content/stats';
import { secondsOf } from '../../core/time';
import { buildWith } from '../rules/build';
import type { Card } from '../state/build';
import type { PlayerView } from '../state/player';
import type { PerkId, Proc, Stats, WeaponStats } from '../state/stats';
import type { WorldView } from '../state/world';
import { gainWithCarry } from '../stats/formulas';
import { resolveStats } from '../stats/resolve';

export type ProcFigure = 'uses' | 'strength' | 'chance' | 'every' | 'cooldownSeconds';

export type Change = (
  | { of: 'weapon'; figure: WeaponStat }
  | { of: 'player'; figure: PlayerStat }
  | { of: 'proc'; figure: ProcFigure }
  | { of: 'rule'; figure: RuleId }
  | { of: 'supplies'; figure: 'health' | 'tickets' }
) & {
  /** Null for what is new. */
  before: number | null;
  after: number;
  /** False for a downside. */
  isGain: boolean;
};

/** Each weapon stat as play uses it, after every bonus, floor and cap. More is always better. */
const WEAPON_FIGURES: Record<WeaponStat, (stats: WeaponStats) => number> = {
  damage: (stats) => stats.damage,
  count: (stats) => stats.count,
  attackSpeed: (stats) => 1 / stats.intervalSeconds,
  bounce: (stats) => stats.bounces,
  chain: (stats) => stats.chains,
  pierce: (stats) => stats.pierces,
  size: (stats) => stats.sizeMultiplier * 100,
  reach: (stats) => stats.reachMultiplier * 100,
  critChance: (stats) => stats.critChance * 100,
  critDamage: (stats) => stats.critMultiplier * 100,
  projectileSpeed: (stats) => stats.speedMultiplier * 100,
  duration: (stats) => stats.durationMultiplier * 100,
  knockback: (stats) => stats.knockbackMultiplier * 100,
};

const HEADLINE_STATS = ['damage', 'attackSpeed', 'count'] as const;

export function weaponFigure(stats: WeaponStats, stat: WeaponStat): number {
  return WEAPON_FIGURES[stat](stats);
}

function isChanged(before: WeaponStats, after: WeaponStats, stat: WeaponStat): boolean {
  if (stat === 'critDamage' && after.critChance === 0) return false;
  return weaponFigure(before, stat) !== weaponFigure(after, stat);
}

function weaponChanges(before: WeaponStats, after: WeaponStats): Change[] {
  return (Object.keys(WEAPON_FIGURES) as WeaponStat[])
    .filter((stat) => isChanged(before, after, stat))
    .map((figure) => ({ of: 'weapon', figure, ...rise(weaponFigure(before, figure), weaponFigure(after, figure)) }));
}

export function statChanges(before: Stats, after: Stats, stats: readonly PlayerStat[]): Change[] {
  return stats
    .filter((stat) => before[stat] !== after[stat])
    .map((figure) => ({ of: 'player', figure, ...rise(before[figure], after[figure]) }));
}

/** A stat that works through weapons counts only if one of those held is changed by it. */
export function feltStatChanges(before: Stats, after: Stats): Change[] {
  const isFelt = (stat: PlayerStat): boolean =>
    !(isSharedStat(stat) || stat === 'damage') ||
    before.weapons.some((weapon, slot) => isChanged(weapon, after.weapons[slot], stat));
  return statChanges(before, after, PLAYER_STAT_IDS.filter(isFelt));
}

export function procsOf({ procs }: Stats, { kind, id }: PerkId): Proc[] {
  return procs.list.filter(({ perk }) => perk.kind === kind && perk.id === id);
}

function growthOf({ rule, strength, chance, every, cooldownTicks, uses }: Proc): [figure: ProcFigure, value: number] {
  if (uses !== undefined) return ['uses', uses];
  if (rule.grows === 'strength') return ['strength', strength];
  if (rule.grows === 'chance') return ['chance', chance];
  return rule.every > 1 ? ['every', every] : ['cooldownSeconds', secondsOf(cooldownTicks)];
}

/** Of its first trigger, which is the one that it is known for. */
export function procChanges(before: Stats, after: Stats, name: PerkId): Change[] {
  const [was, is] = [procsOf(before, name).at(0), procsOf(after, name).at(0)];
  if (!is) return [];
  const [figure, value] = growthOf(is);
  const oldValue = was ? growthOf(was)[1] : null;
  return oldValue === value ? [] : [{ of: 'proc', figure, before: oldValue, after: value, isGain: true }];
}

function ruleChanges(before: Stats, after: Stats): Change[] {
  return RULE_IDS.filter((id) => before.rules[id] !== after.rules[id]).map((figure) => ({
    of: 'rule',
    figure,
    before: before.rules[figure],
    after: after.rules[figure],
    isGain: true,
  }));
}

function rise(before: number | null, after: number): Pick<Change, 'before' | 'after' | 'isGain'> {
  return { before, after, isGain: before === null || after > before };
}

export function cardChanges({ content }: WorldView, player: PlayerView, card: Card): Change[] {
  const { build, stats, progress } = player;
  const { tickets, heal } = content.config.progression.consolations;
  const after = resolveStats(content, player.performer, buildWith(content, build, card));
  switch (card.type) {
    case 'weapon':
      return HEADLINE_STATS.map((figure) => ({
        of: 'weapon',
        figure,
        ...rise(null, weaponFigure(after.weapons.at(-1)!, figure)),
      }));
    case 'upgrade': {
      const slot = build.weapons.findIndex((held) => held.id === content.upgrades.get(card.id).weapon);
      return weaponChanges(stats.weapons[slot], after.weapons[slot]);
    }
    case 'talent':
      return [
        ...feltStatChanges(stats, after),
        ...procChanges(stats, after, { kind: 'talents', id: card.id }),
        ...ruleChanges(stats, after),
      ];
    case 'item':
      return [
        ...statChanges(stats, after, PLAYER_STAT_IDS),
        ...procChanges(stats, after, { kind: 'items', id: card.id }),
      ];
    case 'tickets': {
      const { gained } = gainWithCarry(tickets.amount, stats.ticketGain, progress.ticketCarry);
      return [{ of: 'supplies', figure: 'tickets', ...rise(progress.tickets, progress.tickets + gained) }];
    }
    case 'heal': {
      const { health } = player;
      const healed = Math.min(stats.maxHealth, health + stats.maxHealth * heal.share * factorOf(stats.rules.healing));
      return [{ of: 'supplies', figure: 'health', ...rise(Math.ceil(health), Math.ceil(healed)) }];
    }
  }
}
