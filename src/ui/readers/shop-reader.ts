import {
  availabilityOf,
  buildWithItem,
  type Counter,
  type Goods,
  hasMoreStock,
  maxCopiesOf,
  readCounter,
  resolveStats,
  rewardOf,
  type RunView,
  type Ware,
} from '../../sim/read';
import { describeCard, describeItem } from '../../text/describe-card';
import type { ShopView, WareView } from '../screen-data';
import type { CardView } from '../view-data';
import { isChoosing, type Reader, type StoreUpdate, type UiFrame } from './reader';

export class ShopReader implements Reader {
  /** The shop pauses play and nothing in it is free, so these values change whenever the shop does. */
  private seen = '';

  read({ run }: UiFrame, ui: StoreUpdate): void {
    const { progress, tally } = run.player;
    const counter = isChoosing(run, 'shop') ? readCounter(run, run.player) : undefined;
    if (!counter) return ui.set('shop', null);
    const { restocks, rerollsSold } = counter.stall;
    const seen = [run.state.tick, progress.tickets, tally.waresBought, restocks, rerollsSold].join();
    if (seen !== this.seen) ui.set('shop', describeShop(run, counter));
    this.seen = seen;
  }
}

export function describeShop(run: RunView, counter: Counter): ShopView {
  const { stall, rerollPrice } = counter;
  const { name, blurb, icon } = rewardOf(run, stall.entity);
  return {
    name,
    blurb,
    icon,
    restocks: stall.restocks,
    wares: stall.wares.map((ware) => describeWare(run, ware)),
    restockPrice: hasMoreStock(run, run.player, counter) ? counter.restockPrice : null,
    rerollPrice,
    rerolls: run.player.progress.rerolls,
  };
}

function describeWare(run: RunView, ware: Ware): WareView {
  const availability = availabilityOf(run, run.player, ware);
  const isGone = availability === 'sold' || availability === 'no-use';
  const card = (isGone ? nameGoods : describeGoods)(run, ware.goods);
  if (ware.tradeIn !== undefined && !isGone) {
    card.heading = 'Trade in a curse';
    const given = run.content.items.get(ware.tradeIn).name;
    card.changes = [...card.changes, { label: 'You give up', before: '', after: given, isGain: false }];
  }
  return { card, price: ware.price, availability };
}

function describeGoods(run: RunView, goods: Goods): CardView {
  if (goods.type !== 'item') return { ...describeCard(run, goods), kind: 'weapon' };
  const { content, player } = run;
  const build = buildWithItem(player.build, goods.id);
  const stats = resolveStats(content, player.performer, build);
  const held = player.build.items.filter((id) => id === goods.id).length;
  const text = describeItem({ content, player: { ...player, build, stats } }, goods.id);
  return {
    ...text,
    kind: 'item',
    heading:
      held > 0 && !text.isCursed
        ? `You have ${held} of ${maxCopiesOf(content, content.items.get(goods.id))}`
        : text.heading,
  };
}

/** For what can no longer be added to the build, and so has no before and after. */
function nameGoods({ content }: RunView, goods: Goods): CardView {
  const bare = { level: undefined, changes: [] };
  if (goods.type === 'item') {
    const { name, blurb, icon, iconColours, rarity } = content.items.get(goods.id);
    return { ...bare, name, blurb, icon, iconColours, rarity, kind: 'item', heading: 'Item' };
  }
  if (goods.type === 'weapon') {
    const { name, blurb, icon, iconColours } = content.weapons.get(goods.id);
    return { ...bare, name, blurb, icon, iconColours, rarity: undefined, kind: 'weapon', heading: 'Weapon' };
  }
  const { name, blurb, weapon } = content.upgrades.get(goods.id);
  const { name: heading, icon, iconColours } = content.weapons.get(weapon);
  return { ...bare, name, blurb, icon, iconColours, rarity: goods.rarity, kind: 'weapon', heading };
}
