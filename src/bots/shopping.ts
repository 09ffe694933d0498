// What a bot buys at the stall, and whether the stall is worth the walk.
import type { Shop } from '../content/schemas/shop';
import { availabilityOf, findStall, hasMoreStock, readCounter, ShopChoice } from '../sim/places/shop';
import { markUp } from '../sim/places/stock';
import type { RunView } from '../sim/read';
import type { Ware } from '../sim/state/places';
import { worthOf } from './card-sense';
import { promiseOf } from './plan-sense';

/** In Tickets: a choice of things beats a chest's one. */
const VISIT_WORTH = 100;

/** The price is tested first, because the rest is slow. A deal in curses must do more good than harm. */
function wouldBuy(run: RunView, ware: Ware): boolean {
  const { goods, price, tradeIn } = ware;
  if (price > run.player.progress.tickets || availabilityOf(run, run.player, ware) !== 'on-sale') return false;
  const isCurseDeal = tradeIn !== undefined || (goods.type === 'item' && run.content.items.get(goods.id).isCursed);
  return !isCurseDeal || worthOf(run, goods, tradeIn) > 0;
}

/** It knows the stock only once it has seen it. A visit leaves nothing that it would buy, so it does not go round. */
export function worthOfStall(run: RunView, entity: number, shop: Shop): number {
  const stall = findStall(run, run.player, entity);
  const isWorthIt = stall
    ? stall.wares.some((ware) => wouldBuy(run, ware))
    : run.player.progress.tickets >= markUp(run, shop, shop.weaponPrice);
  return isWorthIt ? VISIT_WORTH : 0;
}

/** The best value for its price; then new stock, if enough would be left to buy from it; then the way out. */
export function choosePurchase(run: RunView): number {
  const counter = readCounter(run, run.player);
  if (!counter) return ShopChoice.leave;
  const { shop, stall, restockPrice } = counter;
  const values = stall.wares.map((ware) =>
    wouldBuy(run, ware)
      ? (worthOf(run, ware.goods, ware.tradeIn) + promiseOf(run, ware.goods)) / ware.price
      : -Infinity,
  );
  const best = Math.max(...values);
  if (best > -Infinity) return ShopChoice.firstWare + values.indexOf(best);
  const isRich = run.player.progress.tickets >= restockPrice + markUp(run, shop, shop.weaponPrice);
  return isRich && hasMoreStock(run, run.player, counter) ? ShopChoice.restock : ShopChoice.leave;
}
