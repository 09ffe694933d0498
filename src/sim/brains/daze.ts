import { AttackPhase, BrainState } from '../components';
import type { World } from '../world';
import { callOffAttack } from './marks';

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
