import type { Components } from '../components';
import type { WeaponStats } from '../stats/resolve';

/** Strikes multiply the damage of the hits that set them off. This keeps a pack's chain of them finite. */
export const MAX_HIT_DAMAGE = 1e12;

/** What a delivery hands to a weapon's effects. Copied field by field, because keyed copies box their numbers. */
export class Hit {
  /** Into `content.arms`: what hits, and what is credited with the damage. */
  weapon = 0;
  billed = 0;
  /** 0 for a weapon's own hit, 1 for a strike, and one more for each strike that led to it. */
  depth = 0;
  level = 1;
  damage = 0;
  critChance = 0;
  critMultiplier = 1;
  sizeMultiplier = 1;
  durationMultiplier = 1;
  knockbackMultiplier = 1;
  reachMultiplier = 1;
  chains = 0;
  /** The share of `damage` that the next victim takes. */
  share = 1;
  x = 0;
  y = 0;
  z = 0;
  /** The way that the blow travels, of any length. */
  directionX = 0;
  directionZ = 0;

  /** A burn's pulse is over time: it is no blow, and sets nothing off. */
  constructor(readonly isOverTime = false) {}

  takeStats(stats: WeaponStats): void {
    this.weapon = stats.arm;
    this.billed = stats.billed;
    this.depth = 0;
    this.level = stats.level;
    this.damage = stats.damage;
    this.critChance = stats.critChance;
    this.critMultiplier = stats.critMultiplier;
    this.sizeMultiplier = stats.sizeMultiplier;
    this.durationMultiplier = stats.durationMultiplier;
    this.knockbackMultiplier = stats.knockbackMultiplier;
    this.reachMultiplier = stats.reachMultiplier;
    this.chains = stats.chains;
  }

  storeIn(Projectile: Components['Projectile'], shot: number): void {
    Projectile.weapon[shot] = this.weapon;
    Projectile.billed[shot] = this.billed;
    Projectile.depth[shot] = this.depth;
    Projectile.level[shot] = this.level;
    Projectile.damage[shot] = this.damage;
    Projectile.critChance[shot] = this.critChance;
    Projectile.critMultiplier[shot] = this.critMultiplier;
    Projectile.sizeMultiplier[shot] = this.sizeMultiplier;
    Projectile.durationMultiplier[shot] = this.durationMultiplier;
    Projectile.knockbackMultiplier[shot] = this.knockbackMultiplier;
    Projectile.reachMultiplier[shot] = this.reachMultiplier;
    Projectile.chains[shot] = this.chains;
  }

  loadFrom(Projectile: Components['Projectile'], shot: number): void {
    this.weapon = Projectile.weapon[shot];
    this.billed = Projectile.billed[shot];
    this.depth = Projectile.depth[shot];
    this.level = Projectile.level[shot];
    this.damage = Projectile.damage[shot];
    this.critChance = Projectile.critChance[shot];
    this.critMultiplier = Projectile.critMultiplier[shot];
    this.sizeMultiplier = Projectile.sizeMultiplier[shot];
    this.durationMultiplier = Projectile.durationMultiplier[shot];
    this.knockbackMultiplier = Projectile.knockbackMultiplier[shot];
    this.reachMultiplier = Projectile.reachMultiplier[shot];
    this.chains = Projectile.chains[shot];
  }
}
