import type { Components } from '../components';
import type { WeaponStats } from '../stats/resolve';

/** What a delivery hands to a weapon's effects. Copied field by field, because keyed copies box their numbers. */
export class Hit {
  /** Into the weapons catalog. */
  weapon = 0;
  level = 1;
  damage = 0;
  critChance = 0;
  critMultiplier = 1;
  sizeMultiplier = 1;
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

  takeStats(weapon: number, stats: WeaponStats): void {
    this.weapon = weapon;
    this.level = stats.level;
    this.damage = stats.damage;
    this.critChance = stats.critChance;
    this.critMultiplier = stats.critMultiplier;
    this.sizeMultiplier = stats.sizeMultiplier;
    this.knockbackMultiplier = stats.knockbackMultiplier;
    this.reachMultiplier = stats.reachMultiplier;
    this.chains = stats.chains;
  }

  storeIn(Projectile: Components['Projectile'], shot: number): void {
    Projectile.weapon[shot] = this.weapon;
    Projectile.level[shot] = this.level;
    Projectile.damage[shot] = this.damage;
    Projectile.critChance[shot] = this.critChance;
    Projectile.critMultiplier[shot] = this.critMultiplier;
    Projectile.sizeMultiplier[shot] = this.sizeMultiplier;
    Projectile.knockbackMultiplier[shot] = this.knockbackMultiplier;
    Projectile.reachMultiplier[shot] = this.reachMultiplier;
    Projectile.chains[shot] = this.chains;
  }

  loadFrom(Projectile: Components['Projectile'], shot: number): void {
    this.weapon = Projectile.weapon[shot];
    this.level = Projectile.level[shot];
    this.damage = Projectile.damage[shot];
    this.critChance = Projectile.critChance[shot];
    this.critMultiplier = Projectile.critMultiplier[shot];
    this.sizeMultiplier = Projectile.sizeMultiplier[shot];
    this.knockbackMultiplier = Projectile.knockbackMultiplier[shot];
    this.reachMultiplier = Projectile.reachMultiplier[shot];
    this.chains = Projectile.chains[shot];
  }
}
