// Where a player's own commands will take them, before the world has had those commands.
import { aimHeadingOf, type Command } from '../command';
import { NO_ENTITY } from '../ecs/components';
import { beginCarriedTick, isOnHeads, type Motor, stepMotor, throwUp, travel } from '../motor/motor';
import { findWallFooting, makeExtraMoves } from '../player/extra-moves';
import { keepUnderRoof, modifiersOf } from '../player/move-player';
import { isOnStage } from '../rules/troupe';
import type { PlayerView } from '../state/player';
import { NO_LAUNCHER, type RideState } from '../state/tricks';
import type { WorldView } from '../state/world';
import { findBounce, throwOffHead } from '../tricks/body-contact';
import { flyOn } from '../tricks/cannon';
import { isRiding } from '../tricks/impact';
import { isLauncherReady, launcherAt } from '../tricks/launcher-state';
import { findLauncher, forgetTrampoline, throwOffMat } from '../tricks/launchers';
import { mountCrowd, steerSurfer, wouldSurf } from '../tricks/surf';
import { grabBar, swingOn } from '../tricks/trapeze';

/** A copy of a player, whose movement may be changed. */
type Predicted = PlayerView & { motor: Motor; tricks: { ride: RideState } };

const IGNORE = (): void => {};

/**
 * Exact on foot, on trampolines, on trapezes and in a cannon's flight. The crowd is taken to stay where it is, and
 * nobody to be hurt or flung. The world is not changed.
 */
export function predictMotor(world: WorldView, player: PlayerView, commands: readonly Command[]): Motor {
  const predicted: Predicted = {
    ...player,
    motor: { ...player.motor },
    tricks: { ...player.tricks, ride: { ...player.tricks.ride } },
  };
  if (!isOnStage(player) || world.state.phase !== 'playing') return predicted.motor;
  for (const command of commands) {
    const { cannon, isFlying } = predicted.tricks.ride;
    // Where the barrel points, and when it fires, is left to the world.
    if (cannon !== NO_LAUNCHER && !isFlying) break;
    move(world, predicted, command);
    keepUnderRoof(predicted.motor, world.content.config.tricks.ceilingHeight);
    if (!isRiding(predicted)) meetLauncher(world, predicted, command);
    if (!isRiding(predicted) && !predicted.motor.isSurfing) meetHeads(world, predicted, command);
  }
  return predicted.motor;
}

function move(world: WorldView, predicted: Predicted, command: Command): void {
  const { motor, stats } = predicted;
  const { ride } = predicted.tricks;
  if (!isRiding(predicted) && !motor.isSurfing) {
    const { terrain } = world.walkGraph;
    const before = { x: motor.velocityX, z: motor.velocityZ };
    const headsY = isOnHeads(motor) && stats.rules.headWalk ? motor.y : -Infinity;
    const modifiers = modifiersOf(world, predicted);
    findWallFooting(terrain, predicted, command, IGNORE);
    stepMotor(motor, command, terrain, stats.movement, modifiers);
    if (motor.y < headsY && !motor.isSliding) Object.assign(motor, { y: headsY, velocityY: 0, isGrounded: true });
    return makeExtraMoves(predicted, command, before, IGNORE);
  }
  beginCarriedTick(motor);
  if (motor.isSurfing) return surfOn(world, motor, command);
  const { launch } = launcherAt(world, ride.cannon === NO_LAUNCHER ? ride.trapeze : ride.cannon);
  ride.ticks++;
  if (launch.type === 'trapeze') swingOn(world, motor, ride, launch, command);
  else if (launch.type === 'cannon') flyOn(world, motor, ride, launch);
}

/** At a steady speed and height. */
function surfOn(world: WorldView, motor: Motor, command: Command): void {
  const { movement, tricks } = world.content.config;
  steerSurfer(motor, command, tricks.surf.turnDegreesPerSecond);
  travel(motor, world.walkGraph.terrain, movement);
  if (!command.jumpPressed) return;
  throwUp(motor, tricks.surf.jumpHeight, movement);
  motor.isSurfing = false;
}

function meetLauncher(world: WorldView, predicted: Predicted, command: Command): void {
  const { motor } = predicted;
  const { ride } = predicted.tricks;
  const index = findLauncher(world, predicted);
  forgetTrampoline(motor, ride, index);
  if (index === NO_LAUNCHER || !isLauncherReady(world, predicted, index)) return;
  const { launch } = launcherAt(world, index);
  if (launch.type === 'trampoline' && motor.isGrounded) throwOffMat(world, motor, ride, index, launch);
  else if (launch.type === 'trapeze' && !motor.isGrounded) grabBar(motor, ride, index, aimHeadingOf(command));
  else if (launch.type === 'cannon' && !motor.isSurfing) Object.assign(ride, { cannon: index, isFlying: false });
}

function meetHeads(world: WorldView, predicted: Predicted, { slideHeld }: Command): void {
  const { motor } = predicted;
  if ((slideHeld || motor.isSliding) && wouldSurf(world, predicted)) mountCrowd(world, motor, predicted.stats);
  else if (!motor.isSliding && motor.y < motor.previousY && findBounce(world, predicted) !== NO_ENTITY)
    throwOffHead(world, motor, predicted.stats);
}
