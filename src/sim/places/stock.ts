// What a stall has on its shelf, and at what price.
import type { Shop } from '../../content/schemas/shop';
import { pickWeighted, type Random } from '../../core/random';
import { listCandidates, withRarity } from '../progression/offer';
import { canBeFound, rollItem } from '../rewards/items';
import type { World } from '../world';
import type { Goods, Ware } from './places-state';

/** `repeats` is how many of the same have been bought at this stall. */
export function markUp({ state }: World, shop: Shop, price: number, repeats = 0): number {
  return Math.round(price * (1 + shop.actMarkup * state.act.index) * (1 + shop.repeatMarkup * repeats));
}

/** False for what the build has outgrown since it was stocked: a weapon with no slot, a unique item already held. */
export function isOfUse(world: World, goods: Goods): boolean {
  if (goods.type === 'item') return canBeFound(world, world.content.items.get(goods.id));
  return listCandidates(world).some(({ card }) => card.type === goods.type && card.id === goods.id);
}

/** All different. With little left in the pools, the shelf is short or bare. */
export function rollStock(world: World, shop: Shop, random: Random): Ware[] {
  const stock = [...rollArms(world, shop, random), ...rollItems(world, shop, random)];
  return stock.map((goods) => ({ goods, price: markUp(world, shop, listPriceOf(world, shop, goods)), isSold: false }));
}

function listPriceOf({ content }: World, shop: Shop, goods: Goods): number {
  if (goods.type === 'weapon') return shop.weaponPrice;
  return shop.rarityPrices[goods.type === 'upgrade' ? goods.rarity : content.items.get(goods.id).rarity];
}

/** New weapons while there is a slot for each, and then upgrades. */
function rollArms(world: World, shop: Shop, random: Random): Goods[] {
  const freeSlots = world.content.config.progression.weaponSlots - world.state.build.weapons.length;
  const candidates = listCandidates(world);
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
    arms.push(withRarity(world, { type: 'upgrade', id: upgrade, rarity: 'common' }, random, shop.luck));
  }
  return arms;
}

function rollItems(world: World, shop: Shop, random: Random): Goods[] {
  let pool = world.content.items.list.filter((item) => canBeFound(world, item));
  const items: Goods[] = [];
  while (items.length < shop.items && pool.length > 0) {
    const drawn = rollItem(world, random, shop.luck, pool);
    pool = pool.filter((item) => item !== drawn);
    items.push({ type: 'item', id: drawn.id });
  }
  return items;
}
