import { PickupKind } from '../components';
import { definitionOf } from '../definition-of';
import { emitAtBody } from '../emit';
import { dropPickup } from '../rewards/drops';
import { MAX_COUNTER } from '../state';
import type { World } from '../world';
import { dismiss } from './roster';

/** Loot comes back in at most this many drops. */
const MOST_DROPS = 8;

export function stealTickets(world: World, thief: number, share: number): void {
  const { progress } = world.state;
  const { loot } = world.components.Brain;
  const stolen = Math.min(MAX_COUNTER - loot[thief], Math.ceil(progress.tickets * share));
  if (stolen === 0) return;
  progress.tickets -= stolen;
  loot[thief] += stolen;
  emitAtBody(world, 'tickets-stolen', thief, definitionOf(world, thief).id).amount = stolen;
}

/** A thief that is caught pays back with interest. */
export function dropStolenTickets(world: World, thief: number): void {
  let left = Math.round(world.components.Brain.loot[thief] * (1 + world.content.config.foes.lootInterestShare));
  for (let drops = Math.min(left, MOST_DROPS); drops > 0; drops--) {
    const value = Math.ceil(left / drops);
    dropPickup(world, thief, PickupKind.ticket, value);
    left -= value;
  }
}

export function getAway(world: World, thief: number): void {
  emitAtBody(world, 'thief-escaped', thief, definitionOf(world, thief).id).amount = world.components.Brain.loot[thief];
  dismiss(world, thief);
}
