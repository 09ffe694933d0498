import { nextChance } from '../../core/random';
import type { Player } from '../state/player';
import type { World } from '../state/world';
import { damageAfterArmour } from '../stats/formulas';
import { placeOf } from './bodies';
import { emitAtPlayer } from './emit';
import { raise } from './triggers';

/** Who dealt a blow: the entity that it comes from, the enemy's id, and its attack's name or null for a touch. */
export interface Assailant {
  entity: number;
  enemy: string;
  attack: string | null;
}

/** One blow, before dodge and armour. False if it was warded off. */
export function hurtPlayer(
  world: World,
  player: Player,
  damage: number,
  { entity, enemy, attack }: Assailant,
): boolean {
  const { cheats, random, tick } = world.state;
  if (tick < player.guardedUntilTick) return false;
  if (cheats.isInvulnerable || player.health <= 0 || damage <= 0) return true;
  if (nextChance(random.combat, player.stats.dodge / 100)) {
    emitAtPlayer(world, player, { type: 'player-dodged' });
    raise(world, player, 'dodge');
    return false;
  }
  const heaviest = player.stats.maxHealth * world.content.config.combat.maxBlowShare;
  const healthLost = Math.min(player.health, heaviest, damageAfterArmour(damage, player.stats.armour));
  loseHealth(world, player, healthLost);
  player.tally.lastHurtBy = { enemy, attack };
  emitAtPlayer(world, player, { type: 'player-hurt', healthLost, enemy, from: placeOf(world, entity) });
  raise(world, player, 'hurt');
  return true;
}

export function loseHealth({ state }: World, player: Player, lost: number): void {
  player.health -= lost;
  player.lastHurtTick = state.tick;
  player.tally.damageTaken += lost;
}

/** A heal worth showing. The dead stay dead. */
export function healPlayer(world: World, player: Player, amount: number): void {
  const before = player.health;
  if (before <= 0 || before >= player.stats.maxHealth) return;
  player.health = Math.min(player.stats.maxHealth, before + amount);
  emitAtPlayer(world, player, { type: 'player-healed', healthGained: player.health - before });
}
