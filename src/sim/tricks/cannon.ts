// The human cannon. From climbing in to landing it moves the Performer in place of the motor.
import type { Cannon } from '../../content/schemas/launcher';
import { clamp, cos, headingOf, length2, lerp, radians, sin, turnToward } from '../../core/maths';
import { SECONDS_PER_TICK, TICKS_PER_SECOND, ticksOf } from '../../core/time';
import { type Command, MOVE_STEPS } from '../command';
import { beginCarriedTick, createMotor, type Motor } from '../motor/motor';
import { emitAtPlayer } from '../rules/emit';
import type { Player } from '../state/player';
import { NO_LAUNCHER, type RideState } from '../state/tricks';
import { type World, type WorldView } from '../state/world';
import { applaud } from './applause';
import { aimArc, aimOverhead, pointOnArc } from './cannon-aim';
import { keepSafeFor, strikeWithTrick } from './impact';
import { announceThrow, launcherAt } from './launcher-state';

const TURN_PER_TICK = radians(400) * SECONDS_PER_TICK;
/** Pushing forward or back goes from one end of the range to the other in this time. */
const RANGING_SECONDS = 1.4;
/** A jump that was meant for before the cannon must not fire it. */
const SETTLING_TICKS = ticksOf(0.3);
const SHORTEST_FLIGHT_SECONDS = 0.9;

export function climbIn(world: World, player: Player, index: number, cannon: Cannon): void {
  const { ride } = player.tricks;
  const { x, y, z, previousX, previousY, previousZ } = player.motor;
  Object.assign(player.motor, createMotor(x, y, z), { previousX, previousY, previousZ, isGrounded: false });
  ride.cannon = index;
  ride.isFlying = false;
  ride.ticks = 0;
  ride.range = lerp(cannon.shortestRange, cannon.longestRange, 0.4);
  aimOverhead(ride.arc, world.terrain.arena.launcherSpots[index]);
  takeAim(world, player, cannon);
  emitAtPlayer(world, player, { type: 'cannon-loaded', launcher: launcherAt(world, index).id });
}

/** False when the Performer is in no cannon. */
export function rideCannon(world: World, player: Player, command: Command): boolean {
  const { ride } = player.tricks;
  if (ride.cannon === NO_LAUNCHER) return false;
  const { launch } = launcherAt(world, ride.cannon);
  if (launch.type !== 'cannon') return false;
  beginCarriedTick(player.motor);
  ride.ticks++;
  const index = ride.cannon;
  if (!ride.isFlying) waitInBarrel(world, player, command, launch);
  else if (flyOn(world, player.motor, ride, launch)) land(world, player, index, launch);
  return true;
}

function waitInBarrel(world: World, player: Player, command: Command, cannon: Cannon): void {
  const { ride } = player.tricks;
  const { shortestRange, longestRange } = cannon;
  const push = (command.moveX * sin(player.aimHeading) + command.moveZ * cos(player.aimHeading)) / MOVE_STEPS;
  const step = (push * (longestRange - shortestRange) * SECONDS_PER_TICK) / RANGING_SECONDS;
  if (ride.ticks > SETTLING_TICKS) ride.range = clamp(ride.range + step, shortestRange, longestRange);
  takeAim(world, player, cannon);
  if (ride.ticks < (command.jumpPressed ? SETTLING_TICKS : ticksOf(cannon.fuseSeconds))) return;
  ride.isFlying = true;
  ride.lastShotTick = world.state.tick;
  ride.ticks = 0;
  player.tally.tricks.cannonShots++;
  announceThrow(world, player, ride.cannon);
}

/** The barrel follows the camera. Where that way has no safe landing, the shot goes straight up. */
function takeAim(world: World, player: Player, cannon: Cannon): void {
  const { motor } = player;
  const { launchers } = world.state.act;
  const { arc, cannon: index, range } = player.tricks.ride;
  const floor = world.terrain.arena.launcherSpots[index];
  const heading = turnToward(launchers[index].heading, player.aimHeading, TURN_PER_TICK);
  motor.heading = launchers[index].heading = heading;
  motor.x = arc.from.x = floor.x + sin(heading) * cannon.seatForward;
  motor.y = arc.from.y = floor.y + cannon.seatHeight;
  motor.z = arc.from.z = floor.z + cos(heading) * cannon.seatForward;
  const aim = { heading, range, ceilingHeight: world.content.config.tricks.ceilingHeight };
  if (!aimArc(arc, world.walkGraph, cannon, aim)) aimOverhead(arc, floor);
}

/** True as it lands: at running speed, so that the Performer stays where the preview showed unless they choose to go on. */
export function flyOn(world: WorldView, motor: Motor, ride: RideState, cannon: Cannon): boolean {
  const { from, to } = ride.arc;
  const flightTicks = ticksOf(Math.max(SHORTEST_FLIGHT_SECONDS, length2(to.x - from.x, to.z - from.z) / cannon.speed));
  pointOnArc(ride.arc, Math.min(1, ride.ticks / flightTicks), motor);
  motor.velocityX = (motor.x - motor.previousX) * TICKS_PER_SECOND;
  motor.velocityY = (motor.y - motor.previousY) * TICKS_PER_SECOND;
  motor.velocityZ = (motor.z - motor.previousZ) * TICKS_PER_SECOND;
  motor.heading = headingOf(to.x - from.x, to.z - from.z);
  if (ride.ticks < flightTicks) return false;
  const share = Math.min(1, world.content.config.movement.speed / (length2(motor.velocityX, motor.velocityZ) + 1e-6));
  motor.velocityX *= share;
  motor.velocityZ *= share;
  motor.landingSpeed = Math.abs(motor.velocityY);
  motor.velocityY = 0;
  motor.y = ride.arc.to.y;
  motor.isGrounded = true;
  ride.cannon = NO_LAUNCHER;
  ride.isFlying = false;
  return true;
}

function land(world: World, player: Player, index: number, cannon: Cannon): void {
  emitAtPlayer(world, player, { type: 'cannon-landed', launcher: launcherAt(world, index).id });
  keepSafeFor(player, cannon.safeSeconds);
  strikeWithTrick(world, player, cannon.strike);
  applaud(world, player, 'cannon');
}
