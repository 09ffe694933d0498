import type { Launcher } from '../../content/schemas/launcher';
import { ticksOf } from '../../core/time';
import { emitAtPlayer } from '../emit';
import { raise } from '../procs/raise';
import type { World } from '../world';

export function launcherAt({ content, terrain }: World, index: number): Launcher {
  return content.launchers.get(terrain.arena.launcherSpots[index].launcher);
}

export function announceThrow(world: World, index: number, { id, launch }: Launcher): void {
  world.state.tricks.ride.launchers[index].threwTick = world.state.tick;
  emitAtPlayer(world, 'player-launched', id).flag = launch.type === 'cannon';
  raise(world, 'launch');
}

/** False for a cannon that is reloading or resting, and for a trampoline that has had all its throws in a row. */
export function isReady(world: World, index: number): boolean {
  const { launch } = launcherAt(world, index);
  const { tick, tricks } = world.state;
  const { launchers, trampoline, throwsInARow } = tricks.ride;
  if (launch.type === 'trampoline') return trampoline !== index || throwsInARow < launch.throws;
  return (
    tick - launchers[index].threwTick >= ticksOf(launch.reloadSeconds) &&
    tick - tricks.ride.lastShotTick >= ticksOf(launch.restSeconds)
  );
}
