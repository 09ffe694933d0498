// What launchers share.
import type { Launcher } from '../../content/schemas/launcher';
import { ticksOf } from '../../core/time';
import { emitAtPlayer } from '../rules/emit';
import { raise } from '../rules/triggers';
import type { Player, PlayerView } from '../state/player';
import type { World, WorldView } from '../state/world';

export function launcherAt({ content, terrain }: WorldView, index: number): Launcher {
  return content.launchers.get(terrain.arena.launcherSpots[index].launcher);
}

export function announceThrow(world: World, player: Player, index: number): void {
  const { id, launch } = launcherAt(world, index);
  world.state.act.launchers[index].threwTick = world.state.tick;
  emitAtPlayer(world, player, { type: 'player-launched', launcher: id, isCannon: launch.type === 'cannon' });
  raise(world, player, 'launch');
}

/** False for one that is in use, reloading or resting, and for a trampoline that has had all its throws in a row. */
export function isLauncherReady(world: WorldView, { tricks: { ride } }: PlayerView, index: number): boolean {
  const { launch } = launcherAt(world, index);
  const { tick, act } = world.state;
  if (launch.type === 'trampoline') return ride.trampoline !== index || ride.throwsInARow < launch.throws;
  if (tick - act.launchers[index].threwTick < ticksOf(launch.reloadSeconds)) return false;
  if (launch.type === 'trapeze') return true;
  const isTaken = world.players.some(({ tricks }) => tricks.ride !== ride && tricks.ride.cannon === index);
  return !isTaken && tick - ride.lastShotTick >= ticksOf(launch.restSeconds);
}
