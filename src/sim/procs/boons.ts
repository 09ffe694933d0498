import { ticksOf } from '../../core/time';
import { setBuild } from '../progression/build';
import { type HeldBoon, NEVER } from '../state';
import type { World } from '../world';

function findBoon({ state: { build } }: World, id: string): HeldBoon | undefined {
  for (let i = 0; i < build.boons.length; i++) if (build.boons[i].id === id) return build.boons[i];
  return undefined;
}

/** Adds a stack, if there is room for one, and starts the boon's time afresh. Returns whether it added one. */
export function grantBoon(world: World, id: string, strength = 1): boolean {
  const { build, tick } = world.state;
  const { seconds, maxStacks } = world.content.boons.get(id);
  let held = findBoon(world, id);
  if (!held) build.boons.push((held = { id, stacks: 0, strength, grantedTick: tick, endTick: tick }));
  held.grantedTick = tick;
  held.endTick = seconds === undefined ? NEVER : tick + ticksOf(seconds);
  const hasRoom = held.stacks < maxStacks;
  if (!hasRoom && strength <= held.strength) return false;
  held.strength = Math.max(held.strength, strength);
  if (hasRoom) held.stacks++;
  setBuild(world, build);
  return hasRoom;
}

/** Whether there was one to end. */
export function endBoon(world: World, id: string): boolean {
  const { build } = world.state;
  const held = findBoon(world, id);
  if (!held) return false;
  build.boons.splice(build.boons.indexOf(held), 1);
  setBuild(world, build);
  return true;
}

export function expireBoons(world: World): void {
  const { build, tick } = world.state;
  for (let i = build.boons.length - 1; i >= 0; i--) {
    const { id, endTick } = build.boons[i];
    if (endTick !== NEVER && tick >= endTick) endBoon(world, id);
  }
}
