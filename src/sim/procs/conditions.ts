import type { Condition } from '../../content/schemas/trigger';
import { ticksOf } from '../../core/time';
import { isBurning, isSlowed, isStunned } from '../combat/ailments';
import type { World } from '../world';

/** Slower than this, in u/s, is standing still. */
const STILL_SPEED = 1;

type ConditionOf<Type extends Condition['type']> = Extract<Condition, { type: Type }>;

/** `enemy` is the one that the trigger was raised at. */
export function holds(world: World, condition: Condition, enemy: number): boolean {
  const { player, progress, tick } = world.state;
  switch (condition.type) {
    case 'stance':
      return hasStance(world, condition);
    case 'health-below':
      return player.health < world.stats.player.maxHealth * condition.share;
    case 'health-above':
      return player.health > world.stats.player.maxHealth * condition.share;
    case 'unhurt':
      return tick - player.lastHurtTick >= ticksOf(condition.seconds);
    case 'tickets':
      return progress.tickets >= condition.atLeast;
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

function hasStance({ state }: World, { is }: ConditionOf<'stance'>): boolean {
  const { velocityX, velocityZ, isGrounded } = state.player.motor;
  const isMoving = velocityX * velocityX + velocityZ * velocityZ >= STILL_SPEED * STILL_SPEED;
  switch (is) {
    case 'airborne':
      return !isGrounded;
    case 'still':
      return isGrounded && !isMoving;
    case 'moving':
      return isMoving;
    case 'sliding':
      return state.player.motor.isSliding;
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
    case 'notable':
      return world.members.Brain.includes(enemy);
  }
}
