import type { Goods, Ware } from '../../sim/places/places-state';
import { availabilityOf, type Counter, hasMoreStock, readCounter } from '../../sim/places/shop';
import { buildWithItem } from '../../sim/progression/build';
import { describeCard } from '../../sim/progression/describe-card';
import { describeItem } from '../../sim/progression/describe-item';
import { rewardOf } from '../../sim/rewards/reward-of';
import { resolveStats } from '../../sim/stats/resolve';
import type { World } from '../../sim/world';
import type { CardView, ShopView, WareView } from '../view-data';
import type { Reader, StoreUpdate, UiFrame } from './reader';

export class ShopReader implements Reader {
  /** The shop pauses play and nothing in it is free, so these values change whenever the shop does. */
  private seen = '';

  read({ world }: UiFrame, ui: StoreUpdate): void {
    const { phase, tick, progress, tally } = world.state;
    const counter = phase === 'shop' ? readCounter(world) : undefined;
    if (!counter) return ui.set('shop', null);
    const { restocks, rerollsSold } = counter.stall;
    const seen = [tick, progress.tickets, tally.waresBought, restocks, rerollsSold].join();
    if (seen !== this.seen) ui.set('shop', describeShop(world, counter));
    this.seen = seen;
  }
}

function describeShop(world: World, counter: Counter): ShopView {
  const { stall, rerollPrice } = counter;
  const { name, blurb, icon } = rewardOf(world, stall.entity);
  return {
    name,
    blurb,
    icon,
    restocks: stall.restocks,
    wares: stall.wares.map((ware) => describeWare(world, ware)),
    restockPrice: hasMoreStock(world, counter) ? counter.restockPrice : null,
    rerollPrice,
    rerolls: world.state.progress.rerolls,
  };
}

function describeWare(world: World, ware: Ware): WareView {
  const availability = availabilityOf(world, ware);
  const isGone = availability === 'sold' || availability === 'no-use';
  return { card: (isGone ? nameGoods : describeGoods)(world, ware.goods), price: ware.price, availability };
}

function describeGoods(world: World, goods: Goods): CardView {
  if (goods.type !== 'item') return { ...describeCard(world, goods), kind: 'weapon' };
  const { content, state } = world;
  const build = buildWithItem(state.build, goods.id);
  const stats = resolveStats(content, state.setup.performer, build);
  const held = state.build.items.filter((id) => id === goods.id).length;
  const text = describeItem({ ...world, state: { ...state, build }, stats }, goods.id);
  return { ...text, kind: 'item', heading: held > 0 ? `You have ${held}` : text.heading };
}

/** For what can no longer be added to the build, and so has no before and after. */
function nameGoods({ content }: World, goods: Goods): CardView {
  const bare = { level: undefined, changes: [] };
  if (goods.type === 'item') {
    const { name, blurb, icon, rarity } = content.items.get(goods.id);
    return { ...bare, name, blurb, icon, rarity, kind: 'item', heading: 'Item' };
  }
  if (goods.type === 'weapon') {
    const { name, blurb, icon } = content.weapons.get(goods.id);
    return { ...bare, name, blurb, icon, rarity: undefined, kind: 'weapon', heading: 'Weapon' };
  }
  const { name, blurb, weapon } = content.upgrades.get(goods.id);
  const { name: heading, icon } = content.weapons.get(weapon);
  return { ...bare, name, blurb, icon, rarity: goods.rarity, kind: 'weapon', heading };
}
