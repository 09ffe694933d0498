// Finds the launcher that the Performer has run into, and works a trampoline.
import { LAUNCHER_CATCH_HEIGHT, type Trampoline } from '../../content/schemas/launcher';
import { wholePower } from '../../core/maths';
import { type Motor, throwUp } from '../motor/motor';
import { type Player, type PlayerView } from '../state/player';
import { NO_LAUNCHER, type RideState } from '../state/tricks';
import { type World, type WorldView } from '../state/world';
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
  forgetTrampoline(motor, ride, index);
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

/** A jump from a spent mat gets it going again. `index` is the launcher underfoot. */
export function forgetTrampoline(motor: Motor, ride: RideState, index: number): void {
  if (!motor.didJump && !(motor.isGrounded && index === NO_LAUNCHER)) return;
  ride.trampoline = NO_LAUNCHER;
  ride.throwsInARow = 0;
}

export function findLauncher(world: WorldView, player: PlayerView): number {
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

export function throwOffMat(
  { content }: WorldView,
  motor: Motor,
  ride: RideState,
  index: number,
  mat: Trampoline,
): void {
  const { movement, tricks } = content.config;
  if (ride.trampoline !== index) ride.throwsInARow = 0;
  const height = mat.height * wholePower(mat.keptShare, ride.throwsInARow++);
  throwUp(motor, Math.max(0, Math.min(height, tricks.ceilingHeight - motor.y)), movement);
  ride.trampoline = index;
}

function bounceOn(world: World, player: Player, index: number, trampoline: Trampoline): void {
  const { motor, tricks, tally } = player;
  if (!motor.isGrounded) return;
  throwOffMat(world, motor, tricks.ride, index, trampoline);
  tally.tricks.trampolineThrows++;
  announceThrow(world, player, index);
  applaud(world, player, 'trampoline');
}
