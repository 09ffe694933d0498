// Finds the launcher that the Performer has run into, and works a trampoline.
import type { Launcher, Trampoline } from '../../content/schemas/launcher';
import { wholePower } from '../../core/maths';
import { throwUp } from '../player/motor';
import type { World } from '../world';
import { applaud } from './applause';
import { climbIn } from './cannon';
import { announceThrow, isReady, launcherAt } from './launcher-spots';
import { NO_LAUNCHER } from './trick-state';

/** A cannon catches a Performer who is this far off its floor, in u. Anybody higher is jumping over it. */
const CANNON_MOUTH_HEIGHT = 1.5;

export function meetLaunchers(world: World): void {
  const { motor } = world.state.player;
  const { ride } = world.state.tricks;
  if (ride.cannon !== NO_LAUNCHER) return;
  const index = findLauncher(world);
  // A jump from a spent mat gets it going again.
  if (motor.didJump || (motor.isGrounded && index === NO_LAUNCHER)) {
    ride.trampoline = NO_LAUNCHER;
    ride.throwsInARow = 0;
  }
  if (index === NO_LAUNCHER) return;
  const launcher = launcherAt(world, index);
  if (launcher.launch.type === 'trampoline') bounceOn(world, index, launcher, launcher.launch);
  else if (isReady(world, index)) climbIn(world, index, launcher.launch);
}

function findLauncher(world: World): number {
  const { motor } = world.state.player;
  const spots = world.terrain.arena.launcherSpots;
  for (let index = 0; index < spots.length; index++) {
    const spot = spots[index];
    if (Math.abs(motor.y - spot.y) > CANNON_MOUTH_HEIGHT) continue;
    const { radius } = launcherAt(world, index);
    const dx = motor.x - spot.x;
    const dz = motor.z - spot.z;
    if (dx * dx + dz * dz < radius * radius) return index;
  }
  return NO_LAUNCHER;
}

function bounceOn(world: World, index: number, launcher: Launcher, trampoline: Trampoline): void {
  const { player, tricks, tally } = world.state;
  const { movement, tricks: tuning } = world.content.config;
  const { ride } = tricks;
  if (!player.motor.isGrounded || !isReady(world, index)) return;
  if (ride.trampoline !== index) ride.throwsInARow = 0;
  const height = trampoline.height * wholePower(trampoline.keptShare, ride.throwsInARow++);
  throwUp(player.motor, Math.max(0, Math.min(height, tuning.ceilingHeight - player.motor.y)), movement);
  ride.trampoline = index;
  tally.tricks.trampolineThrows++;
  announceThrow(world, index, launcher);
  applaud(world, 'trampoline');
}
