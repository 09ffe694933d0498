// For hosts with no loading screen: arenas are generated on the spot.
import type { Content } from '../content/catalog';
import { generateArena } from './arena/generate';
import type { Command } from './command';
import { createWorld } from './create-world';
import { bookingOf } from './rules/bill';
import { beginAct } from './run/act-change';
import type { RunSetup } from './state/run';
import type { World } from './state/world';
import { step } from './step';

export function startRun(content: Content, setup: RunSetup): World {
  const world = createWorld(content, setup);
  passIntermission(world);
  return world;
}

export function stepRun(world: World, commands: readonly Command[]): void {
  step(world, commands);
  passIntermission(world);
}

export function passIntermission(world: World): void {
  const { phase, setup, act } = world.state;
  if (phase === 'intermission') beginAct(world, generateArena(world.content, setup.seed, act.index, bookingOf(world)));
}
