// Crowd-surfing. While it lasts it moves the Performer in place of the motor, over the heads of the crowd.
import { factorOf } from '../../content/perk-rules';
import type { Frozen } from '../../core/freeze';
import { clamp, cos, headingOf, length2, radians, sin, turnToward } from '../../core/maths';
import { SECONDS_PER_TICK, secondsOf, TICKS_PER_SECOND, ticksOf } from '../../core/time';
import type { Point2 } from '../../core/vectors';
import type { Command } from '../command';
import { beginCarriedTick, type Motor, throwUp, travel } from '../motor/motor';
import { isVictoryLap } from '../rules/closeness';
import { emitAtPlayer } from '../rules/emit';
import { showRule } from '../rules/show-rule';
import { raise } from '../rules/triggers';
import type { EventOf } from '../state/events';
import type { Player, PlayerView } from '../state/player';
import type { World, WorldView } from '../state/world';
import { multiplierOf } from '../stats/formulas';
import { applaud } from './applause';
import { bouncesAllowed, isRiding, strikeWithTrick } from './impact';

/** Heads are felt for this far ahead, in seconds of travel, and this far round that place, in u. */
const LOOK_AHEAD_SECONDS = 0.07;
const FEEL_RADIUS = 1.1;
/** A head counts for this much less height for each u that it lies to one side, which smooths the ride. */
const SIDE_DROP = 0.25;
/** The highest step up and the deepest step down that the ride follows, in u. */
const MAX_RISE = 2.4;
const MAX_DROP = 2.6;
/** The shares of the way to the heads that it goes in a tick. */
const RISE_SHARE = 0.4;
const SINK_SHARE = 0.22;
/** A slide looks this far ahead for a crowd to ride, and this far round that place, in u. */
const ENTRY_AHEAD = 1.5;
const ENTRY_RADIUS = 1.7;
/** In u/s. Any slower has no way to go. */
const LEAST_ENTRY_SPEED = 3;
/** Weapons spare the bearers: those in a circle this wide, in u, whose rim lies just behind the Performer. */
const BEARER_RADIUS = 4;
const BEARER_AHEAD = 3;
const BEARER_TICKS = 8;
/** The wake goes off this far behind, in u. */
const WAKE_BEHIND = 2.8;
const BEAT_TICKS = ticksOf(0.3);
/** A shorter surf tightens the grip as much as one this long, or hopping on and off would never end. */
const LEAST_GRIPPED_SECONDS = 0.8;
/** What is left of the speed of whoever is dragged in. */
const DRAGGED_SPEED_SHARE = 0.2;

export function canCarry({ components: { Enemy }, crowdGrid, content }: WorldView, enemy: number): boolean {
  return crowdGrid.massByKind[Enemy.kind[enemy]] <= content.config.tricks.surf.heaviestMass;
}

export function aheadOf({ x, z, heading }: Frozen<Motor>, distance: number): Point2 {
  return { x: x + sin(heading) * distance, z: z + cos(heading) * distance };
}

/** Whether there is a crowd just ahead that would carry this player now. */
export function canSurf(world: WorldView, player: PlayerView, distance = ENTRY_AHEAD): boolean {
  const { motor, tricks } = player;
  const { surf } = world.content.config.tricks;
  if (tricks.grip > surf.entryGrip || isRiding(player)) return false;
  const near = world.crowdGrid.find(aheadOf(motor, distance), ENTRY_RADIUS, motor.y - 0.3, motor.y + MAX_RISE / 2);
  return (
    near.filter((enemy) => canCarry(world, enemy)).length >= (player.stats.rules.loneBearer ? 1 : surf.leastBodies)
  );
}

/** For a player who is sliding, or holding Slide. False when nobody would carry them. */
export function wouldSurf(world: WorldView, player: PlayerView): boolean {
  const { motor } = player;
  const isRising = !motor.isGrounded && motor.velocityY > 0;
  if (length2(motor.velocityX, motor.velocityZ) < LEAST_ENTRY_SPEED || isRising) return false;
  return canSurf(world, player, motor.isGrounded ? ENTRY_AHEAD : 0);
}

