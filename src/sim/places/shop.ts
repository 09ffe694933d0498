// The stall's counter. A lone player's show stands still while it is open. Every purchase is a `choice`.
import type { Shop } from '../../content/schemas/shop';
import type { Frozen } from '../../core/freeze';
import { NO_ENTITY } from '../ecs/components';
import { finishProcs } from '../procs/run-procs';
import { replaceStaleCards, resumePlay, takeCard } from '../progression/level-up';
import { isOfUse } from '../progression/offer';
import { buildWithoutItem, setBuild } from '../rules/build';
import { randomOf } from '../rules/claims';
import { emitAtPlayer } from '../rules/emit';

import { rewardOf } from '../rules/rewards';
import { raise } from '../rules/triggers';
import { askPlayer, isTroupe, renumberOffer } from '../rules/troupe';
import type { Stall, Ware } from '../state/places';
import type { Player, PlayerView } from '../state/player';
import type { World, WorldView } from '../state/world';
import { markUp, rollStock } from './stock';

/** Leaving is 0, so that whoever answers every screen with the first choice gets out. */
export const ShopChoice = { leave: 0, restock: 1, reroll: 2, firstWare: 3 } as const;

export type Availability = 'on-sale' | 'too-dear' | 'sold' | 'no-use';

export interface Counter {
  shop: Shop;
  stall: Frozen<Stall>;
  restockPrice: number;
  rerollPrice: number;
}

export function findStall({ state }: WorldView, player: PlayerView, entity: number): Frozen<Stall> | undefined {
  return state.act.places.stalls.find((stall) => stall.entity === entity && stall.owner === player.index);
}

/** The shop that is open, if one is. */
export function readCounter(world: WorldView, player: PlayerView): Counter | undefined {
  const stall = findStall(world, player, player.openStall);
  const shop = stall && rewardOf(world, stall.entity).payout;
  if (!stall || shop?.type !== 'shop') return undefined;
  return {
    shop,
    stall,
    restockPrice: markUp(world, shop, shop.restockPrice, stall.restocks),
    rerollPrice: markUp(world, shop, shop.rerollPrice, stall.rerollsSold),
  };
}

export function availabilityOf(
  world: WorldView,
  player: PlayerView,
  { goods, price, tradeIn, isSold }: Ware,
): Availability {
  if (isSold) return 'sold';
  if (!isOfUse(world, player, goods) || (tradeIn !== undefined && !player.build.items.includes(tradeIn)))
    return 'no-use';
  return price > player.progress.tickets ? 'too-dear' : 'on-sale';
}

/** False when new stock would be a bare shelf. */
export function hasMoreStock(world: WorldView, player: PlayerView, { shop, stall }: Counter): boolean {
  return rollStock(world, player, shop, { ...stall.random }).length > 0;
}

export function openShop(world: World, player: Player, entity: number, shop: Shop): void {
  const { places } = world.state.act;
  if (!findStall(world, player, entity)) {
    const random = randomOf(world, player, entity);
    places.stalls.push({
      entity,
      owner: player.index,
      random,
      wares: rollStock(world, player, shop, random),
      restocks: 0,
      rerollsSold: 0,
    });
  }
  player.openStall = entity;
  askPlayer(world, player, 'shop');
}

/** What cannot be bought is refused, and costs nothing. */
export function answerShop(world: World, player: Player, choice: number): void {
  const counter = readCounter(world, player);
  if (counter && choice !== ShopChoice.leave) {
    if (!sell(world, player, counter, choice)) emitAtPlayer(world, player, { type: 'purchase-refused' });
    return;
  }
  closeShop(world, player);
}

export function closeShop(world: World, player: Player): void {
  player.openStall = NO_ENTITY;
  if (!isTroupe(world)) return resumePlay(world, player);
  renumberOffer(player);
  replaceStaleCards(world, player);
}

function sell(world: World, player: Player, counter: Counter, choice: number): boolean {
  const { shop } = counter;
  const stall = world.state.act.places.stalls.find((each) => each === counter.stall)!;
  if (choice === ShopChoice.restock) {
    if (!hasMoreStock(world, player, counter) || !charge(world, player, counter.restockPrice)) return false;
    stall.restocks++;
    stall.wares = rollStock(world, player, shop, stall.random);
    return true;
  }
  if (choice === ShopChoice.reroll) {
    if (!charge(world, player, counter.rerollPrice)) return false;
    stall.rerollsSold++;
    player.progress.rerolls++;
    return true;
  }
  const ware: Ware | undefined = stall.wares[choice - ShopChoice.firstWare];
  if (!ware || availabilityOf(world, player, ware) !== 'on-sale' || !charge(world, player, ware.price)) return false;
  ware.isSold = true;
  player.tally.waresBought++;
  raise(world, player, 'purchase');
  finishProcs(world, player);
  if (ware.tradeIn !== undefined) setBuild(world, player, buildWithoutItem(player.build, ware.tradeIn));
  takeCard(world, player, ware.goods);
  return true;
}

function charge(world: World, player: Player, price: number): boolean {
  const { progress } = player;
  if (price > progress.tickets) return false;
  progress.tickets -= price;
  emitAtPlayer(world, player, { type: 'purchase-made', tickets: price });
  return true;
}
