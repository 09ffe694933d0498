// A train scatters the crowd, and tosses a Performer clear unhurt.
import type { Train } from '../../content/schemas/ground';
import { cos, headingOf, length2, sin, wrapAngle } from '../../core/maths';
import { SECONDS_PER_TICK, secondsOf } from '../../core/time';
import type { Point2 } from '../../core/vectors';
import type { RingPatch } from '../arena/patches';
import { CAR, carBearing, type Timetable, timetableOf } from '../arena/timetable';
import { Gait } from '../ecs/components';
import { throwUp } from '../motor/motor';
import { emitAt, emitAtPlayer } from '../rules/emit';
import { isOnStage } from '../rules/troupe';
import type { Player } from '../state/player';
import type { World } from '../state/world';
import { isRiding, strikeWithTrick } from '../tricks/impact';

/** In u: cars farther than this from every player leave the crowd alone, and an engine this near earns its kills. */
const ACTIVE_DISTANCE = 50;
const CREDIT_DISTANCE = 22;
/** It whistles this long before it reaches a player who is this near its track, in u. */
const WHISTLE_SECONDS = 2;
const WHISTLE_DISTANCE = 10;
const STRIKE_EVERY_TICKS = 10;
/** In u/s, for a body of mass 1. A slower throw only shoves. */
const THROW_SPEED = 11;
const LEAST_THROW_SPEED = 3;
/** A Performer goes this high, in u, and aside at this speed. */
const TOSS = { height: 4.5, speed: 9 };

/** Its middle, and a unit vector out from the ring's. */
interface Car extends Point2 {
  outX: number;
  outZ: number;
}

function carAt(track: RingPatch, { radius }: Timetable, bearing: number): Car {
  const [outX, outZ] = [sin(bearing), cos(bearing)];
  return { x: track.x + outX * radius, z: track.z + outZ * radius, outX, outZ };
}

/** 1 for a body that touches the car on its outer half, -1 on its inner half, and 0 for one that is clear. */
function sideTouched(car: Car, x: number, z: number, radius: number): number {
  const aside = (x - car.x) * car.outX + (z - car.z) * car.outZ;
  const ahead = (x - car.x) * car.outZ - (z - car.z) * car.outX;
  if (Math.abs(aside) > CAR.width / 2 + radius || Math.abs(ahead) > CAR.length / 2 + radius) return 0;
  return aside < 0 ? -1 : 1;
}

function scatterCrowd(world: World, car: Car): void {
  const { Body, Enemy } = world.components;
  for (const enemy of world.crowdGrid.find(car, CAR.length / 2 + 1, -Infinity, CAR.height)) {
    const side = sideTouched(car, Body.x[enemy], Body.z[enemy], Body.radius[enemy]);
    const speed = THROW_SPEED / Math.max(1, world.crowdGrid.massByKind[Enemy.kind[enemy]]);
    if (side === 0 || speed < LEAST_THROW_SPEED || Enemy.gait[enemy] === Gait.carried) continue;
    Body.velocityX[enemy] = car.outX * side * speed;
    Body.velocityZ[enemy] = car.outZ * side * speed;
    if (Enemy.gait[enemy] === Gait.falling || Enemy.gait[enemy] === Gait.emerging) continue;
    Body.velocityY[enemy] = speed;
    Enemy.gait[enemy] = Gait.falling;
  }
}

function tossPerformer(world: World, player: Player, car: Car): void {
  const { motor, stats } = player;
  if (motor.y > CAR.height || motor.isSurfing || isRiding(player) || (motor.isThrown && motor.velocityY > 0)) return;
  const side = sideTouched(car, motor.x, motor.z, stats.movement.radius);
  if (side === 0) return;
  throwUp(motor, Math.max(1, TOSS.height - motor.y), stats.movement);
  motor.velocityX = car.outX * side * TOSS.speed;
  motor.velocityZ = car.outZ * side * TOSS.speed;
  emitAtPlayer(world, player, { type: 'train-tossed' });
}

/** What the engine does besides: it warns, and it runs down whoever is on the line. */
function driveEngine(world: World, track: RingPatch, timetable: Timetable, bearing: number, { strike }: Train): void {
  const { radius, radiansPerSecond } = timetable;
  const nose = { ...carAt(track, timetable, bearing + CAR.length / 2 / radius), y: 0 };
  let isCredited = false;
  for (const player of world.players) {
    if (!isOnStage(player)) continue;
    const [dx, dz] = [player.motor.x - track.x, player.motor.z - track.z];
    const secondsAway = wrapAngle(headingOf(dx, dz) - bearing) / radiansPerSecond;
    const isDue = Math.abs(secondsAway - WHISTLE_SECONDS) < STRIKE_EVERY_TICKS * SECONDS_PER_TICK;
    if (isDue && Math.abs(length2(dx, dz) - radius) < WHISTLE_DISTANCE)
      emitAt(world, player.index, nose, { type: 'train-whistled' });
    const isNear = length2(player.motor.x - nose.x, player.motor.z - nose.z) < CREDIT_DISTANCE;
    if (!strike || isCredited || !isNear || world.crowdGrid.find(nose, CAR.width).length === 0) continue;
    strikeWithTrick(world, player, strike, { x: nose.x, y: 0, z: nose.z });
    isCredited = true;
  }
}

export function runTrains(world: World): void {
  const { ticks } = world.state.act;
  for (const track of world.terrain.arena.patches) {
    const { train } = world.content.grounds.get(track.ground);
    if (track.shape !== 'ring' || !track.hasTrains || !train) continue;
    const timetable = timetableOf(track, train);
    for (let index = 0; index < timetable.trainCount * timetable.carCount; index++) {
      const place = index % timetable.carCount;
      const bearing = carBearing(timetable, (index - place) / timetable.carCount, place, secondsOf(ticks));
      const car = carAt(track, timetable, bearing);
      const near = world.players.filter(({ motor }) => length2(motor.x - car.x, motor.z - car.z) < ACTIVE_DISTANCE);
      if (near.length === 0) continue;
      if (place === 0 && ticks % STRIKE_EVERY_TICKS === 0) driveEngine(world, track, timetable, bearing, train);
      scatterCrowd(world, car);
      for (const player of near) if (isOnStage(player)) tossPerformer(world, player, car);
    }
  }
}
