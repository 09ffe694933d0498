import { nextChance } from '../../core/random';
import { SECONDS_PER_TICK } from '../../core/time';
import { emitAtPlayer } from '../emit';
import { raise } from '../procs/raise';
import { createInteractionState } from '../state';
import { damageAfterArmour } from '../stats/rules';
import type { World } from '../world';

/** One blow, before dodge and armour. `source` is the entity that it comes from. False if it was warded off. */
export function hurtPlayer(world: World, hit: number, source: number, enemy: string, attack: string | null): boolean {
  const { player, cheats, tally, random, tick } = world.state;
  if (tick < player.guardedUntilTick) return false;
  if (cheats.isInvulnerable || player.health <= 0 || hit <= 0) return true;
  if (nextChance(random.combat, world.stats.player.dodge / 100)) {
    emitAtPlayer(world, 'player-dodged');
    raise(world, 'dodge');
    return false;
  }
  const lost = Math.min(player.health, damageAfterArmour(hit, world.stats.player.armour));
  loseHealth(world, lost);
  tally.lastHurtBy = { enemy, attack };
  const { Body } = world.components;
  const event = emitAtPlayer(world, 'player-hurt', enemy);
  event.amount = lost;
  event.toX = Body.x[source];
  event.toY = Body.y[source];
  event.toZ = Body.z[source];
  raise(world, 'hurt');
  return true;
}

export function loseHealth({ state: { player, tally, tick } }: World, lost: number): void {
  player.health -= lost;
  player.lastHurtTick = tick;
  tally.damageTaken += lost;
}

/** A heal worth showing. The dead stay dead. */
export function healPlayer(world: World, amount: number): void {
  const { player } = world.state;
  if (player.health <= 0 || player.health >= world.stats.player.maxHealth) return;
  const before = player.health;
  player.health = Math.min(world.stats.player.maxHealth, before + amount);
  emitAtPlayer(world, 'player-healed').amount = player.health - before;
}

export function settleDeath(world: World): void {
  if (world.state.player.health > 0) return;
  world.state.phase = 'defeat';
  world.state.interaction = createInteractionState();
  emitAtPlayer(world, 'player-died');
}

/** Regeneration, and the lifesteal earned by recent hits, paid out no faster than its limit. */
export function recoverHealth(world: World): void {
  const { player } = world.state;
  const { maxHealth, regeneration } = world.stats.player;
  const limitPerSecond = maxHealth * world.content.config.combat.maxLifestealSharePerSecond;
  const owed = Math.min(player.lifestealOwed, limitPerSecond);
  const stolen = Math.min(owed, limitPerSecond * SECONDS_PER_TICK);
  player.lifestealOwed = owed - stolen;
  player.health = Math.min(maxHealth, player.health + stolen + regeneration * SECONDS_PER_TICK);
}
