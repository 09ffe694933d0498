// Members of the crowd that a projectile carries. They stay ordinary bodies, moved only by their velocity, so the
// crowd's own passes keep them out of the scenery.
import { clamp, length2 } from '../../core/maths';
import { SECONDS_PER_TICK, TICKS_PER_SECOND } from '../../core/time';
import type { Point3 } from '../../core/vectors';
import { Gait, NO_ENTITY } from '../ecs/components';
import { isPlainBody, isSteered, steer, SteerRank } from '../rules/steering';
import type { World } from '../state/world';

/** In u/s. A captive that has been left behind catches up no faster. */
const MAX_CARRY_SPEED = 24;
/** In u. Bodies are taken from this far below and above a place. */
const GATHER_HEIGHT = 3;
const HELD_TICKS = 2;

/** A small member of the crowd that a weapon may move as it likes. */
export function isMovable(world: World, enemy: number): boolean {
  const { towerRow, steerRank } = world.components.Enemy;
  const isBusy = towerRow[enemy] !== 0 || (isSteered(world, enemy) && steerRank[enemy] > SteerRank.lure);
  return isPlainBody(world, enemy) && !isBusy;
}

/** The loose bodies round a place, the nearest first. */
export function findLoose(world: World, place: Point3, radius: number): number[] {
  const { Body } = world.components;
  const distanceOf = (enemy: number): number => length2(Body.x[enemy] - place.x, Body.z[enemy] - place.z);
  return world.crowdGrid
    .findVictims(place, radius, place.y - GATHER_HEIGHT, place.y + GATHER_HEIGHT)
    .filter((enemy) => isMovable(world, enemy))
    .sort((a, b) => distanceOf(a) - distanceOf(b));
}

/** Weapons spare a captive, so that it lives to come down. */
export function seize({ components: { Body, Enemy, Projectile }, state }: World, shot: number, enemy: number): void {
  Projectile.captive[shot] = enemy;
  Projectile.captiveSerial[shot] = Body.serial[enemy];
  Enemy.sparedUntilTick[enemy] = state.tick + HELD_TICKS;
}

function captiveOf(world: World, shot: number): number {
  const { Body, Enemy, Projectile } = world.components;
  const enemy = Projectile.captive[shot];
  const isAlive = Body.serial[enemy] === Projectile.captiveSerial[shot] && Enemy.health[enemy] > 0;
  return isAlive && isMovable(world, enemy) ? enemy : NO_ENTITY;
}

/** Sends its captive to where the projectile will be in the next tick, which is when the crowd next moves. */
export function carry(world: World, shot: number): void {
  const { Body, Enemy } = world.components;
  const enemy = captiveOf(world, shot);
  if (enemy === NO_ENTITY) return;
  const speedAlong = (places: Float32Array, velocities: Float32Array): number => {
    const speed = (places[shot] - places[enemy]) * TICKS_PER_SECOND + velocities[shot];
    return clamp(speed, -MAX_CARRY_SPEED, MAX_CARRY_SPEED);
  };
  Body.velocityX[enemy] = speedAlong(Body.x, Body.velocityX);
  Body.velocityY[enemy] = speedAlong(Body.y, Body.velocityY) + world.content.config.crowd.gravity * SECONDS_PER_TICK;
  Body.velocityZ[enemy] = speedAlong(Body.z, Body.velocityZ);
  Enemy.gait[enemy] = Gait.falling;
  steer(world, enemy, SteerRank.lure, 0, 0, HELD_TICKS);
  seize(world, shot, enemy);
}

/** Its captive drops where it is, and can be hit at once. */
export function release(world: World, shot: number): void {
  const { Body, Enemy, Projectile } = world.components;
  const enemy = captiveOf(world, shot);
  Projectile.captive[shot] = NO_ENTITY;
  if (enemy === NO_ENTITY) return;
  Enemy.sparedUntilTick[enemy] = Body.velocityX[enemy] = Body.velocityZ[enemy] = 0;
  Body.velocityY[enemy] = Math.min(0, Body.velocityY[enemy]);
}
