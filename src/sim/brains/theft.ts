import { PickupKind } from '../ecs/components';
import { dropPickup } from '../rules/drops';
import { emitAtBody } from '../rules/emit';
import { definitionOf, dismiss } from '../rules/enemies';
import { MAX_COUNTER, type Player } from '../state/player';
import type { World } from '../state/world';

/** Loot comes back in at most this many drops. */
const MOST_DROPS = 8;

export function stealTickets(world: World, { index, progress }: Player, thief: number, share: number): void {
  const { loot, lootOwner } = world.components.Brain;
  const tickets = Math.min(MAX_COUNTER - loot[thief], Math.ceil(progress.tickets * share));
  // Its loot goes back to one player, so it robs only one.
  if (tickets === 0 || (loot[thief] > 0 && lootOwner[thief] !== index)) return;
  progress.tickets -= tickets;
  loot[thief] += tickets;
  lootOwner[thief] = index;
  emitAtBody(world, index, thief, { type: 'tickets-stolen', enemy: definitionOf(world, thief).id, tickets });
}

/** A thief that is caught pays back with interest. */
export function dropStolenTickets(world: World, thief: number): void {
  let left = Math.round(world.components.Brain.loot[thief] * (1 + world.content.config.foes.lootInterestShare));
  for (let drops = Math.min(left, MOST_DROPS); drops > 0; drops--) {
    const value = Math.ceil(left / drops);
    dropPickup(world, thief, PickupKind.ticket, value, world.components.Brain.lootOwner[thief]);
    left -= value;
  }
}

export function getAway(world: World, thief: number): void {
  const { Brain } = world.components;
  const { id } = definitionOf(world, thief);
  emitAtBody(world, Brain.lootOwner[thief], thief, { type: 'thief-escaped', enemy: id, tickets: Brain.loot[thief] });
  dismiss(world, thief);
}
