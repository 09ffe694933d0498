// The tricks that take two: a boost from the shoulders, and a whirl.
import { cos, headingOf, length2, sin } from '../../core/maths';
import { ticksOf } from '../../core/time';
import { type Motor, throwUp } from '../motor/motor';
import { emitAt } from '../rules/emit';
import { isOnStage } from '../rules/troupe';
import type { Player } from '../state/player';
import type { World } from '../state/world';
import { applaud } from '../tricks/applause';
import { isRiding, keepSafeFor, strikeWithTrick } from '../tricks/impact';

/** Feet count as on the shoulders between these shares of a Performer's height. */
const SHOULDERS = { lowest: 0.55, highest: 1.25 };
/** In u. */
const LEVEL_HEIGHT = 1.5;
/** Slides whose headings agree by more than this cosine run side by side, and do not meet. */
const MEETING_COSINE = 0.5;

export function meetPartners(world: World): void {
  for (const player of world.players) {
    for (const partner of world.players) {
      if (partner === player || !isReady(world, player) || !isReady(world, partner)) continue;
      if (isOnShoulders(world, player.motor, partner.motor)) boost(world, player, partner);
      else if (doSlidesMeet(world, player.motor, partner.motor)) whirl(world, player, partner);
    }
  }
}

function isReady({ state }: World, player: Player): boolean {
  return isOnStage(player) && !isRiding(player) && state.tick >= player.troupe.trickReadyTick;
}

function isOnShoulders({ content }: World, flyer: Motor, base: Motor): boolean {
  const { movement, troupe } = content.config;
  if (flyer.isGrounded || flyer.isSurfing || flyer.velocityY >= 0 || !(base.isGrounded || base.isSurfing)) return false;
  const heightShare = (flyer.y - base.y) / movement.height;
  const isAtShoulders = heightShare > SHOULDERS.lowest && heightShare < SHOULDERS.highest;
  return isAtShoulders && length2(flyer.x - base.x, flyer.z - base.z) <= troupe.boost.reach;
}

function doSlidesMeet({ content }: World, one: Motor, other: Motor): boolean {
  if (!one.isSliding || !other.isSliding || Math.abs(one.y - other.y) > LEVEL_HEIGHT) return false;
  const isNear = length2(one.x - other.x, one.z - other.z) <= content.config.troupe.whirl.reach;
  return isNear && cos(one.heading - other.heading) < MEETING_COSINE;
}

function boost(world: World, flyer: Player, base: Player): void {
  const { movement, tricks, troupe } = world.content.config;
  const { motor } = flyer;
  throwUp(motor, Math.max(0, Math.min(troupe.boost.height, tricks.ceilingHeight - motor.y)), movement);
  motor.airJumpsUsed = motor.headBounces = 0;
  finishTrick(world, 'boost', flyer, base);
}

/** They link arms, and each leaves the way that the other came. */
function whirl(world: World, one: Player, other: Player): void {
  const { speed } = world.content.config.troupe.whirl;
  const headings = [other, one].map(({ motor }) => headingOf(motor.velocityX, motor.velocityZ));
  [one, other].forEach(({ motor }, index) => {
    motor.heading = headings[index];
    motor.velocityX = sin(motor.heading) * speed;
    motor.velocityZ = cos(motor.heading) * speed;
    motor.kickRestTicks = 0;
  });
  finishTrick(world, 'whirl', one, other);
}

function finishTrick(world: World, trick: 'boost' | 'whirl', one: Player, other: Player): void {
  const { troupe } = world.content.config;
  const place = { x: (one.motor.x + other.motor.x) / 2, y: other.motor.y, z: (one.motor.z + other.motor.z) / 2 };
  emitAt(world, one.index, place, { type: 'partner-trick', trick, partner: other.index });
  for (const player of [one, other]) {
    player.troupe.trickReadyTick = world.state.tick + ticksOf(troupe.trickRestSeconds);
    keepSafeFor(player, troupe[trick].safeSeconds);
    strikeWithTrick(world, player, troupe[trick].strike, place);
    applaud(world, player, trick);
  }
}
