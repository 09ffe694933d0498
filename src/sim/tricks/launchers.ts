// Finds the launcher that the Performer has run into, and works a trampoline.
import { LAUNCHER_CATCH_HEIGHT, type Trampoline } from '../../content/schemas/launcher';
import { wholePower } from '../../core/maths';
import { throwUp } from '../motor/motor';
import type { Player } from '../state/player';
import { NO_LAUNCHER } from '../state/tricks';
import type { World } from '../state/world';
import { applaud } from './applause';
import { climbIn } from './cannon';
import { isRiding } from './impact';
import { announceThrow, isLauncherReady, launcherAt } from './launcher-state';
import { catchTrapeze } from './trapeze';

export function meetLaunchers(world: World, player: Player): void {
  const { motor } = player;
  const { ride } = player.tricks;
  if (isRiding(player)) return;
  const index = findLauncher(world, player);
  // A jump from a spent mat gets it going again.
  if (motor.didJump || (motor.isGrounded && index === NO_LAUNCHER)) {
    ride.trampoline = NO_LAUNCHER;
    ride.throwsInARow = 0;
  }
  if (index === NO_LAUNCHER) return;
  if (!isLauncherReady(world, player, index)) return;
  const { launch } = launcherAt(world, index);
  switch (launch.type) {
    case 'trampoline':
      return bounceOn(world, player, index, launch);
    case 'cannon':
      return motor.isSurfing ? undefined : climbIn(world, player, index, launch);
    case 'trapeze':
      return motor.isGrounded ? undefined : catchTrapeze(world, player, index);
  }
}

function findLauncher(world: World, player: Player): number {
  const { motor } = player;
  const spots = world.terrain.arena.launcherSpots;
  for (let index = 0; index < spots.length; index++) {
    const spot = spots[index];
    const { radius, launch } = launcherAt(world, index);
    const catchY =
      launch.type === 'trapeze' ? spot.y + launch.barHeight - world.content.config.movement.height : spot.y;
    if (Math.abs(motor.y - catchY) > LAUNCHER_CATCH_HEIGHT) continue;
    const dx = motor.x - spot.x;
    const dz = motor.z - spot.z;
    if (dx * dx + dz * dz < radius * radius) return index;
  }
  return NO_LAUNCHER;
}

function bounceOn(world: World, player: Player, index: number, trampoline: Trampoline): void {
  const { tricks, tally } = player;
  const { movement, tricks: tuning } = world.content.config;
  const { ride } = tricks;
  if (!player.motor.isGrounded) return;
  if (ride.trampoline !== index) ride.throwsInARow = 0;
  const height = trampoline.height * wholePower(trampoline.keptShare, ride.throwsInARow++);
  throwUp(player.motor, Math.max(0, Math.min(height, tuning.ceilingHeight - player.motor.y)), movement);
  ride.trampoline = index;
  tally.tricks.trampolineThrows++;
  announceThrow(world, player, index);
  applaud(world, player, 'trampoline');
}
