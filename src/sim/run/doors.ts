import type { Frozen } from '../../core/freeze';
import { ticksOf } from '../../core/time';
import type { Point3 } from '../../core/vectors';
import { findDoorRow } from '../arena/door-spot';
import { NO_ENTITY } from '../ecs/components';
import { listDoorBills } from '../rules/bill';
import { emitAtBody } from '../rules/emit';
import { nearestPlayer } from '../rules/players';
import { describeRoomFor, spawnReward, spawnRewardNear } from '../rules/rewards';
import { NO_PLAYER, type Player, type PlayerView } from '../state/player';
import type { Departure } from '../state/troupe';
import { type World, type WorldView } from '../state/world';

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

/** One of a troupe takes a door, or another than before. */
export function voteForDoor(world: World, { index }: Player, entity: number): void {
  const { act, tick } = world.state;
  emitAtBody(world, index, entity, { type: 'door-chosen', isFirst: !act.departure });
  const departure = (act.departure ??= { endTick: tick + ticksOf(world.content.config.troupe.doorSeconds), votes: [] });
  const vote = { player: index, door: Math.max(0, act.doors.indexOf(entity)) };
  departure.votes = [...departure.votes.filter(({ player }) => player !== index), vote];
}

export function hasVotedFor({ state: { act } }: WorldView, { index }: PlayerView, entity: number): boolean {
  return act.departure?.votes.some(({ player, door }) => player === index && act.doors[door] === entity) ?? false;
}

/** The one with the most votes, and of those the first that was taken. */
export function leadingDoorOf({ votes }: Frozen<Departure>): number {
  const votesFor = (door: number): number => votes.filter((vote) => vote.door === door).length;
  return votes.reduce((best, vote) => (votesFor(vote.door) > votesFor(best.door) ? vote : best)).door;
}
