// What a bot buys at the stall, and whether the stall is worth the walk.
import type { Shop } from '../content/schemas/shop';
import { RARITIES } from '../content/stats';
import { availabilityOf, findStall, hasMoreStock, readCounter, ShopChoice } from '../sim/places/shop';
import { markUp } from '../sim/places/stock';
import type { RunView } from '../sim/read';
import type { Goods, Ware } from '../sim/state/places';
import { worthOf } from './card-sense';
import { planOf, promiseOf } from './plan-sense';

/** In Tickets: a choice of things beats a chest's one. */
const VISIT_WORTH = 100;
/** The share by which an item is taken to strengthen the build, for each step of rarity. */
const ITEM_WORTH_PER_RARITY = 0.05;
const PLANNED_ITEM_WORTH = 0.2;

/** The price is tested first, because the rest is slow. */
function canBuy(world: RunView, ware: Ware): boolean {
  return ware.price <= world.player.progress.tickets && availabilityOf(world, world.player, ware) === 'on-sale';
}

function worthOfGoods(world: RunView, goods: Goods): number {
  if (goods.type !== 'item') return worthOf(world, goods) + promiseOf(world, goods);
  const ofPlan = planOf(world)?.items.includes(goods.id) ? PLANNED_ITEM_WORTH : 0;
  return ofPlan + ITEM_WORTH_PER_RARITY * (1 + RARITIES.indexOf(world.content.items.get(goods.id).rarity));
}

/** It knows the stock only once it has seen it. A visit leaves nothing that it can afford, so it does not go round. */
export function worthOfStall(world: RunView, entity: number, shop: Shop): number {
  const stall = findStall(world, world.player, entity);
  const isWorthIt = stall
    ? stall.wares.some((ware) => canBuy(world, ware))
    : world.player.progress.tickets >= markUp(world, shop, shop.weaponPrice);
  return isWorthIt ? VISIT_WORTH : 0;
}

/** The best value for its price; then new stock, if enough would be left to buy from it; then the way out. */
export function choosePurchase(world: RunView): number {
  const counter = readCounter(world, world.player);
  if (!counter) return ShopChoice.leave;
  const { shop, stall, restockPrice } = counter;
  const values = stall.wares.map((ware) =>
    canBuy(world, ware) ? worthOfGoods(world, ware.goods) / ware.price : -Infinity,
  );
  const best = Math.max(...values);
  if (best > -Infinity) return ShopChoice.firstWare + values.indexOf(best);
  const isRich = world.player.progress.tickets >= restockPrice + markUp(world, shop, shop.weaponPrice);
  return isRich && hasMoreStock(world, world.player, counter) ? ShopChoice.restock : ShopChoice.leave;
}
