// A trapeze swings whoever catches it the way that they were going, and flings them on. It cannot be hung from.
import type { Trapeze } from '../../content/schemas/launcher';
import { cos, headingOf, length2, radians, sin } from '../../core/maths';
import { secondsOf, TICKS_PER_SECOND, ticksOf } from '../../core/time';
import type { Point3 } from '../../core/vectors';
import type { Command } from '../command';
import { beginCarriedTick, type Motor, travel } from '../motor/motor';
import { emitAtPlayer } from '../rules/emit';
import type { Player } from '../state/player';
import { NO_LAUNCHER, type RideState } from '../state/tricks';
import { type World, type WorldView } from '../state/world';
import { applaud } from './applause';
import { announceThrow, launcherAt } from './launcher-state';
import { endSurf } from './surf';

/** A jump that was meant for the catch must not let go. */
const SETTLING_TICKS = ticksOf(0.2);
/** The bar draws the hands to itself by this share of the way in a tick. */
const CATCH_SHARE = 0.35;
/** In u. Whoever is this far from the bar after settling has met a wall. */
const LOST_GRIP = 1.5;

/** Where the bar is when its ropes are at this angle from the vertical, toward a heading. */
export function barPlaceOf(floor: Point3, { barHeight, ropeLength }: Trapeze, heading: number, angle: number): Point3 {
  const out = ropeLength * sin(angle);
  return {
    x: floor.x + sin(heading) * out,
    y: floor.y + barHeight + ropeLength * (1 - cos(angle)),
    z: floor.z + cos(heading) * out,
  };
}

export function grabBar(motor: Motor, ride: RideState, index: number, aimHeading: number): void {
  const isMoving = length2(motor.velocityX, motor.velocityZ) > 1;
  motor.heading = isMoving ? headingOf(motor.velocityX, motor.velocityZ) : aimHeading;
  motor.isSurfing = motor.isSliding = motor.isGrounded = false;
  motor.airJumpsUsed = 0;
  ride.trapeze = index;
  ride.ticks = 0;
}

export function catchTrapeze(world: World, player: Player, index: number): void {
  const { motor, tricks } = player;
  if (motor.isSurfing) endSurf(world, player, 'left');
  grabBar(motor, tricks.ride, index, player.aimHeading);
  world.state.act.launchers[index].heading = motor.heading;
  player.tally.tricks.trapezeSwings++;
  announceThrow(world, player, index);
  applaud(world, player, 'trapeze');
}

/** The angle of the ropes, this many ticks into a swing. */
export function swingAngleOf({ speed, ropeLength }: Trapeze, ticks: number): number {
  return (speed * secondsOf(ticks)) / ropeLength;
}

/** False when the Performer is on no trapeze. */
export function rideTrapeze(world: World, player: Player, command: Command): boolean {
  const { motor } = player;
  const { ride } = player.tricks;
  if (ride.trapeze === NO_LAUNCHER) return false;
  const { launch } = launcherAt(world, ride.trapeze);
  if (launch.type !== 'trapeze') return false;
  beginCarriedTick(motor);
  ride.ticks++;
  if (swingOn(world, motor, ride, launch, command)) emitAtPlayer(world, player, { type: 'trapeze-released' });
  return true;
}

/** True as the Performer lets go. */
export function swingOn(world: WorldView, motor: Motor, ride: RideState, launch: Trapeze, command: Command): boolean {
  const { movement } = world.content.config;
  const angle = swingAngleOf(launch, ride.ticks);
  const bar = barPlaceOf(world.terrain.arena.launcherSpots[ride.trapeze], launch, motor.heading, angle);
  const share = ride.ticks < SETTLING_TICKS ? CATCH_SHARE : 1;
  motor.velocityX = (bar.x - motor.x) * share * TICKS_PER_SECOND;
  motor.velocityZ = (bar.z - motor.z) * share * TICKS_PER_SECOND;
  motor.y += (bar.y - movement.height - motor.y) * share;
  travel(motor, world.walkGraph.terrain, movement);
  motor.velocityX = sin(motor.heading) * cos(angle) * launch.speed;
  motor.velocityZ = cos(motor.heading) * cos(angle) * launch.speed;
  motor.velocityY = sin(angle) * launch.speed;

  const isBlocked = length2(bar.x - motor.x, bar.z - motor.z) > LOST_GRIP;
  const isLetGo = ride.ticks >= SETTLING_TICKS && (command.jumpPressed || isBlocked);
  if (!isLetGo && angle < radians(launch.releaseDegrees)) return false;
  ride.trapeze = NO_LAUNCHER;
  motor.isCarried = motor.isThrown = true;
  return true;
}
