// Burn, slow and stun: a few fields of each enemy, which end by the clock and so need no upkeep.
import { ticksOf } from '../../core/time';
import { Row } from '../crowd/crowd-batch';
import type { World } from '../world';

const { WISH_SPEED } = Row;

export function isBurning(world: World, enemy: number): boolean {
  return world.components.Enemy.burnUntilTick[enemy] > world.state.tick;
}

export function isSlowed(world: World, enemy: number): boolean {
  return world.components.Enemy.slowUntilTick[enemy] > world.state.tick;
}

export function isStunned(world: World, enemy: number): boolean {
  return world.components.Enemy.stunUntilTick[enemy] > world.state.tick;
}

/** Burns do not add up: the hottest counts, for as long as the longest. `billed` is an index into `content.arms`. */
export function burn(world: World, enemy: number, damagePerSecond: number, ticks: number, billed: number): void {
  const { Enemy } = world.components;
  if (!isBurning(world, enemy) || damagePerSecond > Enemy.burnPerSecond[enemy]) {
    Enemy.burnPerSecond[enemy] = damagePerSecond;
    Enemy.burnBilled[enemy] = billed;
  }
  Enemy.burnUntilTick[enemy] = Math.max(Enemy.burnUntilTick[enemy], world.state.tick + ticks);
}

/** Takes `share` of its speed. The strongest slow counts, for as long as the longest. */
export function slow(world: World, enemy: number, share: number, ticks: number): void {
  const { Enemy } = world.components;
  const { state } = world;
  const felt = enemy === state.act.headlinerEntity ? share * world.content.config.arms.headlinerSlowShare : share;
  Enemy.slowShare[enemy] = Math.max(felt, isSlowed(world, enemy) ? Enemy.slowShare[enemy] : 0);
  Enemy.slowUntilTick[enemy] = Math.max(Enemy.slowUntilTick[enemy], state.tick + ticks);
  state.hinderedUntilTick = Math.max(state.hinderedUntilTick, state.tick + ticks);
}

/** A stun is never renewed, and a rest follows it, so that nothing is held for ever. */
export function stun(world: World, enemy: number, ticks: number): void {
  const { stunUntilTick } = world.components.Enemy;
  const { state } = world;
  const isResting = state.tick < stunUntilTick[enemy] + ticksOf(world.content.config.arms.stunRestSeconds);
  if (isResting || enemy === state.act.headlinerEntity) return;
  stunUntilTick[enemy] = state.tick + ticks;
  state.hinderedUntilTick = Math.max(state.hinderedUntilTick, state.tick + ticks);
}

/** Cuts the speed that each body of the crowd's batch wishes for. Free while nobody is slowed or stunned. */
export function hinderCrowd(world: World): void {
  const { tick, hinderedUntilTick } = world.state;
  if (tick >= hinderedUntilTick) return;
  const { rows, rowOf, entities, count } = world.crowdBatch;
  const { slowUntilTick, slowShare, stunUntilTick } = world.components.Enemy;
  for (let i = 0; i < count; i++) {
    const enemy = entities[i];
    if (stunUntilTick[enemy] > tick) rows[rowOf[enemy] | WISH_SPEED] = 0;
    else if (slowUntilTick[enemy] > tick) rows[rowOf[enemy] | WISH_SPEED] *= 1 - slowShare[enemy];
  }
}
