import type { GameEvent, GameEventType } from './events';
import type { World } from './world';

export function emitAtPlayer(world: World, type: GameEventType, id = ''): GameEvent {
  const event = world.events.emit(type, id);
  const { motor } = world.state.player;
  event.x = motor.x;
  event.y = motor.y;
  event.z = motor.z;
  return event;
}

export function emitAtBody(world: World, type: GameEventType, entity: number, id = ''): GameEvent {
  return moveEventTo(world, world.events.emit(type, id), entity);
}

export function moveEventTo({ components: { Body } }: World, event: GameEvent, entity: number): GameEvent {
  event.entity = entity;
  event.serial = Body.serial[entity];
  event.x = Body.x[entity];
  event.y = Body.y[entity];
  event.z = Body.z[entity];
  return event;
}
