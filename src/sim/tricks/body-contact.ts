// What a moving Performer does to the crowd: bouncing off heads, and bowling bodies over with a slide.
import { length2, wholePower } from '../../core/maths';
import { ticksOf } from '../../core/time';
import { orderStrike } from '../combat/strikes';
import { Gait, NO_ENTITY } from '../components';
import { emitAtPlayer } from '../emit';
import { throwUp } from '../player/motor';
import { raise, raiseAt } from '../procs/raise';
import { readPressure } from '../run/pressure';
import type { World } from '../world';
import { applaud } from './applause';
import { NO_LAUNCHER } from './trick-state';

/** A bowled body leaves forward and upward at these shares of the speed at which it goes aside. */
const BOWLED_FORWARD_SHARE = 0.5;
const BOWLED_LIFT_SHARE = 1.1;

/** After the crowd has moved and before it touches, so that a head which rises to the feet is bounced on too. */
export function meetBodies(world: World): void {
  const { player, tricks } = world.state;
  if (tricks.safeTicks > 0) tricks.safeTicks--;
  if (player.motor.didSlide) startSlide(world);
  if (player.motor.isSliding) bowlOver(world);
  else if (player.motor.y < player.motor.previousY && tricks.ride.cannon === NO_LAUNCHER) bounceOnHead(world);
}

/** Nobody can touch a Performer who is inside a cannon, or fresh from a trick. */
export function isOutOfTouch({ state: { tricks } }: World): boolean {
  return tricks.safeTicks > 0 || tricks.ride.cannon !== NO_LAUNCHER;
}

function startSlide(world: World): void {
  const { didKick } = world.state.player.motor;
  emitAtPlayer(world, 'player-slid').flag = didKick;
  // Only a kick counts, or tapping would set off a build's triggers as fast as a finger can go.
  if (!didKick) return;
  world.state.tally.tricks.slides++;
  keepSafeFor(world, world.content.config.tricks.skittles.safeSeconds);
  raise(world, 'slide');
}

export function keepSafeFor({ state: { tricks } }: World, seconds: number): void {
  tricks.safeTicks = Math.max(tricks.safeTicks, ticksOf(seconds));
}

/** A trick is as deadly at the end of a run as at its start: nothing that a player picks is needed for it. */
export function strikeWithBody(world: World, strikeId: string, victim: number): void {
  const { healthMultiplier, tierHealthMultiplier } = readPressure(world);
  const order = orderStrike(world, strikeId);
  order.victim = victim;
  order.power = healthMultiplier * tierHealthMultiplier;
}

function bounceOnHead(world: World): void {
  const { motor } = world.state.player;
  const { movement, tricks } = world.content.config;
  const { bounce } = tricks;
  const isOnFoot = motor.isGrounded && motor.landingSpeed === 0;
  if (isOnFoot || motor.headBounces >= bounce.count) return;
  const enemy = findHead(world);
  if (enemy === NO_ENTITY) return;
  const room = Math.max(0, tricks.ceilingHeight - motor.y);
  throwUp(motor, Math.min(room, bounce.height * wholePower(bounce.keptShare, motor.headBounces)), movement);
  motor.headBounces++;
  keepSafeFor(world, bounce.safeSeconds);
  strikeWithBody(world, bounce.strike, enemy);

  const tally = world.state.tally.tricks;
  tally.headBounces++;
  tally.longestBounceChain = Math.max(tally.longestBounceChain, motor.headBounces);
  const event = emitAtPlayer(world, 'player-bounced');
  event.amount = motor.headBounces;
  event.flag = motor.headBounces === bounce.count;
  applaud(world, 'bounce');
  raiseAt(world, 'bounce', enemy);
}

/** The highest head that the feet have just come down through. */
function findHead(world: World): number {
  const { motor } = world.state.player;
  const { Body, Enemy } = world.components;
  const { movement, tricks } = world.content.config;
  const { search } = world.scratch;
  search.x = motor.x;
  search.z = motor.z;
  search.radius = movement.radius + tricks.bounce.reach;
  search.minY = search.maxY = motor.y;
  world.crowdGrid.find(search);
  let highest = NO_ENTITY;
  let highestTop = -Infinity;
  for (let i = 0; i < search.count; i++) {
    const enemy = search.found[i];
    const top = Body.y[enemy] + world.crowdGrid.heightByKind[Enemy.kind[enemy]];
    if (top <= highestTop || top > motor.previousY + tricks.bounce.depth) continue;
    highest = enemy;
    highestTop = top;
  }
  return highest;
}

function bowlOver(world: World): void {
  const { motor } = world.state.player;
  const { Body, Enemy } = world.components;
  const { skittles } = world.content.config.tricks;
  const { search } = world.scratch;
  search.x = motor.x;
  search.z = motor.z;
  search.radius = skittles.reach;
  search.minY = motor.y;
  search.maxY = motor.y + world.content.config.movement.height / 2;
  world.crowdGrid.find(search);
  const pace = length2(motor.velocityX, motor.velocityZ) + 1e-6;
  const forwardX = motor.velocityX / pace;
  const forwardZ = motor.velocityZ / pace;
  let bowled = 0;
  for (let i = 0; i < search.count; i++) {
    const enemy = search.found[i];
    const mass = world.crowdGrid.massByKind[Enemy.kind[enemy]];
    if (Enemy.gait[enemy] === Gait.falling || mass > skittles.heaviestMass) continue;
    const speed = skittles.speed / Math.max(1, mass);
    const side = (Body.x[enemy] - motor.x) * forwardZ - (Body.z[enemy] - motor.z) * forwardX < 0 ? -1 : 1;
    Body.velocityX[enemy] = (forwardZ * side + forwardX * BOWLED_FORWARD_SHARE) * speed;
    Body.velocityZ[enemy] = (forwardZ * BOWLED_FORWARD_SHARE - forwardX * side) * speed;
    Body.velocityY[enemy] = speed * BOWLED_LIFT_SHARE;
    Enemy.gait[enemy] = Gait.falling;
    bowled++;
  }
  if (bowled === 0) return;
  emitAtPlayer(world, 'player-bowled').amount = bowled;
  applaud(world, 'skittles', bowled);
}
