// Running, sliding and jumping: a function of the motor's state, a command and the terrain, and of nothing else.
import type { MovementTuning } from '../../content/schemas/config/movement';
import { headingOf, length2, radians, tan, turnToward } from '../../core/maths';
import { SECONDS_PER_TICK, ticksOf } from '../../core/time';
import { collide, Mover } from '../arena/collision';
import type { Terrain } from '../arena/terrain';
import { type Command, MOVE_STEPS } from '../command';
import { type Footing, footingOf } from './footing';
import { carryMomentum, settleSlide } from './slide';

/** In u. */
const FOOTING_GAP = 0.01;

/** The position is that of the feet. */
export interface Motor {
  x: number;
  y: number;
  z: number;
  /** One tick ago, for drawing between ticks. */
  previousX: number;
  previousY: number;
  previousZ: number;
  velocityX: number;
  velocityY: number;
  velocityZ: number;
  heading: number;
  isGrounded: boolean;
  /** The highest surface under the feet, however far below. */
  floorY: number;
  coyoteTicks: number;
  jumpBufferTicks: number;
  airJumpsUsed: number;
  isSliding: boolean;
  /** On the crowd's heads, which is a slide off the ground. */
  isSurfing: boolean;
  /** How long the slide has lasted. */
  slideTicks: number;
  /** One press is one slide, or one for each landing while the button stays down. */
  isSlideSpent: boolean;
  kickRestTicks: number;
  /** In the air with a slide's speed. */
  isCarried: boolean;
  /** Rising off a head or a trampoline, which the button cuts short less than a jump. */
  isThrown: boolean;
  /** Since the ground was last touched. */
  headBounces: number;
  /** What happened in the last tick. */
  didJump: boolean;
  didSlide: boolean;
  didKick: boolean;
  /** In u/s; 0 unless it landed in the last tick. */
  landingSpeed: number;
}

/** What the build and the crowd do to plain movement. */
export interface MotorModifiers {
  speedMultiplier: number;
  /** What is left of running speed among bodies. They do not slow a slide. */
  crowdShare?: number;
  /** In a mark. Windups are timed for plain running, so neither bodies nor bad ground hinder that. */
  isEscaping?: boolean;
  extraJumps: number;
}

export function createMotor(x = 0, y = 0, z = 0): Motor {
  return {
    x,
    y,
    z,
    previousX: x,
    previousY: y,
    previousZ: z,
    velocityX: 0,
    velocityY: 0,
    velocityZ: 0,
    heading: 0,
    isGrounded: true,
    floorY: y,
    coyoteTicks: 0,
    jumpBufferTicks: 0,
    airJumpsUsed: 0,
    isSliding: false,
    isSurfing: false,
    slideTicks: 0,
    isSlideSpent: false,
    kickRestTicks: 0,
    isCarried: false,
    isThrown: false,
    headBounces: 0,
    didJump: false,
    didSlide: false,
    didKick: false,
    landingSpeed: 0,
  };
}

export function stepMotor(
  motor: Motor,
  command: Command,
  terrain: Terrain,
  tuning: MovementTuning,
  modifiers: MotorModifiers,
): void {
  rememberPlace(motor);
  if (motor.isGrounded) motor.headBounces = 0;
  settleSlide(motor, command, tuning, modifiers);
  const footing = footingOf(motor, terrain);
  if (!carryMomentum(motor, command, terrain, tuning, modifiers)) steer(motor, command, footing, tuning, modifiers);
  jump(motor, command, tuning, modifiers);
  // A jump takes the ground's motion with it.
  if (motor.didJump) {
    motor.velocityX += footing.driftX;
    motor.velocityZ += footing.driftZ;
  }
  travel(motor, terrain, tuning);
  fall(motor, command, tuning);
}

/** Standing, but not on the scenery. */
export function isOnHeads({ isGrounded, y, floorY }: Readonly<Motor>): boolean {
  return isGrounded && y > floorY + FOOTING_GAP;
}

/** Starts a tick. */
function rememberPlace(motor: Motor): void {
  motor.previousX = motor.x;
  motor.previousY = motor.y;
  motor.previousZ = motor.z;
}

/** Starts a tick in which something other than `stepMotor` moves the body. */
export function beginCarriedTick(motor: Motor): void {
  rememberPlace(motor);
  motor.didJump = motor.didSlide = motor.didKick = false;
  motor.landingSpeed = motor.coyoteTicks = motor.jumpBufferTicks = 0;
  if (motor.kickRestTicks > 0) motor.kickRestTicks--;
}

/** Sends the body up by `height`, if Jump is held all the way. */
export function throwUp(motor: Motor, height: number, tuning: MovementTuning): void {
  motor.velocityY = Math.sqrt(2 * tuning.gravity * height);
  motor.isCarried ||= motor.isSliding;
  motor.isThrown = true;
  motor.isGrounded = motor.isSliding = false;
  motor.coyoteTicks = motor.jumpBufferTicks = motor.landingSpeed = 0;
}

