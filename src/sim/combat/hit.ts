import type { Arm } from '../../content/schemas/weapon';
import type { Point3 } from '../../core/vectors';
import type { Player } from '../state/player';
import type { WeaponStats } from '../state/stats';
import type { World } from '../state/world';

/** Strikes multiply the damage of the hits that set them off. This keeps a pack's chain of them finite. */
export const MAX_HIT_DAMAGE = 1e12;

/** Whose a hit is and how hard: what a delivery hands to a weapon's effects. */
export interface Hit {
  readonly owner: Player;
  /** Into `content.arms`: what hits, and what is credited with the damage. */
  readonly weapon: number;
  readonly billed: number;
  /** 0 for a weapon's own hit, 1 for a strike, and one more for each strike that led to it. */
  readonly depth: number;
  readonly level: number;
  readonly damage: number;
  readonly critChance: number;
  readonly critMultiplier: number;
  readonly sizeMultiplier: number;
  readonly durationMultiplier: number;
  readonly knockbackMultiplier: number;
  readonly reachMultiplier: number;
  readonly chains: number;
}

/** Where a hit lands, and the way that it travels, as a vector of any length. */
export interface Impact extends Point3 {
  directionX: number;
  directionZ: number;
}

export function hitOfStats(owner: Player, stats: WeaponStats): Hit {
  return {
    owner,
    weapon: stats.arm,
    billed: stats.billed,
    depth: 0,
    level: stats.level,
    damage: stats.damage,
    critChance: stats.critChance,
    critMultiplier: stats.critMultiplier,
    sizeMultiplier: stats.sizeMultiplier,
    durationMultiplier: stats.durationMultiplier,
    knockbackMultiplier: stats.knockbackMultiplier,
    reachMultiplier: stats.reachMultiplier,
    chains: stats.chains,
  };
}

export function hitOfShot({ players, components: { Projectile } }: World, shot: number): Hit {
  return {
    owner: players[Projectile.owner[shot]],
    weapon: Projectile.weapon[shot],
    billed: Projectile.billed[shot],
    depth: Projectile.depth[shot],
    level: Projectile.level[shot],
    damage: Projectile.damage[shot],
    critChance: Projectile.critChance[shot],
    critMultiplier: Projectile.critMultiplier[shot],
    sizeMultiplier: Projectile.sizeMultiplier[shot],
    durationMultiplier: Projectile.durationMultiplier[shot],
    knockbackMultiplier: Projectile.knockbackMultiplier[shot],
    reachMultiplier: Projectile.reachMultiplier[shot],
    chains: Projectile.chains[shot],
  };
}

export function storeHit({ components: { Projectile } }: World, shot: number, hit: Hit): void {
  Projectile.owner[shot] = hit.owner.index;
  Projectile.weapon[shot] = hit.weapon;
  Projectile.billed[shot] = hit.billed;
  Projectile.depth[shot] = hit.depth;
  Projectile.level[shot] = hit.level;
  Projectile.damage[shot] = hit.damage;
  Projectile.critChance[shot] = hit.critChance;
  Projectile.critMultiplier[shot] = hit.critMultiplier;
  Projectile.sizeMultiplier[shot] = hit.sizeMultiplier;
  Projectile.durationMultiplier[shot] = hit.durationMultiplier;
  Projectile.knockbackMultiplier[shot] = hit.knockbackMultiplier;
  Projectile.reachMultiplier[shot] = hit.reachMultiplier;
  Projectile.chains[shot] = hit.chains;
}

export function armOf({ content }: World, { weapon }: Pick<Hit, 'weapon'>): Arm {
  return content.arms.list[weapon];
}
