import { cos, headingOf, sin } from '../../core/maths';
import { createRandom } from '../../core/random';
import type { Point3 } from '../../core/vectors';
import { findDoorSpot } from '../arena/door-spot';
import { launcherFootprints } from '../arena/scatter-launchers';
import { NO_ENTITY } from '../components';
import { placeBody, spawnBody } from '../ecs/spawn-body';
import type { World } from '../world';

const INTERACTABLE = ['Body', 'Interactable'] as const;

/** NO_ENTITY when the pool is full. Its last place is kept for the door. */
export function spawnReward(world: World, rewardId: string, place: Point3, heading: number): number {
  const { rewards, config } = world.content;
  const placed = world.members.Interactable.length;
  const { Body, Interactable } = world.components;
  const entity = spawnBody(world, INTERACTABLE, rewardId === config.run.door ? 0 : 1);
  if (entity === NO_ENTITY) return entity;
  placeBody(world, entity, place.x, place.y, place.z);
  Body.facingX[entity] = sin(heading);
  Body.facingZ[entity] = cos(heading);
  Body.radius[entity] = rewards.get(rewardId).radius;
  Interactable.reward[entity] = rewards.indexOf(rewardId);
  Interactable.seed[entity] = createRandom(world.state.setup.seed, 'reward', world.state.act.index, placed).state;
  return entity;
}

/** On the reachable ground nearest to a place, or else ahead of the Performer; facing the Performer either way. */
export function spawnRewardNear(world: World, rewardId: string, near: Point3 | null): number {
  const { Body } = world.components;
  const { motor, aimHeading } = world.state.player;
  const spot = findDoorSpot(world.ground.walkGraph, {
    near,
    player: motor,
    playerHeading: aimHeading,
    radius: world.content.rewards.get(rewardId).radius,
    fallbackDistance: world.content.config.run.doorFallbackDistance,
    reserved: [
      ...world.members.Interactable.map((other) => ({
        x: Body.x[other],
        z: Body.z[other],
        radius: Body.radius[other],
      })),
      ...launcherFootprints(world.content, world.terrain.arena),
    ],
  });
  return spawnReward(world, rewardId, spot, headingOf(motor.x - spot.x, motor.z - spot.z));
}
