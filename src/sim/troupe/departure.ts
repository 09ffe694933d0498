// The end of the countdown at the doors, which takes everybody.
import { openFreeChest } from '../rewards/payout';
import { isOpenTo } from '../rules/claims';
import { emitAtPlayer } from '../rules/emit';
import { rewardOf } from '../rules/rewards';
import { isOnStage } from '../rules/troupe';
import { endAct } from '../run/act-change';
import { leadingDoorOf } from '../run/doors';
import type { Player } from '../state/player';
import type { World } from '../state/world';

/** It ends early once everybody on stage has taken a door. */
export function countDownToDoor(world: World): void {
  const { act, tick } = world.state;
  const { departure } = act;
  if (!departure) return;
  const undecided = world.players.filter(({ index }) => departure.votes.every(({ player }) => player !== index));
  if (tick < departure.endTick && undecided.some(isOnStage)) return;
  for (const player of undecided) handOverPrizes(world, player);
  const door = leadingDoorOf(departure);
  const leader = departure.votes.find((vote) => vote.door === door)!.player;
  emitAtPlayer(world, world.players[leader], { type: 'door-used' });
  endAct(world, door);
}

/** Somebody who is hurried out loses no chest that was won for them. */
function handOverPrizes(world: World, player: Player): void {
  const { Body, Interactable } = world.components;
  const { act, tick } = world.state;
  const defeatTick = tick - act.ticks + (act.headlinerDefeat?.tick ?? act.ticks);
  for (const entity of world.members.Interactable) {
    const isWon = Interactable.owner[entity] === player.index || Body.bornTick[entity] >= defeatTick;
    const isFreeChest = Interactable.isFree[entity] === 1 && rewardOf(world, entity).payout.type === 'item';
    if (isWon && isFreeChest && isOpenTo(world, player, entity)) openFreeChest(world, player, entity);
  }
}
