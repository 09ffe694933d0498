import type { Reward } from '../../content/schemas/reward';
import { cos, headingOf, sin } from '../../core/maths';
import { createRandom } from '../../core/random';
import type { Point3 } from '../../core/vectors';
import { type DoorRequest, findDoorSpot } from '../arena/door-spot';
import type { Footprint } from '../arena/footprints';
import { launcherFootprints } from '../arena/scatter-launchers';
import { NO_ENTITY } from '../ecs/components';
import { POOL_CAPS } from '../ecs/entities';
import { NEVER } from '../state/build';
import type { Player } from '../state/player';
import type { World, WorldView } from '../state/world';
import { placeBody, renewBody, spawnBody } from './bodies';

const INTERACTABLE = ['Body', 'Interactable'] as const;
/** How many places in the pool a reward leaves free, by where it comes from, so that a flood of trifles displaces no prize. */
const PLACES_TO_SPARE = { door: 0, headliner: 1, prize: 8, crowd: 64 };

export type RewardSource = keyof typeof PLACES_TO_SPARE;

export function rewardOf(world: WorldView, entity: number): Reward {
  return world.content.rewards.list[world.components.Interactable.reward[entity]];
}

function hasRoom(world: World, source: RewardSource): boolean {
  return world.members.Interactable.length + PLACES_TO_SPARE[source] < POOL_CAPS.Interactable;
}

/** One that is empty and of no further use. A Sideshow is spent while its trial still runs. */
function findSpent(world: World): number | undefined {
  const { spentTick } = world.components.Interactable;
  const { trials } = world.state.act.places;
  return world.members.Interactable.find(
    (entity) => spentTick[entity] !== NEVER && !trials.some((trial) => trial.entity === entity),
  );
}

/** Gives it its size, and stands it on a place of the floor or hangs it over that, under the ceiling. */
export function fitReward(world: World, entity: number, { radius, hangHeight }: Reward, floor: Point3): void {
  const headroom = Math.max(0, world.content.config.tricks.ceilingHeight - floor.y);
  placeBody(world, entity, floor.x, floor.y + Math.min(hangHeight, headroom), floor.z);
  world.components.Body.radius[entity] = radius;
}

/** With no room it takes the place of a spent one. NO_ENTITY when there is none of those either. */
export function spawnReward(
  world: World,
  rewardId: string,
  place: Point3,
  heading: number,
  source: RewardSource = 'prize',
): number {
  const { rewards } = world.content;
  const { setup, act, nextSerial } = world.state;
  const { Body, Interactable } = world.components;
  const isNew = hasRoom(world, source);
  const label = isNew ? world.members.Interactable.length : -nextSerial;
  const entity = isNew ? spawnBody(world, INTERACTABLE) : (findSpent(world) ?? NO_ENTITY);
  if (entity === NO_ENTITY) return entity;
  if (!isNew) renewBody(world, entity, INTERACTABLE);
  fitReward(world, entity, rewards.get(rewardId), place);
  Body.facingX[entity] = sin(heading);
  Body.facingZ[entity] = cos(heading);
  Interactable.reward[entity] = rewards.indexOf(rewardId);
  Interactable.seed[entity] = createRandom(setup.seed, 'reward', act.index, label).state;
  return entity;
}

/** On the reachable ground nearest to a place, or else ahead of the player; facing the player either way. */
export function spawnRewardNear(
  world: World,
  player: Player,
  rewardId: string,
  near: Point3 | null,
  source: RewardSource = 'prize',
): number {
  if (!hasRoom(world, source) && findSpent(world) === undefined) return NO_ENTITY;
  const { motor } = player;
  const spot = findDoorSpot(world.walkGraph, describeRoomFor(world, player, rewardId, near));
  return spawnReward(world, rewardId, spot, headingOf(motor.x - spot.x, motor.z - spot.z), source);
}

export function describeRoomFor(world: World, player: Player, rewardId: string, near: Point3 | null): DoorRequest {
  const { radius, payout } = world.content.rewards.get(rewardId);
  return {
    near,
    player: player.motor,
    playerHeading: player.aimHeading,
    radius,
    fallbackDistance: world.content.config.run.doorFallbackDistance,
    reserved: [
      ...world.members.Interactable.map((other) => footprintOf(world, other, payout.type === 'exit')),
      ...launcherFootprints(world.content, world.terrain.arena),
    ],
  };
}

/** The ranges of a door and of a reward never overlap, or a hold meant for the reward could end the Act. */
function footprintOf(world: World, other: number, isForExit: boolean): Footprint {
  const { Body, Interactable } = world.components;
  const keepsApart =
    Interactable.spentTick[other] === NEVER && isForExit !== (rewardOf(world, other).payout.type === 'exit');
  const gap = keepsApart ? 2 * world.content.config.pickups.interactRange : 0;
  return { x: Body.x[other], z: Body.z[other], radius: Body.radius[other] + gap };
}
