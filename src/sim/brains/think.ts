import { Gait } from '../components';
import { definitionOf } from '../definition-of';
import type { World } from '../world';
import { BodyActions } from './actions';
import { heedStun } from './daze';
import { sense } from './senses';
import { stepBrain } from './states';
import { followTraits } from './traits';

export function think(world: World): void {
  const { Enemy, Brain } = world.components;
  const thinkers = world.members.Brain;
  const { scratch } = world;
  const { senses } = scratch;
  const actions = (scratch.bodyActions ??= new BodyActions(world));
  for (let i = 0; i < thinkers.length; i++) {
    const entity = thinkers[i];
    const definition = definitionOf(world, entity).brain;
    if (!definition || Enemy.gait[entity] === Gait.emerging) continue;
    scratch.brainContext ??= {
      definition,
      tuning: world.content.config.combat,
      memory: Brain,
      entity,
      senses,
      actions,
    };
    const context = scratch.brainContext;
    context.definition = definition;
    context.entity = actions.enemy = entity;
    sense(world, entity, definition, senses);
    followTraits(world, entity);
    heedStun(world, entity);
    stepBrain(context);
  }
}
