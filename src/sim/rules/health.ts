import { factorOf } from '../../content/perk-rules';
import { nextChance } from '../../core/random';
import type { Player } from '../state/player';
import type { World } from '../state/world';
import { damageAfterArmour } from '../stats/formulas';
import { placeOf } from './bodies';
import { closenessMultiplier } from './closeness';
import { emitAtPlayer } from './emit';
import { showRule } from './show-rule';
import { raise } from './triggers';

const APPLAUSE_PER_PERCENT = 2;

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
  const blow = Math.min(heaviest, damageAfterArmour(damage * harshnessOf(world, player), player.stats.armour));
  const healthLost = Math.min(player.health, softenBlow(world, player, blow));
  if (player.stats.rules.lastingFlair && player.tricks.flair > 0) {
    player.tricks.flair = 0;
    showRule(world, player, 'lastingFlair');
  }
  loseHealth(world, player, healthLost);
  player.tally.lastHurtBy = { enemy, attack };
  emitAtPlayer(world, player, { type: 'player-hurt', healthLost, enemy, from: placeOf(world, entity) });
  raise(world, player, 'hurt');
  return true;
}

function harshnessOf(world: World, player: Player): number {
  const { damageTaken, multiplierHurt } = player.stats.rules;
  const excess = closenessMultiplier(world, player) - 1;
  showRule(world, player, 'damageTaken');
  if (excess > 0) showRule(world, player, 'multiplierHurt');
  return factorOf(damageTaken) * factorOf(multiplierHurt * excess);
}

/** What is left of a blow once Applause and Tickets have paid their shares, and a share has been put off. */
function softenBlow(world: World, player: Player, blow: number): number {
  const { tricks, progress } = player;
  const { rules, maxHealth } = player.stats;
  const onePercent = maxHealth / 100;
  const applause = Math.min(tricks.applause, (blow * rules.applauseShield * APPLAUSE_PER_PERCENT) / maxHealth);
  let left = Math.max(0, blow - (applause / APPLAUSE_PER_PERCENT) * onePercent);
  const tickets = Math.min(progress.tickets, Math.round((left * rules.ticketShield) / maxHealth));
  left = Math.max(0, left - tickets * onePercent);
  const deferred = (left * rules.deferredHurt) / 100;
  for (const each of world.players) each.tricks.applause = Math.max(0, each.tricks.applause - applause);
  progress.tickets -= tickets;
  player.hurtOwed += deferred;
  if (applause > 0) showRule(world, player, 'applauseShield');
  if (tickets > 0) showRule(world, player, 'ticketShield');
  return left - deferred;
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
  player.health = Math.min(player.stats.maxHealth, before + amount * factorOf(player.stats.rules.healing));
  showRule(world, player, 'healing');
  if (player.health === before) return;
  emitAtPlayer(world, player, { type: 'player-healed', healthGained: player.health - before });
}
