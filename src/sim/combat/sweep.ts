// What a projectile meets between two ticks: from its Body's previous position to its present one.
import { clamp } from '../../core/maths';
import { SECONDS_PER_TICK } from '../../core/time';
import type { Point3 } from '../../core/vectors';
import { HIT_MEMORY, NO_ENTITY } from '../ecs/components';
import { placeOf } from '../rules/bodies';
import type { World } from '../state/world';
import { applyEffects } from './effects';
import { hitOfShot } from './hit';

const SCENERY_STEP = 0.4;
/** A straight shot rides over ground that is no more than this above it, and so hugs floors and ramps. */
const SKIM_DEPTH = 0.35;
const SKIM_HEIGHT = 0.3;

/** Where on its path a projectile meets an enemy. */
export interface Meeting {
  victim: number;
  place: Point3;
}

/** Flies it for a tick, but only to just short of any scenery in its way. Says whether there was some. */
export function advanceShot(world: World, shot: number, skims: boolean): boolean {
  const { Body, Projectile } = world.components;
  const fall = Projectile.gravity[shot] * SECONDS_PER_TICK;
  Body.x[shot] += Body.velocityX[shot] * SECONDS_PER_TICK;
  Body.y[shot] += (Body.velocityY[shot] - fall / 2) * SECONDS_PER_TICK;
  Body.z[shot] += Body.velocityZ[shot] * SECONDS_PER_TICK;
  Body.velocityY[shot] -= fall;
  return sweepScenery(world, shot, skims);
}

/** Applies its effects to whoever it met or, with nobody, where it is. */
export function landShot(world: World, shot: number, meeting?: Meeting): void {
  const { velocityX, velocityZ } = world.components.Body;
  const { x, y, z } = meeting?.place ?? placeOf(world, shot);
  const impact = { x, y, z, directionX: velocityX[shot], directionZ: velocityZ[shot] };
  applyEffects(world, hitOfShot(world, shot), meeting?.victim ?? NO_ENTITY, impact);
}

function sweepScenery(world: World, shot: number, skims: boolean): boolean {
  const { Body } = world.components;
  const { terrain } = world;
  const probe = { x: 0, y: 0, z: 0 };
  const dx = Body.x[shot] - Body.previousX[shot];
  const dy = Body.y[shot] - Body.previousY[shot];
  const dz = Body.z[shot] - Body.previousZ[shot];
  const steps = Math.max(1, Math.ceil(Math.sqrt(dx * dx + dy * dy + dz * dz) / SCENERY_STEP));
  let x = Body.previousX[shot];
  let y = Body.previousY[shot];
  let z = Body.previousZ[shot];
  let isStopped = false;
  for (let step = 0; step < steps && !isStopped; step++) {
    probe.x = x + dx / steps;
    probe.z = z + dz / steps;
    terrain.dropOntoSurface(probe);
    const nextY = y + dy / steps;
    const isOutside = probe.x * probe.x + probe.z * probe.z >= terrain.arena.radius * terrain.arena.radius;
    isStopped = isOutside || probe.y > (skims ? Math.max(y, nextY) + SKIM_DEPTH : nextY);
    if (isStopped) break;
    x = probe.x;
    z = probe.z;
    y = skims ? Math.max(nextY, probe.y + SKIM_HEIGHT) : nextY;
    if (y > nextY && Body.velocityY[shot] !== 0) levelOut(world, shot);
  }
  Body.x[shot] = x;
  Body.y[shot] = y;
  Body.z[shot] = z;
  return isStopped;
}

/** It keeps its whole speed, or a shot at somebody underfoot would crawl on from there. */
function levelOut({ components: { Body } }: World, shot: number): void {
  const levelSquared = Body.velocityX[shot] * Body.velocityX[shot] + Body.velocityZ[shot] * Body.velocityZ[shot];
  const scale = Math.sqrt(1 + (Body.velocityY[shot] * Body.velocityY[shot]) / (levelSquared + 1e-6));
  Body.velocityX[shot] *= scale;
  Body.velocityY[shot] = 0;
  Body.velocityZ[shot] *= scale;
}

/** The enemies near the projectile's path. */
export function findAlongPath(world: World, shot: number): number[] {
  const { x, y, z, previousX, previousY, previousZ, radius } = world.components.Body;
  const dx = x[shot] - previousX[shot];
  const dz = z[shot] - previousZ[shot];
  return world.crowdGrid.findVictims(
    { x: previousX[shot] + dx / 2, z: previousZ[shot] + dz / 2 },
    radius[shot] + Math.sqrt(dx * dx + dz * dz) / 2,
    Math.min(y[shot], previousY[shot]) - radius[shot],
    Math.max(y[shot], previousY[shot]) + radius[shot],
  );
}

/** With the first living enemy of those `near` that lies on its path and that it has not hit. */
export function firstMeeting(world: World, shot: number, near: readonly number[]): Meeting | undefined {
  const { Body, Enemy } = world.components;
  const dx = Body.x[shot] - Body.previousX[shot];
  const dy = Body.y[shot] - Body.previousY[shot];
  const dz = Body.z[shot] - Body.previousZ[shot];
  const lengthSquared = dx * dx + dz * dz + 1e-9;
  let victim = NO_ENTITY;
  let earliest = Infinity;
  for (const enemy of near) {
    const toX = Body.x[enemy] - Body.previousX[shot];
    const toZ = Body.z[enemy] - Body.previousZ[shot];
    const along = (toX * dx + toZ * dz) / lengthSquared;
    if (along >= earliest || Enemy.health[enemy] <= 0) continue;
    const share = clamp(along, 0, 1);
    const missX = toX - dx * share;
    const missZ = toZ - dz * share;
    const reach = Body.radius[enemy] + Body.radius[shot];
    if (missX * missX + missZ * missZ > reach * reach || hasShotHit(world, shot, enemy)) continue;
    victim = enemy;
    earliest = along;
  }
  if (victim === NO_ENTITY) return undefined;
  const share = clamp(earliest, 0, 1);
  const place = {
    x: Body.previousX[shot] + dx * share,
    y: Body.previousY[shot] + dy * share,
    z: Body.previousZ[shot] + dz * share,
  };
  return { victim, place };
}

export function hasShotHit({ components: { Body, Projectile } }: World, shot: number, enemy: number): boolean {
  for (let i = 0; i < Projectile.hitCount[shot]; i++) {
    if (Projectile.hitSerials[shot * HIT_MEMORY + i] === Body.serial[enemy]) return true;
  }
  return false;
}
