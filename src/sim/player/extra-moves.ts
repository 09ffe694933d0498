// The moves that only a perk's rules allow. They go before and after the motor's own step.
import type { RuleId } from '../../content/perk-rules';
import { cos, headingOf, length2, sin } from '../../core/maths';
import { ticksOf } from '../../core/time';
import type { Point2 } from '../../core/vectors';
import type { Terrain } from '../arena/terrain';
import type { Command } from '../command';
import { type Motor, throwUp } from '../motor/motor';
import type { PlayerView } from '../state/player';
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

type Moving = Pick<PlayerView, 'stats'> & { motor: Motor };
/** Told of each rule that makes a difference. */
type OnRule = (rule: RuleId) => void;

/** Before the step: a wall counts as footing for the jump that is being pressed. */
export function findWallFooting(
  terrain: Terrain,
  player: Moving,
  { jumpPressed, moveX, moveZ }: Command,
  onRule: OnRule,
): void {
  const { motor, stats } = player;
  const tilt = length2(moveX, moveZ);
  if (!stats.rules.wallJump || !jumpPressed || motor.isGrounded || tilt === 0) return;
  const reach = (stats.movement.radius + WALL_REACH) / tilt;
  const top = terrain.heightAt(motor.x + moveX * reach, motor.z + moveZ * reach);
  if (top <= motor.y + stats.movement.stepHeight) return;
  motor.coyoteTicks = 1;
  onRule('wallJump');
}

/** After the step. `before` is the velocity that it began with. */
export function makeExtraMoves(player: Moving, command: Command, before: Point2, onRule: OnRule): void {
  const {
    motor,
    stats: { rules },
  } = player;
  if (rules.airKick && command.slideHeld && !motor.isGrounded && motor.kickRestTicks === 0)
    kickInAir(player, command, onRule);
  if (rules.wallRebound && motor.isSliding && !motor.didKick) rebound(player, before, onRule);
  if (rules.floorBounce > 0 && command.jumpHeld && motor.landingSpeed > 0) bounceOffFloor(player, onRule);
  if (rules.glide && command.jumpHeld && motor.velocityY < -GLIDE_FALL_SPEED) {
    motor.velocityY = -GLIDE_FALL_SPEED;
    onRule('glide');
  }
  if (motor.didJump) onRule('gravity');
  if (motor.didKick) onRule('slideFriction');
  if (motor.didKick) onRule('kickRest');
}

/** It gives no lift, or kick after kick would keep the Performer up for ever. */
function kickInAir(player: Moving, { moveX, moveZ }: Command, onRule: OnRule): void {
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
  onRule('airKick');
}

function rebound(player: Moving, before: Point2, onRule: OnRule): void {
  const { motor } = player;
  const lostX = before.x - motor.velocityX;
  const lostZ = before.z - motor.velocityZ;
  if (length2(lostX, lostZ) < LEAST_REBOUND_SPEED) return;
  motor.velocityX = (motor.velocityX - lostX) * REBOUND_GAIN;
  motor.velocityZ = (motor.velocityZ - lostZ) * REBOUND_GAIN;
  motor.heading = headingOf(motor.velocityX, motor.velocityZ);
  onRule('wallRebound');
}

/** It is both a landing and a jump. */
function bounceOffFloor(player: Moving, onRule: OnRule): void {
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
  onRule('floorBounce');
}
