// What a reward costs and gives. A new sort of reward is a case in the reward schema and a case here.
import { nextWhole } from '../../core/random';
import { PickupKind } from '../components';
import { emitAtBody } from '../emit';
import { openShop } from '../places/shop';
import { startSideshow } from '../places/sideshows';
import { raise } from '../procs/raise';
import { turnShowstopper } from '../progression/showstoppers';
import { endAct } from '../run/act-change';
import { announce } from '../run/tally';
import type { World } from '../world';
import { dropPickup } from './drops';
import { canBeFound, gainItem, rollItem } from './items';
import { diceOf, rewardOf } from './reward-of';
import { gainTickets } from './tickets';

export function priceOf(world: World, entity: number): number {
  const { payout } = rewardOf(world, entity);
  if (world.components.Interactable.isFree[entity] === 1) return 0;
  if (payout.type === 'sideshow') return payout.price;
  return payout.type === 'item' ? payout.price + payout.priceStep * world.state.progress.chestsBought : 0;
}

export function canPayOut(world: World, entity: number): boolean {
  const hasStock =
    rewardOf(world, entity).payout.type !== 'item' || world.content.items.list.some((item) => canBeFound(world, item));
  return hasStock && world.state.progress.tickets >= priceOf(world, entity);
}

/** Whether a completed hold is the last that it takes. */
export function isSingleUse(world: World, entity: number): boolean {
  return rewardOf(world, entity).payout.type !== 'shop';
}

/** Even shares, the remainder first: 50 in four is 13, 13, 12, 12. `index` counts from 0. */
function instalmentOf(total: number, instalments: number, index: number): number {
  return Math.floor(total / instalments) + (index < total % instalments ? 1 : 0);
}

/** The share of the hold that earlier instalments have used up; a new hold goes on from there. */
export function shareAlreadyPaid(world: World, entity: number): number {
  const { payout } = rewardOf(world, entity);
  return payout.type === 'tickets' ? world.components.Interactable.instalmentsPaid[entity] / payout.instalments : 0;
}

/** Pays whatever has fallen due by this point of the hold. */
export function payDuringHold(world: World, entity: number, heldTicks: number, holdTicks: number): void {
  const { id, payout } = rewardOf(world, entity);
  if (payout.type !== 'tickets') return;
  const { instalmentsPaid } = world.components.Interactable;
  while ((instalmentsPaid[entity] + 1) * holdTicks <= heldTicks * payout.instalments) {
    const total = nextWhole(diceOf(world, entity), payout.min, payout.max);
    const paid = gainTickets(world, instalmentOf(total, payout.instalments, instalmentsPaid[entity]++), entity);
    emitAtBody(world, 'hold-instalment', entity, id).amount = paid;
    raise(world, 'ticket');
  }
}

export function payOnCompletion(world: World, entity: number): void {
  const { payout } = rewardOf(world, entity);
  const { progress } = world.state;
  switch (payout.type) {
    case 'tickets':
      return;
    case 'treats':
      for (let left = nextWhole(diceOf(world, entity), payout.min, payout.max); left > 0; left--) {
        dropPickup(world, entity, PickupKind.treat, 1);
      }
      return;
    case 'item': {
      const price = priceOf(world, entity);
      progress.tickets -= price;
      if (price > 0) progress.chestsBought++;
      progress.revealedItem = rollItem(world, diceOf(world, entity), payout.luck).id;
      gainItem(world, progress.revealedItem);
      turnShowstopper(world);
      world.state.phase = 'reward';
      return raise(world, 'chest');
    }
    case 'shop':
      return openShop(world, entity, payout);
    case 'sideshow':
      progress.tickets -= priceOf(world, entity);
      return startSideshow(world, entity, payout);
    case 'exit':
      announce(world, 'door-used');
      return endAct(world);
  }
}
