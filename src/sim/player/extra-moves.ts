// The moves that only a perk's rules allow. They go before and after the motor's own step.
import { cos, headingOf, length2, sin } from '../../core/maths';
import { ticksOf } from '../../core/time';
import type { Point2 } from '../../core/vectors';
import type { Command } from '../command';
import { throwUp } from '../motor/motor';
import { showRule } from '../rules/show-rule';
import { raise } from '../rules/triggers';
import type { Player } from '../state/player';
import type { World } from '../state/world';
import { multiplierOf } from '../stats/formulas';

/** In u/s. */
const GLIDE_FALL_SPEED = 2.5;
/** A wall this far beyond the body can be jumped off, in u. */
const WALL_REACH = 0.5;
/** Losing this much velocity in one tick, in u/s, is a wall's doing: steering takes far less. */
const LEAST_REBOUND_SPEED = 4;
/** A kick stops a fall, so the next must wait for it to begin again. */
const LEAST_AIR_KICK_REST_SECONDS = 0.5;
const REBOUND_GAIN = 1.25;
const FLOOR_BOUNCE_GAIN = 1.4;

/** Before the step: a wall counts as footing for the jump that is being pressed. */
export function findWallFooting(world: World, player: Player, { jumpPressed, moveX, moveZ }: Command): void {
  const { motor, stats } = player;
  const tilt = length2(moveX, moveZ);
  if (!stats.rules.wallJump || !jumpPressed || motor.isGrounded || tilt === 0) return;
  const reach = (stats.movement.radius + WALL_REACH) / tilt;
  const top = world.terrain.heightAt(motor.x + moveX * reach, motor.z + moveZ * reach);
  if (top <= motor.y + stats.movement.stepHeight) return;
  motor.coyoteTicks = 1;
  showRule(world, player, 'wallJump');
}

/** After the step. `before` is the velocity that it began with. */
export function makeExtraMoves(world: World, player: Player, command: Command, before: Point2): void {
  const {
    motor,
    stats: { rules },
  } = player;
  if (rules.airKick && command.slideHeld && !motor.isGrounded && motor.kickRestTicks === 0)
    kickInAir(world, player, command);
  if (rules.wallRebound && motor.isSliding && !motor.didKick) rebound(world, player, before);
  if (rules.floorBounce > 0 && command.jumpHeld && motor.landingSpeed > 0) bounceOffFloor(world, player);
  if (rules.glide && command.jumpHeld && motor.velocityY < -GLIDE_FALL_SPEED) {
    motor.velocityY = -GLIDE_FALL_SPEED;
    showRule(world, player, 'glide');
  }
  if (motor.didJump) showRule(world, player, 'gravity');
  if (motor.didKick) showRule(world, player, 'slideFriction');
  if (motor.didKick) showRule(world, player, 'kickRest');
}

/** It gives no lift, or kick after kick would keep the Performer up for ever. */
function kickInAir(world: World, player: Player, { moveX, moveZ }: Command): void {
  const { motor, stats } = player;
  const { speed, slide } = stats.movement;
  if (moveX !== 0 || moveZ !== 0) motor.heading = headingOf(moveX, moveZ);
  const kickSpeed = speed * multiplierOf(stats.speed) * slide.kickMultiplier;
  const pace = Math.max(kickSpeed, length2(motor.velocityX, motor.velocityZ));
  motor.velocityX = sin(motor.heading) * pace;
  motor.velocityZ = cos(motor.heading) * pace;
  motor.velocityY = Math.max(0, motor.velocityY);
  motor.isCarried = motor.didSlide = motor.didKick = true;
  motor.kickRestTicks = ticksOf(Math.max(LEAST_AIR_KICK_REST_SECONDS, slide.kickRestSeconds));
  showRule(world, player, 'airKick');
}

function rebound(world: World, player: Player, before: Point2): void {
  const { motor } = player;
  const lostX = before.x - motor.velocityX;
  const lostZ = before.z - motor.velocityZ;
  if (length2(lostX, lostZ) < LEAST_REBOUND_SPEED) return;
  motor.velocityX = (motor.velocityX - lostX) * REBOUND_GAIN;
  motor.velocityZ = (motor.velocityZ - lostZ) * REBOUND_GAIN;
  motor.heading = headingOf(motor.velocityX, motor.velocityZ);
  showRule(world, player, 'wallRebound');
  raise(world, player, 'slide');
}

/** It is both a landing and a jump. */
function bounceOffFloor(world: World, player: Player): void {
  const {
    motor,
    stats: { movement, rules },
  } = player;
  const { landingSpeed } = motor;
  const fallen = (landingSpeed * landingSpeed) / (2 * movement.gravity * movement.fallGravityMultiplier);
  throwUp(motor, Math.max(movement.jumpHeight, Math.min(rules.floorBounce, fallen * FLOOR_BOUNCE_GAIN)), movement);
  motor.landingSpeed = landingSpeed;
  motor.headBounces = 0;
  motor.didJump = true;
  showRule(world, player, 'floorBounce');
}
