// Finding bodies to carry or throw, and moving one by hand.
import { cos, length2, sin, TAU } from '../../../core/maths';
import { nextBetween } from '../../../core/random';
import type { Point3 } from '../../../core/vectors';
import { Gait, NO_ENTITY } from '../../ecs/components';
import { MAX_SCHEDULED_ENEMIES } from '../../ecs/entities';
import { placeOf } from '../../rules/bodies';
import { spawnEnemy } from '../../rules/spawn';
import { isPlainBody } from '../../rules/steering';
import type { World } from '../../state/world';

/** Searches start this small and double, so a crush is not read farther out than it must be. In u. */
const FIRST_SEARCH_RADIUS = 5;
/** Whoever makes up the number comes out of the floor within this many of the caller's radii. */
const STAND_IN_RADII = 2;
/** In u. */
const BARRIER_MARGIN = 1;

/** The nearest bodies within reach that are on their feet, and then as many new ones as are missing, room allowing. */
export function callBodies(world: World, caller: number, count: number, reach: number, standIn: string): number[] {
  const { Body, Enemy } = world.components;
  const place = placeOf(world, caller);
  let near: number[] = [];
  for (let radius = FIRST_SEARCH_RADIUS; near.length < count && radius < 2 * reach; radius *= 2) {
    near = world.crowdGrid
      .find(place, Math.min(radius, reach))
      .filter((enemy) => isPlainBody(world, enemy) && Enemy.gait[enemy] !== Gait.falling);
  }
  const distanceOf = (enemy: number): number => length2(Body.x[enemy] - place.x, Body.z[enemy] - place.z);
  const called = near.sort((a, b) => distanceOf(a) - distanceOf(b) || a - b).slice(0, count);
  const kind = world.content.bestiary.indexOf(standIn);
  if (world.content.bestiary.list[kind].brain) return called;
  while (called.length < count && world.members.Enemy.length < MAX_SCHEDULED_ENEMIES) {
    const heading = nextBetween(world.state.random.spawns, 0, TAU);
    const out = Body.radius[caller] * STAND_IN_RADII;
    const spot = { x: place.x + sin(heading) * out, y: place.y, z: place.z + cos(heading) * out };
    keepOnStage(world, spot);
    const body = spawnEnemy(world, kind, spot.x, spot.z);
    if (body === NO_ENTITY) break;
    called.push(body);
  }
  return called;
}

/** Brings a place inside the barrier, and up out of the ground. */
function keepOnStage({ terrain }: World, place: Point3): void {
  const limit = terrain.arena.radius - BARRIER_MARGIN;
  const fromMiddle = length2(place.x, place.z);
  if (fromMiddle > limit) {
    place.x *= limit / fromMiddle;
    place.z *= limit / fromMiddle;
  }
  const { y } = place;
  terrain.dropOntoFooting(place);
  place.y = Math.max(y, place.y);
}

/** One tick's move of a carried body, which drapes over whatever is in the way. It changes `to`. */
export function moveHeld(world: World, body: number, to: Point3): void {
  const { Body, Enemy } = world.components;
  keepOnStage(world, to);
  Body.previousX[body] = Body.x[body];
  Body.previousY[body] = Body.y[body];
  Body.previousZ[body] = Body.z[body];
  Body.x[body] = to.x;
  Body.y[body] = to.y;
  Body.z[body] = to.z;
  // Whatever shoves or tosses the crowd has no hold on it.
  Body.velocityX[body] = Body.velocityY[body] = Body.velocityZ[body] = 0;
  Enemy.gait[body] = Gait.carried;
}
