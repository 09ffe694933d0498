// Finds the launcher that the Performer has run into, and works a trampoline.
import type { Trampoline } from '../../content/schemas/launcher';
import { wholePower } from '../../core/maths';
import { throwUp } from '../motor/motor';
import type { Player } from '../state/player';
import { NO_LAUNCHER } from '../state/tricks';
import type { World } from '../state/world';
import { applaud } from './applause';
import { climbIn } from './cannon';
import { announceThrow, isLauncherReady, launcherAt } from './launcher-state';

/** A cannon catches a Performer who is this far off its floor, in u. Anybody higher is jumping over it. */
const CANNON_MOUTH_HEIGHT = 1.5;

export function meetLaunchers(world: World, player: Player): void {
  const { motor } = player;
  const { ride } = player.tricks;
  if (ride.cannon !== NO_LAUNCHER) return;
  const index = findLauncher(world, player);
  // A jump from a spent mat gets it going again.
  if (motor.didJump || (motor.isGrounded && index === NO_LAUNCHER)) {
    ride.trampoline = NO_LAUNCHER;
    ride.throwsInARow = 0;
  }
  if (index === NO_LAUNCHER) return;
  const launcher = launcherAt(world, index);
  if (launcher.launch.type === 'trampoline') bounceOn(world, player, index, launcher.launch);
  else if (isLauncherReady(world, player, index)) climbIn(world, player, index, launcher.launch);
}

function findLauncher(world: World, player: Player): number {
  const { motor } = player;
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

function bounceOn(world: World, player: Player, index: number, trampoline: Trampoline): void {
  const { tricks, tally } = player;
  const { movement, tricks: tuning } = world.content.config;
  const { ride } = tricks;
  if (!player.motor.isGrounded || !isLauncherReady(world, player, index)) return;
  if (ride.trampoline !== index) ride.throwsInARow = 0;
  const height = trampoline.height * wholePower(trampoline.keptShare, ride.throwsInARow++);
  throwUp(player.motor, Math.max(0, Math.min(height, tuning.ceilingHeight - player.motor.y)), movement);
  ride.trampoline = index;
  tally.tricks.trampolineThrows++;
  announceThrow(world, player, index);
  applaud(world, player, 'trampoline');
}
