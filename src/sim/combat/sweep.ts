// What a projectile meets between two ticks: from its Body's previous position to its present one.
import { HIT_MEMORY, NO_ENTITY } from '../components';
import type { World } from '../world';

const SCENERY_STEP = 0.4;
/** A straight shot rides over ground that is no more than this above it, and so hugs floors and ramps. */
const SKIM_DEPTH = 0.35;
const SKIM_HEIGHT = 0.3;

/** Pulls the projectile back to just short of any scenery in its way, and says whether there was some. */
export function sweepScenery(world: World, shot: number, skims: boolean): boolean {
  const { Body } = world.components;
  const { terrain } = world;
  const probe = world.scratch.to;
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

/** Leaves the enemies near the projectile's path in `scratch.search`, for `firstVictim`. */
export function findAlongPath(world: World, shot: number): void {
  const { x, y, z, previousX, previousY, previousZ, radius } = world.components.Body;
  const search = world.scratch.search;
  const dx = x[shot] - previousX[shot];
  const dz = z[shot] - previousZ[shot];
  search.x = previousX[shot] + dx / 2;
  search.z = previousZ[shot] + dz / 2;
  search.radius = radius[shot] + Math.sqrt(dx * dx + dz * dz) / 2;
  search.minY = Math.min(y[shot], previousY[shot]) - radius[shot];
  search.maxY = Math.max(y[shot], previousY[shot]) + radius[shot];
  world.crowdGrid.findVictims(search);
}

/** The first living enemy on the path that this projectile has not hit. The place is left in `scratch.hit`. */
export function firstVictim(world: World, shot: number): number {
  const { Body, Enemy } = world.components;
  const { search, hit } = world.scratch;
  const dx = Body.x[shot] - Body.previousX[shot];
  const dy = Body.y[shot] - Body.previousY[shot];
  const dz = Body.z[shot] - Body.previousZ[shot];
  const lengthSquared = dx * dx + dz * dz + 1e-9;
  let victim = NO_ENTITY;
  let earliest = Infinity;
  for (let i = 0; i < search.count; i++) {
    const enemy = search.found[i];
    const toX = Body.x[enemy] - Body.previousX[shot];
    const toZ = Body.z[enemy] - Body.previousZ[shot];
    const along = (toX * dx + toZ * dz) / lengthSquared;
    if (along >= earliest || Enemy.health[enemy] <= 0) continue;
    const share = along < 0 ? 0 : along > 1 ? 1 : along;
    const missX = toX - dx * share;
    const missZ = toZ - dz * share;
    const reach = Body.radius[enemy] + Body.radius[shot];
    if (missX * missX + missZ * missZ > reach * reach || hasHit(world, shot, enemy)) continue;
    victim = enemy;
    earliest = along;
    hit.x = Body.previousX[shot] + dx * share;
    hit.y = Body.previousY[shot] + dy * share;
    hit.z = Body.previousZ[shot] + dz * share;
  }
  return victim;
}

function hasHit({ components: { Body, Projectile } }: World, shot: number, enemy: number): boolean {
  for (let i = 0; i < Projectile.hitCount[shot]; i++) {
    if (Projectile.hitSerials[shot * HIT_MEMORY + i] === Body.serial[enemy]) return true;
  }
  return false;
}
