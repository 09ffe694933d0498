// The systems of a player's health: the crowd's touch, recovery and death.
import { factorOf } from '../../content/perk-rules';
import type { CombatTuning } from '../../content/schemas/config/combat';
import { SECONDS_PER_TICK, ticksOf } from '../../core/time';
import { NO_ENTITY } from '../ecs/components';
import { createMotor, isOnHeads } from '../motor/motor';
import { isStunned } from '../rules/ailments';
import { isVictoryLap } from '../rules/closeness';
import { emitAtPlayer } from '../rules/emit';
import { definitionOf } from '../rules/enemies';
import { hurtPlayer } from '../rules/health';
import { isCarried } from '../rules/loads';
import { isBuilding } from '../rules/piles';
import { createInteractionState, type Player } from '../state/player';
import { createRideState } from '../state/tricks';
import type { World } from '../state/world';
import { isClapping } from '../tricks/applause';
import { isWalkedOver } from '../tricks/head-walk';
import { isOutOfTouch } from '../tricks/impact';

/** Hands reach a surfer who is this far above the heads, in u. */
const HANDS_REACH = 0.6;
/** Of max health. */
const SEEPING_SHARE_PER_SECOND = 0.02;

export function touchDamage(strongest: number, touchers: number, tuning: CombatTuning): number {
  return strongest * Math.min(tuning.maxTouchMultiplier, 1 + (touchers - 1) * tuning.touchBonusPerBody);
}

export function touchPlayer(world: World, player: Player): void {
  const { motor } = player;
  const { movement, combat, tricks } = world.content.config;
  const { strength } = world.components.Enemy;
  const near = world.crowdGrid.find(
    motor,
    movement.radius + combat.touchReach,
    motor.y - (motor.isSurfing || isOnHeads(motor) ? HANDS_REACH : 0),
    motor.y + movement.height,
  );
  const touching = near.filter((enemy) => !isCarried(world, enemy) && !isWalkedOver(world, player, enemy));
  player.touchingBodies = touching.length;
  if (player.invulnerableTicks > 0 && --player.invulnerableTicks > 0) return;
  if (isOutOfTouch(world, player)) return;

  let strongest = NO_ENTITY;
  let strongestDamage = 0;
  let touchers = 0;
  for (const enemy of touching) {
    if (isBuilding(world, enemy) || isStunned(world, enemy) || isClapping(world, enemy)) continue;
    touchers++;
    const damage = definitionOf(world, enemy).touchDamage * strength[enemy];
    if (damage <= strongestDamage) continue;
    strongest = enemy;
    strongestDamage = damage;
  }
  if (strongest === NO_ENTITY || world.state.cheats.isInvulnerable) return;
  player.invulnerableTicks = ticksOf(combat.touchInvulnerabilitySeconds);
  const share = isVictoryLap(world) ? tricks.victoryLap.touchShare : 1;
  const assailant = { entity: strongest, enemy: definitionOf(world, strongest).id, attack: null };
  hurtPlayer(world, player, touchDamage(strongestDamage, touchers, combat) * share, assailant);
}

/** The run is lost once every player is down. */
export function settleDeath(world: World, player: Player): void {
  if (player.health > 0) return;
  player.isDown = true;
  player.interaction = createInteractionState();
  emitAtPlayer(world, player, { type: 'player-died' });
  if (world.players.every(({ isDown }) => isDown)) world.state.phase = 'defeat';
  else standDown(player);
}

/** Ends whatever a player who leaves the stage was in the middle of. A cannon's flight ends where it was aimed. */
export function standDown(player: Player): void {
  const { tricks, motor } = player;
  const { x, y, z } = tricks.ride.isFlying ? tricks.ride.arc.to : motor;
  player.motor = {
    ...createMotor(x, y, z),
    heading: motor.heading,
    floorY: Math.min(y, motor.floorY),
    isGrounded: motor.isGrounded,
    kickRestTicks: motor.kickRestTicks,
  };
  player.interaction = createInteractionState();
  player.markedEntity = tricks.daredMark = NO_ENTITY;
  player.touchingBodies = tricks.ovationTicksLeft = tricks.nearness = 0;
  tricks.ride = { ...createRideState(), lastShotTick: tricks.ride.lastShotTick };
}

export function standUp({ content, state }: World, player: Player): void {
  const { healthShare, guardSeconds } = content.config.troupe.fall;
  player.isDown = false;
  player.troupe.fall = null;
  player.health = player.stats.maxHealth * healthShare;
  player.guardedUntilTick = state.tick + ticksOf(guardSeconds);
  player.hurtOwed = player.tricks.grip = 0;
  player.tricks.killsSeen = player.tally.kills;
}

/** Regeneration, and the lifesteal earned by recent hits, paid out no faster than its limit. */
export function recoverHealth(world: World, player: Player): void {
  const { maxHealth, regeneration, rules } = player.stats;
  const limitPerSecond = maxHealth * world.content.config.combat.maxLifestealSharePerSecond;
  const owed = Math.min(player.lifestealOwed, limitPerSecond);
  const stolen = Math.min(owed, limitPerSecond * SECONDS_PER_TICK);
  player.lifestealOwed = owed - stolen;
  const healed = (stolen + regeneration * SECONDS_PER_TICK) * factorOf(rules.healing);
  player.health = Math.min(maxHealth, player.health + healed);
  if (player.hurtOwed > 0) seepHurt(player);
}

/** Like a bleed, it never takes the last point of health. */
function seepHurt(player: Player): void {
  const due = Math.min(player.hurtOwed, player.stats.maxHealth * SEEPING_SHARE_PER_SECOND * SECONDS_PER_TICK);
  const lost = Math.max(0, Math.min(due, player.health - 1));
  player.hurtOwed -= due;
  player.health -= lost;
  player.tally.damageTaken += lost;
}
