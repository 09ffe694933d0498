import { cos, lerp, radians, sin, TAU } from '../../core/maths';
import { nextBetween, nextChance } from '../../core/random';
import type { Point2 } from '../../core/vectors';
import { cellAt } from '../arena/arena';
import type { Player } from '../state/player';
import type { World } from '../state/world';
import { courseOf, nearestPlayer } from './players';
import { readPressure } from './pressure';

/** The floor that a body of a loose crowd takes up, in square u. */
const AREA_PER_BODY = 1.1;
const TRIES = 10;

function crowdRadius(bodies: number): number {
  return Math.sqrt((bodies * AREA_PER_BODY) / Math.PI);
}

/** The outer edge of the band in which enemies arrive round a crowd of this many, when nearer ground is taken. */
export function farthestSpawnDistance(world: World, bodies: number): number {
  const { spawnDistance, spawnBandWidth } = world.content.config.crowd;
  const depth = world.state.cheats.heldCrowd > 0 ? 0 : readPressure(world).spawnDepth;
  return spawnDistance + spawnBandWidth + depth + crowdRadius(bodies) * 0.8;
}

/** Level, clear of scenery and of other bodies, and not too near any Performer. */
export function isFreeGround(world: World, spot: Point2, radius: number): boolean {
  const { terrain } = world;
  const { motor } = nearestPlayer(world, spot.x, spot.z);
  const { spawnDistance } = world.content.config.crowd;
  const dx = spot.x - motor.x;
  const dz = spot.z - motor.z;
  if (dx * dx + dz * dz < spawnDistance * spawnDistance) return false;
  return terrain.isOpen[cellAt(terrain.arena, spot.x, spot.z)] === 1 && world.crowdGrid.hasRoomAt(spot, radius);
}

/** A place round a player for a new enemy of this radius, beyond a crowd of `bodies`. Undefined when a few tries found none. */
export function findSpawnSpot(world: World, player: Player, radius = 0, bodies = 0): Point2 | undefined {
  const { motor } = player;
  const { aheadShare, aheadDegrees, spawnDistance } = world.content.config.crowd;
  const random = world.state.random.spawns;
  const [bandEdge, farthest] = [farthestSpawnDistance(world, 0), farthestSpawnDistance(world, bodies)];
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const fan = nextChance(random, aheadShare) ? radians(aheadDegrees) : TAU;
    const heading = courseOf(player) + nextBetween(random, -fan / 2, fan / 2);
    // Each try looks farther out, so that arrivals come as near as there is room.
    const outer = lerp(bandEdge, farthest, attempt / (TRIES - 1));
    const distance = nextBetween(random, lerp(spawnDistance, outer, attempt / TRIES / 2), outer);
    const spot = { x: motor.x + sin(heading) * distance, z: motor.z + cos(heading) * distance };
    if (isFreeGround(world, spot, radius)) return spot;
  }
  return undefined;
}
