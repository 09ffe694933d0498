// Shots and shells in flight. Each says whether it flies on.
import type { DeliveryOf } from '../../content/schemas/delivery';
import { SECONDS_PER_TICK } from '../../core/time';
import { HIT_MEMORY, NO_ENTITY } from '../components';
import type { World } from '../world';
import { applyEffects, emitAtHit } from './effects';
import { findAlongPath, firstVictim, sweepScenery } from './sweep';
import { findNearestTarget, readCentre } from './targeting';

/** How far to either side a bouncing shot feels for the wall that stopped it. */
const WALL_FEELER = 0.45;

function advance({ components: { Body, Projectile } }: World, shot: number): void {
  const fall = Projectile.gravity[shot] * SECONDS_PER_TICK;
  Body.x[shot] += Body.velocityX[shot] * SECONDS_PER_TICK;
  Body.y[shot] += (Body.velocityY[shot] - fall / 2) * SECONDS_PER_TICK;
  Body.z[shot] += Body.velocityZ[shot] * SECONDS_PER_TICK;
  Body.velocityY[shot] -= fall;
}

/** A shell passes over heads on its way up, and bursts on the first thing that it meets on its way down. */
export function flyShell(world: World, shell: number): boolean {
  advance(world, shell);
  const isStopped = sweepScenery(world, shell, false);
  let victim = NO_ENTITY;
  if (world.components.Body.velocityY[shell] < 0 || isStopped) {
    findAlongPath(world, shell);
    victim = firstVictim(world, shell);
  }
  if (victim === NO_ENTITY && !isStopped) return true;
  strike(world, shell, victim);
  return false;
}

/** Pierces are spent before bounces. */
export function flyShot(world: World, shot: number, delivery: DeliveryOf<'shot'>): boolean {
  const { Body, Projectile } = world.components;
  advance(world, shot);
  const isStopped = sweepScenery(world, shot, true);
  findAlongPath(world, shot);
  for (let victim = firstVictim(world, shot); victim !== NO_ENTITY; victim = firstVictim(world, shot)) {
    Projectile.hitSerials[shot * HIT_MEMORY + Projectile.hitCount[shot]++] = Body.serial[victim];
    strike(world, shot, victim);
    if (Projectile.piercesLeft[shot] === 0) return spendBounce(world, shot) && ricochet(world, shot, delivery);
    Projectile.piercesLeft[shot]--;
  }
  if (!isStopped) return true;
  strike(world, shot, NO_ENTITY);
  if (!spendBounce(world, shot)) return false;
  bounceOffWall(world, shot);
  return true;
}

function strike(world: World, shot: number, victim: number): void {
  const { Body, Projectile } = world.components;
  const { hit } = world.scratch;
  hit.loadFrom(Projectile, shot);
  hit.directionX = Body.velocityX[shot];
  hit.directionZ = Body.velocityZ[shot];
  if (victim === NO_ENTITY) {
    hit.x = Body.x[shot];
    hit.y = Body.y[shot];
    hit.z = Body.z[shot];
  }
  applyEffects(world, hit, victim);
}

function spendBounce({ components: { Projectile } }: World, shot: number): boolean {
  if (Projectile.bouncesLeft[shot] === 0) return false;
  Projectile.bouncesLeft[shot]--;
  Projectile.ticksLeft[shot] = Projectile.lifeTicks[shot];
  return true;
}

/** Turns toward the nearest enemy that it has not hit; with none in reach it flies on. */
function ricochet(world: World, shot: number, delivery: DeliveryOf<'shot'>): true {
  const { Body, Projectile } = world.components;
  const { hit, to, targetSearch: search } = world.scratch;
  search.origin.x = hit.x;
  search.origin.y = hit.y;
  search.origin.z = hit.z;
  search.range = delivery.bounceRange * Projectile.reachMultiplier[shot];
  search.spareNobody();
  for (let i = 0; i < Projectile.hitCount[shot]; i++) search.spareSerial(Projectile.hitSerials[shot * HIT_MEMORY + i]);
  const next = findNearestTarget(world);
  if (next === NO_ENTITY) return true;
  readCentre(world, next, to);
  const dx = to.x - hit.x;
  const dy = to.y - hit.y;
  const dz = to.z - hit.z;
  const speedX = Body.velocityX[shot];
  const speedY = Body.velocityY[shot];
  const speedZ = Body.velocityZ[shot];
  const scale = Math.sqrt((speedX * speedX + speedY * speedY + speedZ * speedZ) / (dx * dx + dy * dy + dz * dz + 1e-9));
  Body.x[shot] = hit.x;
  Body.y[shot] = hit.y;
  Body.z[shot] = hit.z;
  Body.velocityX[shot] = dx * scale;
  Body.velocityY[shot] = dy * scale;
  Body.velocityZ[shot] = dz * scale;
  return true;
}

/** Walls lie along the axes, so one part of the velocity flips. A corner, a prop or the barrier sends it back. */
function bounceOffWall(world: World, shot: number): void {
  const { Body } = world.components;
  const probe = world.scratch.to;
  probe.y = Body.y[shot];
  probe.x = Body.x[shot] + Math.sign(Body.velocityX[shot]) * WALL_FEELER;
  probe.z = Body.z[shot];
  const isWallAlongX = world.terrain.isSolidAt(probe);
  probe.x = Body.x[shot];
  probe.z = Body.z[shot] + Math.sign(Body.velocityZ[shot]) * WALL_FEELER;
  const isWallAlongZ = world.terrain.isSolidAt(probe);
  if (isWallAlongX || !isWallAlongZ) Body.velocityX[shot] *= -1;
  if (isWallAlongZ || !isWallAlongX) Body.velocityZ[shot] *= -1;
  emitAtHit(world, 'weapon-bounced', world.scratch.hit);
}
