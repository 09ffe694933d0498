// The stall's counter. Play stands still while it is open, and every purchase is a `choice`.
import type { Shop } from '../../content/schemas/shop';
import { NO_ENTITY } from '../components';
import { emitAtPlayer } from '../emit';
import { offerLevel, takeCard } from '../progression/level-up';
import { gainItem } from '../rewards/items';
import { diceOf, rewardOf } from '../rewards/reward-of';
import type { World } from '../world';
import type { Stall, Ware } from './places-state';
import { isOfUse, markUp, rollStock } from './stock';

/** Leaving is 0, so that whoever answers every screen with the first choice gets out. */
export const ShopChoice = { leave: 0, restock: 1, reroll: 2, firstWare: 3 } as const;

export type Availability = 'on-sale' | 'too-dear' | 'sold' | 'no-use';

export interface Counter {
  shop: Shop;
  stall: Stall;
  restockPrice: number;
  rerollPrice: number;
}

export function findStall({ state }: World, entity: number): Stall | undefined {
  return state.act.places.stalls.find((stall) => stall.entity === entity);
}

/** The shop that is open, if one is. */
export function readCounter(world: World): Counter | undefined {
  const stall = findStall(world, world.state.act.places.openStall);
  const shop = stall && rewardOf(world, stall.entity).payout;
  if (!stall || shop?.type !== 'shop') return undefined;
  return {
    shop,
    stall,
    restockPrice: markUp(world, shop, shop.restockPrice, stall.restocks),
    rerollPrice: markUp(world, shop, shop.rerollPrice, stall.rerollsSold),
  };
}

export function availabilityOf(world: World, { goods, price, isSold }: Ware): Availability {
  if (isSold) return 'sold';
  if (!isOfUse(world, goods)) return 'no-use';
  return price > world.state.progress.tickets ? 'too-dear' : 'on-sale';
}

/** False when new stock would be a bare shelf. */
export function hasMoreStock(world: World, { shop, stall }: Counter): boolean {
  return rollStock(world, shop, { ...stall.random }).length > 0;
}

export function openShop(world: World, entity: number, shop: Shop): void {
  const { places } = world.state.act;
  if (!findStall(world, entity)) {
    const random = diceOf(world, entity);
    places.stalls.push({ entity, random, wares: rollStock(world, shop, random), restocks: 0, rerollsSold: 0 });
  }
  places.openStall = entity;
  world.state.phase = 'shop';
}

/** What cannot be bought is refused, and costs nothing. */
export function answerShop(world: World, choice: number): void {
  if (choice < 0) return;
  const counter = readCounter(world);
  if (counter && choice !== ShopChoice.leave) {
    if (!sell(world, counter, choice)) emitAtPlayer(world, 'purchase-refused');
    return;
  }
  world.state.act.places.openStall = NO_ENTITY;
  world.state.phase = 'playing';
  offerLevel(world);
}

function sell(world: World, counter: Counter, choice: number): boolean {
  const { shop, stall } = counter;
  if (choice === ShopChoice.restock) {
    if (!hasMoreStock(world, counter) || !charge(world, counter.restockPrice)) return false;
    stall.restocks++;
    stall.wares = rollStock(world, shop, stall.random);
    return true;
  }
  if (choice === ShopChoice.reroll) {
    if (!charge(world, counter.rerollPrice)) return false;
    stall.rerollsSold++;
    world.state.progress.rerolls++;
    return true;
  }
  const ware: Ware | undefined = stall.wares[choice - ShopChoice.firstWare];
  if (!ware || availabilityOf(world, ware) !== 'on-sale' || !charge(world, ware.price)) return false;
  ware.isSold = true;
  world.state.tally.waresBought++;
  if (ware.goods.type === 'item') gainItem(world, ware.goods.id);
  else takeCard(world, ware.goods);
  return true;
}

function charge(world: World, price: number): boolean {
  const { progress } = world.state;
  if (price > progress.tickets) return false;
  progress.tickets -= price;
  emitAtPlayer(world, 'purchase-made').amount = price;
  return true;
}
