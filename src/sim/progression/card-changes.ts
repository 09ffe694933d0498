// What a card really does, in numbers. Cards show it, and a card that gains nothing is not offered.
import { isSharedStat, PLAYER_STAT_IDS, type PlayerStat, type WeaponStat } from '../../content/stats';
import { secondsOf } from '../../core/time';
import type { Proc } from '../procs/proc';
import type { Card } from '../state';
import type { Perk } from '../stats/perks';
import { resolveStats, type Stats, type WeaponStats } from '../stats/resolve';
import { gainWithCarry } from '../stats/rules';
import type { World } from '../world';
import { buildWith } from './build';

export type ProcFigure = 'uses' | 'strength' | 'chance' | 'every' | 'cooldownSeconds';
export type PerkName = Pick<Perk, 'kind' | 'id'>;

export type Change = (
  | { of: 'weapon'; figure: WeaponStat }
  | { of: 'player'; figure: PlayerStat }
  | { of: 'proc'; figure: ProcFigure }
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

export function weaponChanges(before: WeaponStats, after: WeaponStats): Change[] {
  return (Object.keys(WEAPON_FIGURES) as WeaponStat[])
    .filter((stat) => isChanged(before, after, stat))
    .map((figure) => ({ of: 'weapon', figure, ...rise(weaponFigure(before, figure), weaponFigure(after, figure)) }));
}

export function statChanges(before: Stats, after: Stats, stats: readonly PlayerStat[]): Change[] {
  return stats
    .filter((stat) => before.player[stat] !== after.player[stat])
    .map((figure) => ({ of: 'player', figure, ...rise(before.player[figure], after.player[figure]) }));
}

/** A stat that works through weapons counts only if one of those held is changed by it. */
export function feltStatChanges(before: Stats, after: Stats): Change[] {
  const isFelt = (stat: PlayerStat): boolean =>
    !(isSharedStat(stat) || stat === 'damage') ||
    before.weapons.some((weapon, slot) => isChanged(weapon, after.weapons[slot], stat));
  return statChanges(before, after, PLAYER_STAT_IDS.filter(isFelt));
}

export function procsOf({ procs }: Stats, { kind, id }: PerkName): Proc[] {
  return procs.list.filter(({ key }) => key.startsWith(`${kind}/${id}/`));
}

function growthOf({ rule, strength, chance, every, cooldownTicks, uses }: Proc): [figure: ProcFigure, value: number] {
  if (uses !== undefined) return ['uses', uses];
  if (rule.grows === 'strength') return ['strength', strength];
  if (rule.grows === 'chance') return ['chance', chance];
  return rule.every > 1 ? ['every', every] : ['cooldownSeconds', secondsOf(cooldownTicks)];
}

/** Of its first trigger, which is the one that it is known for. */
export function procChanges(before: Stats, after: Stats, name: PerkName): Change[] {
  const [was, is] = [procsOf(before, name).at(0), procsOf(after, name).at(0)];
  if (!is) return [];
  const [figure, value] = growthOf(is);
  const oldValue = was ? growthOf(was)[1] : null;
  return oldValue === value ? [] : [{ of: 'proc', figure, before: oldValue, after: value, isGain: true }];
}

function rise(before: number | null, after: number): Pick<Change, 'before' | 'after' | 'isGain'> {
  return { before, after, isGain: before === null || after > before };
}

export function cardChanges({ content, state, stats }: World, card: Card): Change[] {
  const { tickets, heal } = content.config.progression.consolations;
  const after = resolveStats(content, state.setup.performer, buildWith(content, state.build, card));
  switch (card.type) {
    case 'weapon':
      return HEADLINE_STATS.map((figure) => ({
        of: 'weapon',
        figure,
        ...rise(null, weaponFigure(after.weapons.at(-1)!, figure)),
      }));
    case 'upgrade': {
      const slot = state.build.weapons.findIndex((held) => held.id === content.upgrades.get(card.id).weapon);
      return weaponChanges(stats.weapons[slot], after.weapons[slot]);
    }
    case 'talent':
      return [...feltStatChanges(stats, after), ...procChanges(stats, after, { kind: 'talents', id: card.id })];
    case 'tickets': {
      const { gained } = gainWithCarry(tickets.amount, stats.player.ticketGain, state.progress.ticketCarry);
      return [{ of: 'supplies', figure: 'tickets', ...rise(state.progress.tickets, state.progress.tickets + gained) }];
    }
    case 'heal': {
      const { health } = state.player;
      const healed = Math.min(stats.player.maxHealth, health + stats.player.maxHealth * heal.share);
      return [{ of: 'supplies', figure: 'health', ...rise(Math.ceil(health), Math.ceil(healed)) }];
    }
  }
}
