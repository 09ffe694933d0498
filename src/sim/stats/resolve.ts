// From a build to the numbers that play uses. Pure, so a card can be previewed by resolving a copy.
import type { Content } from '../../content/catalog';
import {
  isSharedStat,
  PLAYER_STAT_IDS,
  PLAYER_STATS,
  type PlayerStat,
  WEAPON_STAT_IDS,
  WEAPON_STATS,
  type WeaponStat,
} from '../../content/stats';
import { clamp } from '../../core/maths';
import { HIT_MEMORY } from '../ecs/components';
import type { Build, HeldWeapon } from '../state/build';
import type { Perk, PerkId, PlayerStats, Stats, WeaponStats } from '../state/stats';
import { multiplierOf, scaleAmount, weaponDamage, weaponInterval, withinLimit } from './formulas';
import { listPerks, resolveProcs } from './perks';
import { movementUnder, resolveRules } from './rule-sums';

/** One line of a stat's account. */
export interface StatSource {
  stat: PlayerStat;
  amount: number;
  /** Null for the base value. */
  from: PerkId | null;
}

const MAX_COUNT = 24;
const MAX_CHAINS = 24;
/** A downside can take these to nothing, and no further. */
const NEVER_NEGATIVE = ['regeneration', 'armour', 'extraJumps', 'magnetRadius', 'lifesteal'] as const;

export function listStatSources(content: Content, performerId: string, build: Build): StatSource[] {
  return sourcesOf(content, listPerks(content, performerId, build));
}

/** Conversions read the stats as they stand without any, so that two of them cannot feed each other. */
function sourcesOf(content: Content, perks: readonly Perk[]): StatSource[] {
  const sources: StatSource[] = content.config.combat.baseStats.map((modifier) => ({ ...modifier, from: null }));
  for (const perk of perks) {
    for (const { stat, amount } of perk.modifiers) sources.push({ stat, amount, from: perk });
  }
  const plain = sumSources(sources);
  for (const perk of perks) {
    for (const { stat, amount, per, of } of perk.conversions) {
      const times = (Math.max(0, plain[of]) / per) * perk.share;
      sources.push({ stat, amount: scaleAmount(amount, times, PLAYER_STATS[stat]), from: perk });
    }
  }
  return sources;
}

const NO_STATS = Object.fromEntries(PLAYER_STAT_IDS.map((stat) => [stat, 0])) as Readonly<PlayerStats>;
const NO_BONUSES = Object.fromEntries(WEAPON_STAT_IDS.map((stat) => [stat, 0])) as Readonly<Record<WeaponStat, number>>;

function sumSources(sources: readonly StatSource[]): PlayerStats {
  const player = { ...NO_STATS };
  for (const { stat, amount } of sources) player[stat] += amount;
  for (const stat of PLAYER_STAT_IDS) player[stat] = withinLimit(player[stat], PLAYER_STATS[stat]);
  return player;
}

export function resolveStats(content: Content, performerId: string, build: Build): Stats {
  const perks = listPerks(content, performerId, build);
  const player = sumSources(sourcesOf(content, perks));
  for (const stat of NEVER_NEGATIVE) player[stat] = Math.max(0, player[stat]);
  player.maxHealth = Math.max(1, player.maxHealth);
  player.dodge = clamp(player.dodge, 0, content.config.combat.maxDodgePercent);
  const { rules, ruleSources } = resolveRules(perks);
  return {
    ...player,
    rules,
    ruleSources,
    movement: movementUnder(content.config.movement, rules),
    weapons: build.weapons.map((held) => resolveArm(content, held, player)),
    perks,
    procs: resolveProcs(perks, player.luck, content.config.progression),
  };
}

export function resolveStrike(content: Content, id: string, player: PlayerStats): WeaponStats {
  return resolveArm(content, { id, showstopper: null, upgrades: [] }, player);
}

function resolveArm(
  content: Content,
  held: Pick<HeldWeapon, 'id' | 'showstopper' | 'upgrades'>,
  player: PlayerStats,
): WeaponStats {
  const { combat, progression } = content.config;
  const arm = content.arms.indexOf(held.showstopper ?? held.id);
  const weapon = content.arms.list[arm];
  const bonus = { ...NO_BONUSES };
  for (const stat of weapon.supports) if (isSharedStat(stat)) bonus[stat] = player[stat];
  for (const { id, rarity } of held.upgrades) {
    for (const { stat, amount } of content.upgrades.get(id).modifiers) {
      bonus[stat] += scaleAmount(amount, progression.rarities[rarity].valueMultiplier, WEAPON_STATS[stat]);
    }
  }
  for (const stat of WEAPON_STAT_IDS) bonus[stat] = withinLimit(bonus[stat], WEAPON_STATS[stat]);
  const shot = weapon.delivery.type === 'shot' ? weapon.delivery : undefined;
  const chain = weapon.effects.find((effect) => effect.type === 'chain');
  const bounces = shot ? clamp(shot.bounces + bonus.bounce, 0, HIT_MEMORY - 1) : 0;
  return {
    weapon,
    arm,
    billed: content.arms.indexOf(held.id),
    level: held.upgrades.length + 1,
    damage: weaponDamage(weapon.damage, bonus.damage, player.damage),
    intervalSeconds: weaponInterval(weapon.intervalSeconds ?? 1, bonus.attackSpeed, combat.minIntervalSeconds),
    count: clamp(weapon.count + bonus.count, 1, MAX_COUNT),
    range: weapon.targeting.range * multiplierOf(bonus.reach),
    critChance: clamp(bonus.critChance / 100, 0, 1),
    critMultiplier: multiplierOf(bonus.critDamage),
    sizeMultiplier: multiplierOf(bonus.size),
    speedMultiplier: multiplierOf(bonus.projectileSpeed),
    durationMultiplier: multiplierOf(bonus.duration),
    knockbackMultiplier: multiplierOf(bonus.knockback),
    reachMultiplier: multiplierOf(bonus.reach),
    bounces,
    pierces: shot ? clamp(shot.pierce + bonus.pierce, 0, HIT_MEMORY - 1 - bounces) : 0,
    chains: chain ? clamp(chain.jumps + bonus.chain, 0, MAX_CHAINS) : 0,
  };
}
