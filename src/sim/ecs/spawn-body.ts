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
  world.components.Body.serial[entity] = world.state.nextSerial++;
  world.components.Body.bornTick[entity] = world.state.tick;
  return entity;
}

/** Puts a body somewhere with no motion to draw. */
export function placeBody({ components: { Body } }: World, entity: number, x: number, y: number, z: number): void {
  Body.x[entity] = Body.previousX[entity] = x;
  Body.y[entity] = Body.previousY[entity] = y;
  Body.z[entity] = Body.previousZ[entity] = z;
}
