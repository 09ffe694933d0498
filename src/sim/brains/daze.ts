import { AttackPhase, BrainState } from '../components';
import type { World } from '../world';
import { callOffAttack } from './marks';

/** A stun is a daze that lasts as long. */
export function heedStun(world: World, enemy: number): void {
  const { Brain, Enemy } = world.components;
  const stunTicks = Enemy.stunUntilTick[enemy] - world.state.tick;
  const isRecovering = Brain.attackPhase[enemy] === AttackPhase.recovery;
  const idleTicks = isRecovering ? Brain.phaseLengthTicks[enemy] - Brain.phaseTicks[enemy] : 0;
  if (stunTicks > 0 && stunTicks >= idleTicks) daze(world, enemy, stunTicks + 1);
}

/** Breaks off whatever an enemy with a brain is doing, and leaves it open to punishment. A Headliner is above that. */
export function daze(world: World, enemy: number, ticks: number): void {
  const { Brain } = world.components;
  if (enemy === world.state.act.headlinerEntity) return;
  callOffAttack(world, enemy);
  Brain.state[enemy] = BrainState.attack;
  Brain.attackPhase[enemy] = AttackPhase.recovery;
  Brain.phaseTicks[enemy] = 0;
  Brain.phaseLengthTicks[enemy] = ticks;
}
