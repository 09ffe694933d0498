import type { Point3 } from '../../core/vectors';
import { findDoorRow } from '../arena/door-spot';
import { NO_ENTITY } from '../ecs/components';
import { listDoorBills } from '../rules/bill';
import { emitAtBody } from '../rules/emit';
import { nearestPlayer } from '../rules/players';
import { describeRoomFor, spawnReward, spawnRewardNear } from '../rules/rewards';
import { NO_PLAYER } from '../state/player';
import type { World } from '../state/world';

/** One for each bill on offer, side by side. With no room for a row, each finds a place of its own. */
export function openDoors(world: World, near: Point3): void {
  const { act } = world.state;
  const { door, doorGap } = world.content.config.run;
  const player = nearestPlayer(world, near.x, near.z);
  const count = Math.max(1, listDoorBills(world).length);
  const row =
    count > 1 ? findDoorRow(world.walkGraph, describeRoomFor(world, player, door, near), count, doorGap) : undefined;
  const doors = Array.from({ length: count }, (_, index) =>
    row
      ? spawnReward(world, door, row.spots[index], row.heading, 'door')
      : spawnRewardNear(world, player, door, near, 'door'),
  );
  act.doors = doors.filter((entity) => entity !== NO_ENTITY);
  if (act.doors.length > 0) emitAtBody(world, NO_PLAYER, act.doors[act.doors.length >> 1], { type: 'door-open' });
}