export function mountCrowd({ content }: WorldView, motor: Motor, stats: PlayerView['stats']): void {
  const { movement, tricks } = content.config;
  const speed = length2(motor.velocityX, motor.velocityZ);
  motor.heading = headingOf(motor.velocityX, motor.velocityZ);
  setSpeed(motor, Math.max(speed, movement.speed * multiplierOf(stats.speed) * tricks.surf.speedMultiplier));
  motor.isSurfing = motor.isSliding = true;
  motor.isGrounded = motor.isThrown = false;
  motor.velocityY = motor.airJumpsUsed = motor.slideTicks = 0;
}

/** Returns the speed, which it keeps. */
export function steerSurfer(motor: Motor, { moveX, moveZ }: Command, degreesPerSecond: number): number {
  const speed = length2(motor.velocityX, motor.velocityZ);
  const maxTurn = radians(degreesPerSecond) * SECONDS_PER_TICK;
  if (moveX !== 0 || moveZ !== 0) motor.heading = turnToward(motor.heading, headingOf(moveX, moveZ), maxTurn);
  setSpeed(motor, speed);
  return speed;
}

export function tryToSurf(world: World, player: Player): boolean {
  const { motor, tricks, tally, stats } = player;
  if (!wouldSurf(world, player)) return false;
  mountCrowd(world, motor, stats);
  tricks.unborneTicks = 0;
  tally.tricks.surfs++;
  spareBearers(world, motor);
  emitAtPlayer(world, player, { type: 'surf-started' });
  showRule(world, player, 'grip');
  showRule(world, player, 'loneBearer');
  raise(world, player, 'surf');
  return true;
}

/** False when the Performer is not surfing. Hands let go only of whoever is back on the ground. */
export function rideCrowd(world: World, player: Player, command: Command): boolean {
  const { motor, tricks } = player;
  const { movement, tricks: tuning } = world.content.config;
  const { surf } = tuning;
  if (motor.isGrounded) tricks.grip = Math.max(0, tricks.grip - SECONDS_PER_TICK / surf.releaseSeconds);
  if (!motor.isSurfing) return false;
  beginCarriedTick(motor);
  motor.slideTicks++;
  const { rules } = player.stats;
  const gripShare = (isVictoryLap(world) ? tuning.victoryLap.gripShare : 1) * factorOf(rules.grip);
  tricks.grip += (SECONDS_PER_TICK / surf.seconds) * gripShare;

  const speed = steerSurfer(motor, command, surf.turnDegreesPerSecond);
  const rise = followHeads(world, player, speed);
  const cruise =
    movement.speed * multiplierOf(player.stats.speed) * surf.speedMultiplier * (1 - surf.gripDrag * tricks.grip);
  const bySlope = -rise * (rise < 0 ? surf.speedPerDrop : surf.slowingPerRise);
  const fastest = Math.max(movement.slide.maxSpeed, cruise);
  setSpeed(motor, clamp(speed + bySlope + (cruise - speed) * surf.settling * SECONDS_PER_TICK, 0, fastest));
  travel(motor, world.terrain, movement);
  spareBearers(world, motor);
  if (motor.slideTicks % BEAT_TICKS === 0) keepBeat(world, player);

  const isLetGo = !command.slideHeld && motor.slideTicks >= ticksOf(movement.slide.shortestSeconds);
  const isStopped = length2(motor.velocityX, motor.velocityZ) < LEAST_ENTRY_SPEED;
  if (tricks.grip >= 1 || isStopped) endSurf(world, player, 'dragged');
  else if (command.jumpPressed) endSurf(world, player, 'jumped');
  else if (isLetGo || tricks.unborneTicks > ticksOf(surf.glideSeconds + rules.surfGlide))
    endSurf(world, player, 'left');
  else if (tricks.unborneTicks > ticksOf(surf.glideSeconds)) showRule(world, player, 'surfGlide');
  return true;
}

