// What a moving Performer does to the crowd: bouncing off heads, bowling bodies over, and starting a surf.
import { length2, wholePower } from '../../core/maths';
import type { Command } from '../command';
import { Gait, NO_ENTITY } from '../ecs/components';
import { type Motor, throwUp } from '../motor/motor';
import { emitAtPlayer } from '../rules/emit';
import { showRule } from '../rules/show-rule';
import { raise } from '../rules/triggers';
import { type Player, type PlayerView } from '../state/player';
import { type World, type WorldView } from '../state/world';
import { multiplierOf } from '../stats/formulas';
import { applaud } from './applause';
import { bouncesAllowed, isRiding, keepSafeFor, strikeWithTrick } from './impact';
import { tryToSurf } from './surf';

/** A bowled body leaves forward and upward at these shares of the speed at which it goes aside. */
const BOWLED_FORWARD_SHARE = 0.5;
const BOWLED_LIFT_SHARE = 1.1;
/** Of running speed. A few bodies' drag takes a Performer below it. */
const FULL_RUN_SHARE = 0.8;
/** Of each bounce on the last, under the rule `risingBounces`. */
const RISING_SHARE = 1.25;

/** After the crowd has moved and before it touches, so that a head which rises to the feet is bounced on too. */
export function meetBodies(world: World, player: Player, { slideHeld }: Command): void {
  const { motor, tricks } = player;
  if (tricks.safeTicks > 0) tricks.safeTicks--;
  if (motor.didSlide) startSlide(world, player);
  if (motor.isSurfing || isRiding(player) || ((slideHeld || motor.isSliding) && tryToSurf(world, player))) return;
  if (motor.isSliding) bowlOver(world, player);
  else if (isBarging(player) && bowlOver(world, player)) showRule(world, player, 'barge');
  else if (motor.y < motor.previousY) bounceOnHead(world, player);
}

function isBarging({ motor, stats }: Player): boolean {
  if (!stats.rules.barge || !motor.isGrounded || motor.landingSpeed > 0) return false;
  return length2(motor.velocityX, motor.velocityZ) >= stats.movement.speed * multiplierOf(stats.speed) * FULL_RUN_SHARE;
}

function startSlide(world: World, player: Player): void {
  const { didKick } = player.motor;
  emitAtPlayer(world, player, { type: 'player-slid', isKick: didKick });
  // Only a kick counts, or tapping would set off a build's triggers as fast as a finger can go.
  if (!didKick) return;
  player.tally.tricks.slides++;
  keepSafeFor(player, world.content.config.tricks.skittles.safeSeconds);
  raise(world, player, 'slide');
}

/** Returns whether anybody went over. */
function bowlOver(world: World, player: Player): boolean {
  const { motor } = player;
  const { Body, Enemy } = world.components;
  const { movement, tricks } = world.content.config;
  const { skittles } = tricks;
  const pace = length2(motor.velocityX, motor.velocityZ) + 1e-6;
  const forwardX = motor.velocityX / pace;
  const forwardZ = motor.velocityZ / pace;
  let bodies = 0;
  for (const enemy of world.crowdGrid.find(motor, skittles.reach, motor.y, motor.y + movement.height / 2)) {
    const mass = world.crowdGrid.massByKind[Enemy.kind[enemy]];
    if (Enemy.gait[enemy] === Gait.falling || Enemy.gait[enemy] === Gait.carried || mass > skittles.heaviestMass)
      continue;
    const speed = skittles.speed / Math.max(1, mass);
    const side = (Body.x[enemy] - motor.x) * forwardZ - (Body.z[enemy] - motor.z) * forwardX < 0 ? -1 : 1;
    Body.velocityX[enemy] = (forwardZ * side + forwardX * BOWLED_FORWARD_SHARE) * speed;
    Body.velocityZ[enemy] = (forwardZ * BOWLED_FORWARD_SHARE - forwardX * side) * speed;
    Body.velocityY[enemy] = speed * BOWLED_LIFT_SHARE;
    Enemy.gait[enemy] = Gait.falling;
    bodies++;
    raise(world, player, 'bowl', enemy);
  }
  if (bodies === 0) return false;
  emitAtPlayer(world, player, { type: 'player-bowled', bodies });
  applaud(world, player, 'skittles', bodies);
  return true;
}

/** The head that a falling Performer would bounce off now, or NO_ENTITY. */
export function findBounce(world: WorldView, player: PlayerView): number {
  const { motor } = player;
  const isOnFoot = motor.isGrounded && motor.landingSpeed === 0;
  return isOnFoot || motor.headBounces >= bouncesAllowed(world, player) ? NO_ENTITY : findHead(world, motor);
}

export function throwOffHead({ content }: WorldView, motor: Motor, { rules }: PlayerView['stats']): void {
  const { movement, tricks } = content.config;
  const keptShare = rules.risingBounces ? RISING_SHARE : tricks.bounce.keptShare;
  const room = Math.max(0, tricks.ceilingHeight - motor.y);
  throwUp(motor, Math.min(room, tricks.bounce.height * wholePower(keptShare, motor.headBounces)), movement);
  motor.headBounces++;
}

function bounceOnHead(world: World, player: Player): void {
  const { bounce } = world.content.config.tricks;
  const count = bouncesAllowed(world, player);
  const enemy = findBounce(world, player);
  if (enemy === NO_ENTITY) return;
  throwOffHead(world, player.motor, player.stats);
  const placeInChain = player.motor.headBounces;
  keepSafeFor(player, bounce.safeSeconds);
  strikeWithTrick(world, player, bounce.strike, { victim: enemy });

  const tally = player.tally.tricks;
  tally.headBounces++;
  tally.longestBounceChain = Math.max(tally.longestBounceChain, placeInChain);
  emitAtPlayer(world, player, { type: 'player-bounced', placeInChain, isLastOfChain: placeInChain === count });
  if (placeInChain > 1) showRule(world, player, 'risingBounces');
  if (placeInChain > bounce.count) showRule(world, player, 'headBounces');
  applaud(world, player, 'bounce');
  raise(world, player, 'bounce', enemy);
}

/** The highest head that the feet have just come down through. */
function findHead(world: WorldView, motor: Readonly<Motor>): number {
  const { Body, Enemy } = world.components;
  const { movement, tricks } = world.content.config;
  let highest = NO_ENTITY;
  let highestTop = -Infinity;
  for (const enemy of world.crowdGrid.find(motor, movement.radius + tricks.bounce.reach, motor.y, motor.y)) {
    const top = Body.y[enemy] + world.crowdGrid.heightByKind[Enemy.kind[enemy]];
    if (top <= highestTop || top > motor.previousY + tricks.bounce.depth) continue;
    highest = enemy;
    highestTop = top;
  }
  return highest;
}