function steer(
  motor: Motor,
  command: Command,
  footing: Footing,
  tuning: MovementTuning,
  modifiers: MotorModifiers,
): void {
  const tilt = length2(command.moveX, command.moveZ);
  const leastShare = modifiers.isEscaping ? 1 : 0;
  const pace = Math.max(leastShare, footing.pace);
  const grip = Math.max(leastShare, footing.grip);
  const speedMultiplier = modifiers.speedMultiplier * Math.max(leastShare, modifiers.crowdShare ?? 1);
  const speedPerStep = (tuning.speed * speedMultiplier * pace) / Math.max(tilt, MOVE_STEPS);
  const changeX = command.moveX * speedPerStep - motor.velocityX;
  const changeZ = command.moveZ * speedPerStep - motor.velocityZ;
  // A faster Performer also accelerates faster, or speed would feel like ice.
  const acceleration = (motor.isGrounded ? tuning.acceleration : tuning.airAcceleration) * Math.max(1, speedMultiplier);
  const share = Math.min(1, (acceleration * grip * SECONDS_PER_TICK) / Math.max(length2(changeX, changeZ), 1e-9));
  motor.velocityX += changeX * share;
  motor.velocityZ += changeZ * share;
  if (tilt === 0) return;
  const maxTurn = radians(tuning.turnDegreesPerSecond) * SECONDS_PER_TICK;
  motor.heading = turnToward(motor.heading, headingOf(command.moveX, command.moveZ), maxTurn);
}

function jump(motor: Motor, command: Command, tuning: MovementTuning, modifiers: MotorModifiers): void {
  const hasFooting = motor.isGrounded || motor.coyoteTicks > 0;
  const isWanted = command.jumpPressed || motor.jumpBufferTicks > 0;
  motor.coyoteTicks = motor.isGrounded ? ticksOf(tuning.coyoteSeconds) : Math.max(0, motor.coyoteTicks - 1);
  motor.jumpBufferTicks = command.jumpPressed
    ? ticksOf(tuning.jumpBufferSeconds)
    : Math.max(0, motor.jumpBufferTicks - 1);
  motor.didJump = isWanted && (hasFooting || motor.airJumpsUsed < modifiers.extraJumps);
  if (!motor.didJump) return;
  if (!hasFooting) motor.airJumpsUsed++;
  const risingSpeed = motor.isThrown ? motor.velocityY : 0;
  throwUp(motor, tuning.jumpHeight, tuning);
  // A jump in mid-air never takes away from a throw.
  motor.isThrown = risingSpeed > motor.velocityY;
  motor.velocityY = Math.max(motor.velocityY, risingSpeed);
}

/** Moves over the floor plan in pieces shorter than the body, so that no speed passes a wall. */
export function travel(motor: Motor, terrain: Terrain, tuning: MovementTuning): void {
  const mover = new Mover();
  mover.radius = tuning.radius;
  mover.stepHeight = tuning.stepHeight;
  mover.maxSlope = tan(radians(tuning.slopeLimitDegrees));
  const { driftX, driftZ } = footingOf(motor, terrain);
  const distance = length2(motor.velocityX + driftX, motor.velocityZ + driftZ) * SECONDS_PER_TICK;
  const pieces = Math.max(1, Math.ceil(distance / (tuning.radius * 0.8)));
  for (let piece = 0; piece < pieces; piece++) {
    mover.fromX = motor.x;
    mover.fromZ = motor.z;
    mover.x = motor.x + ((motor.velocityX + driftX) * SECONDS_PER_TICK) / pieces;
    mover.z = motor.z + ((motor.velocityZ + driftZ) * SECONDS_PER_TICK) / pieces;
    mover.y = motor.y;
    collide(terrain, mover);
    motor.x = mover.x;
    motor.z = mover.z;
    motor.floorY = mover.floorY;
    motor.y = Math.max(motor.y, mover.floorY);
    if (motor.isGrounded && motor.y - mover.floorY <= tuning.stepHeight) motor.y = mover.floorY;
    const speedIntoWall = mover.isBlocked ? -(motor.velocityX * mover.normalX + motor.velocityZ * mover.normalZ) : 0;
    if (speedIntoWall <= 0) continue;
    motor.velocityX += mover.normalX * speedIntoWall;
    motor.velocityZ += mover.normalZ * speedIntoWall;
  }
}

function fall(motor: Motor, command: Command, tuning: MovementTuning): void {
  const { floorY } = motor;
  motor.landingSpeed = 0;
  if (motor.isGrounded && motor.y <= floorY) return;
  const releasedMultiplier = motor.isThrown ? tuning.thrownGravityMultiplier : tuning.releasedGravityMultiplier;
  const risingMultiplier = command.jumpHeld ? 1 : releasedMultiplier;
  const gravity = tuning.gravity * (motor.velocityY > 0 ? risingMultiplier : tuning.fallGravityMultiplier);
  // The mean velocity of the tick makes the jump's height exact.
  motor.y += (motor.velocityY - (gravity * SECONDS_PER_TICK) / 2) * SECONDS_PER_TICK;
  motor.velocityY -= gravity * SECONDS_PER_TICK;
  motor.isGrounded = motor.y <= floorY && motor.velocityY <= 0;
  if (!motor.isGrounded) return;
  motor.landingSpeed = -motor.velocityY;
  motor.y = floorY;
  motor.velocityY = 0;
  motor.airJumpsUsed = 0;
  motor.isThrown = false;
}
