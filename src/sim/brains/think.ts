import { Gait } from '../components';
import type { World } from '../world';
import { BodyActions } from './actions';
import type { BrainContext } from './context';
import { sense } from './senses';
import { stepBrain } from './states';

export function think(world: World): void {
  const { Enemy, Brain } = world.components;
  const thinkers = world.members.Brain;
  const { senses } = world.scratch;
  const actions = new BodyActions(world);
  let context: BrainContext | undefined;
  for (let i = 0; i < thinkers.length; i++) {
    const entity = thinkers[i];
    const definition = world.content.bestiary.list[Enemy.kind[entity]].brain;
    if (!definition || Enemy.gait[entity] === Gait.emerging) continue;
    context ??= { definition, tuning: world.content.config.combat, memory: Brain, entity, senses, actions };
    context.definition = definition;
    context.entity = actions.enemy = entity;
    sense(world, entity, definition, senses);
    stepBrain(context);
  }
}
