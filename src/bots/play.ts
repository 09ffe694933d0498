import { type Command, createCommand } from '../sim/command';
import { stepRun } from '../sim/headless';
import { viewRun } from '../sim/read';
import { isOver } from '../sim/state/run';
import type { World } from '../sim/state/world';
import type { Bot } from './bot';

/**
 * Lets bots, one for each player, play a headless run until it ends or reaches this tick. `watch` sees each tick's
 * events, and `record` each step's commands before it is taken.
 */
export function playUntil(
  world: World,
  bots: readonly Bot[],
  lastTick: number,
  watch?: (world: World) => void,
  record?: (commands: readonly Command[]) => void,
): void {
  const views = bots.map((_, index) => viewRun(world, index));
  const commands = bots.map(createCommand);
  while (!isOver(world) && world.state.tick < lastTick) {
    bots.forEach((bot, index) => bot.decide(views[index], commands[index]));
    record?.(commands);
    stepRun(world, commands);
    watch?.(world);
    world.events.length = 0;
  }
}
