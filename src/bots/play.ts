import { createCommand } from '../sim/command';
import { stepRun } from '../sim/headless';
import { isOver } from '../sim/state';
import type { World } from '../sim/world';
import type { Bot } from './bot';

/** Lets a bot play a headless run until it ends or reaches this tick. `watch` sees each tick's events. */
export function playUntil(world: World, bot: Bot, lastTick: number, watch?: (world: World) => void): void {
  const command = createCommand();
  while (!isOver(world) && world.state.tick < lastTick) {
    bot.decide(world, command);
    stepRun(world, command);
    watch?.(world);
    world.events.clear();
  }
}
