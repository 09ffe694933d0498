import type { Launcher } from '../../content/schemas/launcher';
import { ticksOf } from '../../core/time';
import type { World } from '../world';

export function launcherAt({ content, terrain }: World, index: number): Launcher {
  return content.launchers.get(terrain.arena.launcherSpots[index].launcher);
}

/** False for a cannon that is reloading, and for a trampoline that has had all its throws in a row. */
export function isReady(world: World, index: number): boolean {
  const { launch } = launcherAt(world, index);
  const { tick, tricks } = world.state;
  const { launchers, trampoline, throwsInARow } = tricks.ride;
  if (launch.type === 'trampoline') return trampoline !== index || throwsInARow < launch.throws;
  return tick - launchers[index].threwTick >= ticksOf(launch.reloadSeconds);
}
