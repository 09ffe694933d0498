import { cos, sin, TAU } from '../../core/maths';
import { nextBetween } from '../../core/random';
import type { Point2 } from '../../core/vectors';
import { cellAt } from '../arena/arena';
import { readPressure } from '../run/pressure';
import type { World } from '../world';

/** The floor that a body of a loose crowd takes up, in square u. */
const AREA_PER_BODY = 1.1;
const TRIES = 10;

function crowdRadius(bodies: number): number {
  return Math.sqrt((bodies * AREA_PER_BODY) / Math.PI);
}

/** The outer edge of the band in which enemies arrive round a crowd of this many. */
export function farthestSpawnDistance(world: World, bodies: number): number {
  const { spawnDistance, spawnBandWidth } = world.content.config.crowd;
  const depth = world.state.cheats.heldCrowd > 0 ? 0 : readPressure(world).spawnDepth;
  return spawnDistance + spawnBandWidth + depth + crowdRadius(bodies) * 0.8;
}

/** Level, clear of scenery and of other bodies, and not too near the Performer. */
export function isFreeGround(world: World, spot: Point2, radius: number): boolean {
  const { terrain } = world;
  const player = world.state.player.motor;
  const { spawnDistance } = world.content.config.crowd;
  const dx = spot.x - player.x;
  const dz = spot.z - player.z;
  if (dx * dx + dz * dz < spawnDistance * spawnDistance) return false;
  if (terrain.isOpen[cellAt(terrain.arena, spot.x, spot.z)] === 0) return false;
  const search = world.scratch.spawnSearch;
  search.x = spot.x;
  search.z = spot.z;
  search.radius = radius;
  world.crowdGrid.find(search);
  return search.count === 0;
}

/** Writes a place for a new enemy into `spot`. False when a few tries found none. */
export function findSpawnSpot(world: World, radius: number, bodies: number, spot: Point2): boolean {
  const player = world.state.player.motor;
  const random = world.state.random.spawns;
  const nearest = world.content.config.crowd.spawnDistance + crowdRadius(bodies) * 0.25;
  const farthest = farthestSpawnDistance(world, bodies);
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const heading = nextBetween(random, 0, TAU);
    const distance = nextBetween(random, nearest, farthest);
    spot.x = player.x + sin(heading) * distance;
    spot.z = player.z + cos(heading) * distance;
    if (isFreeGround(world, spot, radius)) return true;
  }
  return false;
}
