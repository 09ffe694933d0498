// What a stall has on its shelf, and at what price.
import type { Shop } from '../../content/schemas/shop';
import { nextChance, pickOne, pickWeighted, type Random } from '../../core/random';
import { drawItem, listFindableItems, rollItems } from '../progression/draws';
import { listCandidates, withRarity } from '../progression/offer';
import type { Goods, Ware } from '../state/places';
import type { PlayerView } from '../state/player';
import type { WorldView } from '../state/world';

/** `repeats` is how many of the same have been bought at this stall. */
export function markUp({ state }: WorldView, shop: Shop, price: number, repeats = 0): number {
  return Math.round(price * (1 + shop.actMarkup * state.act.index) * (1 + shop.repeatMarkup * repeats));
}

/** All different. With little left in the pools, the shelf is short or bare. */
export function rollStock(world: WorldView, player: PlayerView, shop: Shop, random: Random): Ware[] {
  const arms = rollArms(world, player, shop, random);
  const items = rollItems(world, player, random, shop.luck, shop.items).map(({ id }): Goods => ({ type: 'item', id }));
  const wareOf = (goods: Goods, tradeIn?: string): Ware => {
    const isCheap = tradeIn !== undefined || (goods.type === 'item' && world.content.items.get(goods.id).isCursed);
    const price = listPriceOf(world, shop, goods) * (isCheap ? shop.cursePriceShare : 1);
    return { goods, price: Math.max(1, markUp(world, shop, price)), ...(tradeIn && { tradeIn }), isSold: false };
  };
  const wares = [...arms, ...items].map((goods) => wareOf(goods));
  const deal = shop.items > 0 && rollCurseDeal(world, player, shop, random, items.slice(0, shop.items - 1));
  return deal
    ? [...wares.slice(0, arms.length + shop.items - 1), wareOf({ type: 'item', id: deal.id }, deal.tradeIn)]
    : wares;
}

/** For the last place on the shelf: a plain item of the same rarity for a curse that is held, or else perhaps a curse. */
function rollCurseDeal(
  world: WorldView,
  player: PlayerView,
  shop: Shop,
  random: Random,
  beside: readonly Goods[],
): { id: string; tradeIn?: string } | undefined {
  const held = player.build.items.map((id) => world.content.items.get(id)).filter(({ isCursed }) => isCursed);
  const findable = listFindableItems(world, player).filter((item) => beside.every(({ id }) => id !== item.id));
  if (held.length === 0) {
    const curses = nextChance(random, shop.curseChance) ? findable.filter(({ isCursed }) => isCursed) : [];
    return drawItem(world, player, random, shop.luck, curses);
  }
  const curse = pickOne(random, held);
  const plain = findable.filter(({ isCursed }) => !isCursed);
  const asRare = plain.filter(({ rarity }) => rarity === curse.rarity);
  const item = drawItem(world, player, random, shop.luck, asRare.length > 0 ? asRare : plain);
  return item && { id: item.id, tradeIn: curse.id };
}

function listPriceOf({ content }: WorldView, shop: Shop, goods: Goods): number {
  if (goods.type === 'weapon') return shop.weaponPrice;
  return shop.rarityPrices[goods.type === 'upgrade' ? goods.rarity : content.items.get(goods.id).rarity];
}

/** New weapons while there is a slot for each, and then upgrades. */
function rollArms(world: WorldView, player: PlayerView, shop: Shop, random: Random): Goods[] {
  const freeSlots = world.content.config.progression.weaponSlots - player.build.weapons.length;
  const candidates = listCandidates(world, player);
  const arms: Goods[] = [];
  const draw = (type: 'weapon' | 'upgrade'): string | undefined => {
    const left = candidates.filter(({ card }) => card.type === type && arms.every(({ id }) => id !== card.id));
    return pickWeighted(random, left, ({ weight }) => weight)?.card.id;
  };
  for (let shelf = 0; shelf < shop.weapons; shelf++) {
    const weapon = shelf < freeSlots ? draw('weapon') : undefined;
    const upgrade = weapon === undefined ? draw('upgrade') : undefined;
    if (weapon !== undefined) arms.push({ type: 'weapon', id: weapon });
    if (upgrade === undefined) continue;
    arms.push(withRarity(world, player, { type: 'upgrade', id: upgrade, rarity: 'common' }, random, shop.luck));
  }
  return arms;
}
