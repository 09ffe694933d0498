import { AttackPhase, BrainState, Gait } from '../ecs/components';
import { definitionOf } from '../rules/enemies';
import type { World } from '../state/world';
import { BodyActions } from './actions';
import { springPlayers } from './flings';
import { beginLoad } from './loads/carry';
import { callOffAttack } from './marks';
import { sense } from './senses';
import { stepBrain } from './states';
import { followTraits } from './traits';

export function think(world: World): void {
  const { Enemy, Brain } = world.components;
  const tuning = world.content.config.combat;
  for (const entity of world.members.Brain) {
    const definition = definitionOf(world, entity).brain;
    if (!definition || Enemy.gait[entity] === Gait.emerging) continue;
    const senses = sense(world, entity, definition);
    if (definition.carries) beginLoad(world, entity, definition.carries);
    if (definition.springHeight > 0) springPlayers(world, entity, definition.springHeight);
    followTraits(world, entity, senses);
    heedStun(world, entity);
    stepBrain({ definition, tuning, memory: Brain, entity, senses, actions: new BodyActions(world, entity) });
  }
}

/** A stun is a daze that lasts as long. */
function heedStun(world: World, enemy: number): void {
  const { Brain, Enemy } = world.components;
  const stunTicks = Enemy.stunUntilTick[enemy] - world.state.tick;
  const isRecovering = Brain.attackPhase[enemy] === AttackPhase.recovery;
  const idleTicks = isRecovering ? Brain.phaseLengthTicks[enemy] - Brain.phaseTicks[enemy] : 0;
  if (stunTicks > 0 && stunTicks >= idleTicks) daze(world, enemy, stunTicks + 1);
}

/** Breaks off whatever an enemy with a brain is doing, and leaves it open to punishment. A Headliner is immune. */
export function daze(world: World, enemy: number, ticks: number): void {
  const { Brain } = world.components;
  if (enemy === world.state.act.headlinerEntity) return;
  callOffAttack(world, enemy);
  Brain.state[enemy] = BrainState.attack;
  Brain.attackPhase[enemy] = AttackPhase.recovery;
  Brain.phaseTicks[enemy] = 0;
  Brain.phaseLengthTicks[enemy] = ticks;
}
