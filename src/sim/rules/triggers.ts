// How a system tells a player's build that something happened. Raising a trigger only decides what fires: the outcomes
// wait in `player.firings` for the procs' own system, so a caller's loop is never disturbed.
import type { Condition, Trigger } from '../../content/schemas/trigger';
import { nextChance } from '../../core/random';
import { ticksOf } from '../../core/time';
import { NO_ENTITY } from '../ecs/components';
import { isOnHeads, type Motor } from '../motor/motor';
import type { Player } from '../state/player';
import type { Proc } from '../state/stats';
import type { World } from '../state/world';
import { isBurning, isSlowed, isStunned } from './ailments';
import { closenessMultiplier } from './closeness';
import { definitionOf } from './enemies';
import { isFrozen, isInZone } from './house';
import { isAloft } from './piles';
import { STILL_SPEED } from './players';
import { memoryOf } from './proc-memory';

type ConditionOf<Type extends Condition['type']> = Extract<Condition, { type: Type }>;

/** `enemy` is the one that it happened to, if any. */
export function raise(world: World, player: Player, trigger: Trigger, enemy = NO_ENTITY): void {
  const procs = player.stats.procs.byTrigger[trigger];
  if (procs) for (const proc of procs) tryProc(world, player, proc, enemy);
}

function tryProc(world: World, player: Player, proc: Proc, enemy: number): void {
  const { tick, random } = world.state;
  const memory = memoryOf(player, proc);
  if (tick < memory.readyTick || (proc.uses !== undefined && memory.timesFired >= proc.uses)) return;
  for (const condition of proc.rule.if) if (!holds(world, player, condition, enemy)) return;
  if (++memory.counted < proc.every || !hasBudget(world, player, proc, enemy)) return;
  memory.counted = 0;
  if (proc.chance < 1 && !nextChance(random.procs, proc.chance)) return;
  memory.timesFired++;
  memory.readyTick = tick + proc.cooldownTicks;
  player.firings.push({ proc, enemy, isCarriedOut: false });
}

/**
 * The limit on each rule ends any loop of procs that set each other off. The shared one counts only what enemies set
 * off, so that a crush cannot use up the firing that would save the Performer.
 */
function hasBudget({ content }: World, { firings }: Player, proc: Proc, enemy: number): boolean {
  const { maxFiringsPerRule, maxFiringsPerTick } = content.config.progression;
  let ofRule = 0;
  let byEnemies = 0;
  for (const firing of firings) {
    if (firing.proc.key === proc.key) ofRule++;
    if (firing.enemy !== NO_ENTITY) byEnemies++;
  }
  return ofRule < maxFiringsPerRule && (enemy === NO_ENTITY || byEnemies < maxFiringsPerTick);
}

function holds(world: World, player: Player, condition: Condition, enemy: number): boolean {
  switch (condition.type) {
    case 'stance':
      return hasStance(player.motor, condition);
    case 'health-below':
      return player.health < player.stats.maxHealth * condition.share;
    case 'health-above':
      return player.health > player.stats.maxHealth * condition.share;
    case 'unhurt':
      return world.state.tick - player.lastHurtTick >= ticksOf(condition.seconds);
    case 'tickets':
      return player.progress.tickets >= condition.atLeast;
    case 'multiplier':
      return closenessMultiplier(world, player) >= condition.atLeast;
    case 'zone':
      return isInZone(world, player.motor) === (condition.is === 'inside');
    case 'freeze':
      return isFrozen(world);
    case 'ovation':
      return player.tricks.ovationTicksLeft > 0;
    case 'fall':
      return player.motor.landingSpeed >= condition.speed;
    case 'enemy':
      return isEnemy(world, enemy, condition);
    case 'enemy-beyond': {
      const dx = world.components.Body.x[enemy] - player.motor.x;
      const dz = world.components.Body.z[enemy] - player.motor.z;
      return dx * dx + dz * dz > condition.distance * condition.distance;
    }
  }
}

function hasStance(motor: Motor, { is }: ConditionOf<'stance'>): boolean {
  const { velocityX, velocityZ, isGrounded, isSliding, isSurfing } = motor;
  const isMoving = velocityX * velocityX + velocityZ * velocityZ >= STILL_SPEED * STILL_SPEED;
  switch (is) {
    case 'airborne':
      return !isGrounded;
    case 'still':
      return isGrounded && !isMoving;
    case 'moving':
      return isMoving;
    case 'on-heads':
      return isOnHeads(motor) || isSurfing;
    case 'sliding':
      return isSliding;
    case 'surfing':
      return isSurfing;
  }
}

function isEnemy(world: World, enemy: number, { is }: ConditionOf<'enemy'>): boolean {
  switch (is) {
    case 'burning':
      return isBurning(world, enemy);
    case 'slowed':
      return isSlowed(world, enemy);
    case 'stunned':
      return isStunned(world, enemy);
    case 'aloft':
      return isAloft(world, enemy);
    case 'notable':
      return definitionOf(world, enemy).brain !== undefined;
  }
}
