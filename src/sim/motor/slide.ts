// The slide: when it starts and ends, and how its speed is kept on the ground and in the air.
import type { MovementTuning } from '../../content/schemas/config/movement';
import { cos, headingOf, length2, radians, sin, turnToward } from '../../core/maths';
import { SECONDS_PER_TICK, ticksOf } from '../../core/time';
import { cellAt } from '../arena/arena';
import type { Terrain } from '../arena/terrain';
import type { Command } from '../command';
import { footingOf } from './footing';
import type { Motor, MotorModifiers } from './motor';

/** In the air, a stick that points back by more than this cosine brakes instead of steering. */
const BRAKING_COSINE = -0.5;

export function settleSlide(motor: Motor, command: Command, tuning: MovementTuning, modifiers: MotorModifiers): void {
  motor.didSlide = motor.didKick = false;
  if (motor.kickRestTicks > 0) motor.kickRestTicks--;
  if (!command.slideHeld || !motor.isGrounded) motor.isSlideSpent = false;
  motor.isCarried = !motor.isGrounded && (motor.isCarried || motor.isSliding);
  if (!motor.isGrounded) motor.isSliding = false;
  else if (motor.isSliding) motor.isSliding = goesOn(motor, command, tuning, modifiers);
  else if (command.slideHeld && !motor.isSlideSpent) start(motor, command, tuning, modifiers);
}

function isFastEnough(motor: Motor, { speed, slide }: MovementTuning, modifiers: MotorModifiers): boolean {
  return length2(motor.velocityX, motor.velocityZ) >= speed * modifiers.speedMultiplier * slide.endShare;
}

function goesOn(motor: Motor, command: Command, tuning: MovementTuning, modifiers: MotorModifiers): boolean {
  const isWanted = ++motor.slideTicks < ticksOf(tuning.slide.shortestSeconds) || command.slideHeld;
  return isWanted && isFastEnough(motor, tuning, modifiers);
}

/** A kick goes the way of the stick, or else of the body, so that it also serves as a dodge from a standstill. */
function start(motor: Motor, command: Command, tuning: MovementTuning, modifiers: MotorModifiers): void {
  motor.didKick = motor.kickRestTicks === 0;
  if (!motor.didKick && !isFastEnough(motor, tuning, modifiers)) return;
  motor.isSliding = motor.isSlideSpent = motor.didSlide = true;
  motor.slideTicks = 0;
  if (!motor.didKick) return;
  if (command.moveX !== 0 || command.moveZ !== 0) motor.heading = headingOf(command.moveX, command.moveZ);
  const forwardX = sin(motor.heading);
  const forwardZ = cos(motor.heading);
  const kickSpeed = tuning.speed * modifiers.speedMultiplier * tuning.slide.kickMultiplier;
  const speed = Math.max(kickSpeed, motor.velocityX * forwardX + motor.velocityZ * forwardZ);
  motor.velocityX = forwardX * speed;
  motor.velocityZ = forwardZ * speed;
  motor.kickRestTicks = ticksOf(tuning.slide.kickRestSeconds);
}

/** Steers a slide, or the flight that follows one. False when ordinary running should steer instead. */
export function carryMomentum(
  motor: Motor,
  command: Command,
  terrain: Terrain,
  tuning: MovementTuning,
  modifiers: MotorModifiers,
): boolean {
  if (!motor.isSliding && !motor.isCarried) return false;
  const { slide } = tuning;
  const runningSpeed = tuning.speed * modifiers.speedMultiplier;
  const speed = length2(motor.velocityX, motor.velocityZ);
  const tilt = length2(command.moveX, command.moveZ);
  const isBraking = command.moveX * motor.velocityX + command.moveZ * motor.velocityZ < BRAKING_COSINE * tilt * speed;
  if (!motor.isSliding && (isBraking || speed <= runningSpeed)) return false;

  const course = headingOf(motor.velocityX, motor.velocityZ);
  const maxTurn = radians(slide.turnDegreesPerSecond) * SECONDS_PER_TICK;
  motor.heading = tilt === 0 ? course : turnToward(course, headingOf(command.moveX, command.moveZ), maxTurn);
  const forwardX = sin(motor.heading);
  const forwardZ = cos(motor.heading);
  const { arena } = terrain;
  const cell = cellAt(arena, motor.x, motor.z);
  const rise = arena.slopesX[cell] * forwardX + arena.slopesZ[cell] * forwardZ;
  const slowing = motor.isSliding
    ? slide.friction * footingOf(motor, terrain).grip + rise * slide.slopePull
    : slide.airDrag;
  const fastest = Math.max(slide.maxSpeed, runningSpeed * slide.kickMultiplier);
  const kept = Math.min(fastest, Math.max(0, speed - slowing * SECONDS_PER_TICK));
  motor.velocityX = forwardX * kept;
  motor.velocityZ = forwardZ * kept;
  return true;
}