function setSpeed(motor: Motor, speed: number): void {
  motor.velocityX = sin(motor.heading) * speed;
  motor.velocityZ = cos(motor.heading) * speed;
}

/** Moves the Performer toward the height of the heads ahead, and returns by how much. A gap is glided over. */
function followHeads(world: World, { motor, tricks }: Player, speed: number): number {
  const { Body, Enemy } = world.components;
  const place = aheadOf(motor, speed * LOOK_AHEAD_SECONDS);
  let surface = -Infinity;
  for (const enemy of world.crowdGrid.find(place, FEEL_RADIUS, motor.y - MAX_DROP, motor.y + MAX_RISE)) {
    if (!canCarry(world, enemy) || Body.velocityY[enemy] > 0) continue;
    const aside = length2(Body.x[enemy] - place.x, Body.z[enemy] - place.z);
    surface = Math.max(surface, Body.y[enemy] + world.crowdGrid.heightByKind[Enemy.kind[enemy]] - aside * SIDE_DROP);
  }
  tricks.unborneTicks = surface === -Infinity ? tricks.unborneTicks + 1 : 0;
  const gap = surface === -Infinity ? 0 : surface - motor.y;
  const rise = gap * (gap > 0 ? RISE_SHARE : SINK_SHARE);
  motor.y += rise;
  motor.velocityY = rise * TICKS_PER_SECOND;
  return rise;
}

function spareBearers({ crowdGrid, components: { Enemy }, state, content }: World, motor: Motor): void {
  for (const enemy of crowdGrid.find(aheadOf(motor, BEARER_AHEAD), BEARER_RADIUS)) {
    if (content.bestiary.list[Enemy.kind[enemy]].brain) continue;
    Enemy.sparedUntilTick[enemy] = Math.max(Enemy.sparedUntilTick[enemy], state.tick + BEARER_TICKS);
  }
}

/** So that the strikes which go off as a surf ends can hit them. Builders and those in an avalanche stay spared. */
function releaseBearers({ crowdGrid, components: { Enemy }, state }: World, motor: Motor): void {
  for (const enemy of crowdGrid.find(motor, BEARER_AHEAD + 2 * BEARER_RADIUS)) {
    if (Enemy.towerRow[enemy] === 0 && Enemy.sparedUntilTick[enemy] <= state.tick + BEARER_TICKS)
      Enemy.sparedUntilTick[enemy] = 0;
  }
}

function keepBeat(world: World, player: Player): void {
  const { motor } = player;
  const { x, z } = aheadOf(motor, -WAKE_BEHIND);
  strikeWithTrick(world, player, world.content.config.tricks.surf.strike, { x, y: motor.y, z });
  applaud(world, player, 'surf');
}

export function endSurf(world: World, player: Player, how: EventOf<'surf-ended'>['how']): void {
  const { motor, tricks, tally } = player;
  const { movement, tricks: tuning } = world.content.config;
  const seconds = secondsOf(motor.slideTicks);
  tally.tricks.longestSurfSeconds = Math.max(tally.tricks.longestSurfSeconds, seconds);
  tricks.grip = Math.min(1, tricks.grip + Math.max(0, LEAST_GRIPPED_SECONDS - seconds) / tuning.surf.seconds);
  releaseBearers(world, motor);
  motor.isSurfing = motor.isSliding = false;
  motor.isCarried = how !== 'dragged';
  motor.velocityY = 0;
  if (how === 'jumped') {
    throwUp(motor, tuning.surf.jumpHeight, movement);
    motor.didJump = true;
  } else if (how === 'dragged') {
    tricks.grip = 1;
    motor.velocityX *= DRAGGED_SPEED_SHARE;
    motor.velocityZ *= DRAGGED_SPEED_SHARE;
    motor.headBounces = bouncesAllowed(world, player);
  }
  emitAtPlayer(world, player, { type: 'surf-ended', how, seconds });
}
