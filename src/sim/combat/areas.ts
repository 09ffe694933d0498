// Hitting many at once. The victims are in `scratch.search`, and the blow is `scratch.hit`.
import { ticksOf } from '../../core/time';
import { NO_ENTITY } from '../components';
import type { World } from '../world';
import { applyEffects, applyVictimEffects, spreadEffects } from './effects';
import { claimVictim } from './rehits';
import { findAlongPath } from './sweep';

/** Somebody at the very centre of an area is shoved away from the Performer. */
const LEAN = 0.01;

/** Everybody within `search.radius` of the hit's place, and between the search's heights, is hit outward. */
export function hitEverybodyAround(world: World): void {
  const { Body } = world.components;
  const { hit, search } = world.scratch;
  const { motor } = world.state.player;
  search.x = hit.x;
  search.z = hit.z;
  world.crowdGrid.findVictims(search);
  for (let i = 0; i < search.count; i++) {
    const enemy = search.found[i];
    hit.directionX = Body.x[enemy] - hit.x + (Body.x[enemy] - motor.x) * LEAN;
    hit.directionZ = Body.z[enemy] - hit.z + (Body.z[enemy] - motor.z) * LEAN;
    applyVictimEffects(world, hit, enemy);
  }
  spreadEffects(world, hit, search.count > 0 ? search.found[0] : NO_ENTITY);
}

/** A projectile that nobody stops hits all whom it passed in this tick. */
export function ploughThrough(world: World, shot: number): void {
  const { Body, Projectile } = world.components;
  const { hit, search } = world.scratch;
  findAlongPath(world, shot);
  if (search.count === 0) return;
  const readyAgainTick = world.state.tick + ticksOf(world.content.config.arms.rehitSeconds);
  hit.loadFrom(Projectile, shot);
  for (let i = 0; i < search.count; i++) {
    const enemy = search.found[i];
    if (!claimVictim(world, hit, enemy, readyAgainTick)) continue;
    hit.x = Body.x[enemy];
    hit.y = Body.y[shot];
    hit.z = Body.z[enemy];
    hit.directionX = Body.velocityX[shot];
    hit.directionZ = Body.velocityZ[shot];
    applyEffects(world, hit, enemy);
  }
}

/** Readies `scratch.hit` with a projectile's stats, at its place. */
export function loadHitAt(world: World, shot: number): void {
  const { Body, Projectile } = world.components;
  const { hit } = world.scratch;
  hit.loadFrom(Projectile, shot);
  hit.x = Body.x[shot];
  hit.y = Body.y[shot];
  hit.z = Body.z[shot];
}
