import { type ComponentName, NO_ENTITY } from '../components';
import type { World } from '../world';
import { POOL_CAPS } from './entities';

/**
 * A blank entity with a Body and these components, or NO_ENTITY when one of their pools is full.
 * `placesToSpare` stay free for something that the run cannot go on without.
 */
export function spawnBody(world: World, archetype: readonly ['Body', ...ComponentName[]], placesToSpare = 0): number {
  for (const name of archetype) {
    if (name !== 'Body' && world.members[name].length + placesToSpare >= POOL_CAPS[name]) return NO_ENTITY;
  }
  const entity = world.entities.add(archetype);
  stampBirth(world, entity);
  return entity;
}

/** Makes an entity that has this archetype into a new, blank one. */
export function renewBody(world: World, entity: number, archetype: readonly ComponentName[]): void {
  for (const name of archetype) world.entities.blank(entity, name);
  stampBirth(world, entity);
}

function stampBirth({ components: { Body }, state }: World, entity: number): void {
  Body.serial[entity] = state.nextSerial++;
  Body.bornTick[entity] = state.tick;
}

/** Puts a body somewhere with no motion to draw. */
export function placeBody({ components: { Body } }: World, entity: number, x: number, y: number, z: number): void {
  Body.x[entity] = Body.previousX[entity] = x;
  Body.y[entity] = Body.previousY[entity] = y;
  Body.z[entity] = Body.previousZ[entity] = z;
}
