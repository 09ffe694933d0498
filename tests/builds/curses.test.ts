import { expect, test } from 'vitest';
import { withAutoPick } from '../../src/app/wiring/auto-pick';
import { listSharedKinds, sharedKindsShare } from '../../src/bots/build-variety';
import { worthOf } from '../../src/bots/card-sense';
import { chooseCard } from '../../src/bots/plan-sense';
import { choosePurchase } from '../../src/bots/shopping';
import { createRandom } from '../../src/core/random';
import { mean } from '../../src/core/statistics';
import { createCommand } from '../../src/sim/command';
import { openShop, readCounter, ShopChoice } from '../../src/sim/places/shop';
import { rollStock } from '../../src/sim/places/stock';
import { rollItems } from '../../src/sim/progression/draws';
import { viewRun } from '../../src/sim/read';
import { buildWithItem, setBuild } from '../../src/sim/rules/build';
import { hashWorld, restoreWorld, takeSnapshot } from '../../src/sim/snapshot';
import { describeCard } from '../../src/text/describe-card';
import { SHIPPED } from '../support/content';
import { putReward } from '../support/rulebook';
import { only, play, stage } from '../support/stage';
import { throughJson } from '../support/through-json';
import { holding } from './support';

const CURSES = SHIPPED.items.list.filter(({ isCursed }) => isCursed);
const SHOP = SHIPPED.rewards.get('prop-stall').payout;
const isCursed = ({ id }) => CURSES.some((curse) => curse.id === id);

function atStall(items) {
  const world = holding({ items });
  const [player] = world.players;
  player.progress.tickets = 10_000;
  openShop(world, player, putReward(world, 'prop-stall'), SHOP);
  return { world, player, wares: readCounter(world, player).stall.wares };
}

test("a curse's card is marked, and names both a gift and a price", () => {
  const run = viewRun(holding());
  expect(CURSES.length).toBeGreaterThanOrEqual(6);
  for (const { id } of CURSES) {
    const { heading, rules, changes } = describeCard(run, { type: 'item', id });
    const prices = rules.filter((sentence) => sentence.startsWith('The price: '));
    expect([heading, prices.length], id).toEqual(['Cursed', 1]);
    expect(rules.length + changes.length, id).toBeGreaterThan(1);
  }
});

test('a curse is never the first or the only item of a chest, and never comes with another', () => {
  const world = holding();
  const random = createRandom('curses', 'loot');
  const draws = Array.from({ length: 400 }, (_, i) => rollItems(world, world.players[0], random, 200, 1 + (i % 4)));
  expect(draws.filter(([first]) => isCursed(first))).toEqual([]);
  expect(Math.max(...draws.map((items) => items.filter(isCursed).length))).toBe(1);
});

test('a chest with only curses left stays shut', () => {
  const world = holding();
  world.state.setup.locked = SHIPPED.items.list.filter((item) => !isCursed(item)).map(({ id }) => id);
  putReward(world, 'open-chest');
  expect(only(play(world, 60, { interactHeld: true }), 'hold-refused')).toHaveLength(1);
});

test('the stall often has a curse, and sells it cheaply', () => {
  const world = holding();
  const random = createRandom('curses', 'stock');
  const last = Array.from({ length: 30 }, () => rollStock(world, world.players[0], SHOP, random).at(-1));
  const cursed = last.filter(({ goods }) => isCursed(goods));
  expect(cursed.length).toBeGreaterThan(last.length / 3);
  for (const { goods, price } of cursed)
    expect(price).toBe(SHOP.rarityPrices[SHIPPED.items.get(goods.id).rarity] * SHOP.cursePriceShare);
});

test('the stall trades a held curse for a plain item as rare, also after a save', () => {
  const { world, player, wares } = atStall(['red-shoes']);
  const { goods, price, tradeIn } = wares.at(-1);
  expect([tradeIn, SHIPPED.items.get(goods.id)]).toMatchObject(['red-shoes', { rarity: 'epic', isCursed: false }]);
  const restored = restoreWorld(world.content, throughJson(takeSnapshot(world)));
  for (const each of [world, restored]) play(each, 1, { choice: ShopChoice.firstWare + wares.length - 1 });
  expect([player.build.items, player.progress.tickets, player.stats.rules.trickFire]).toEqual([
    [goods.id],
    10_000 - price,
    0,
  ]);
  expect(hashWorld(restored)).toBe(hashWorld(world));
});

test('a bot leaves a curse that it cannot play, trades one in, and wants every plain item', () => {
  const { world, wares } = atStall([]);
  const run = viewRun(world);
  wares.splice(0, wares.length, { goods: { type: 'item', id: 'red-shoes' }, price: 1, isSold: false });
  expect(choosePurchase(run)).toBe(ShopChoice.restock);
  const cursed = atStall(['red-shoes']);
  cursed.wares.splice(0, cursed.wares.length - 1);
  expect(choosePurchase(viewRun(cursed.world))).toBe(ShopChoice.firstWare);
  const plain = SHIPPED.items.list.filter((item) => !isCursed(item));
  expect(plain.filter(({ id }) => worthOf(run, { type: 'item', id }) <= 0)).toEqual([]);
});

test('auto-pick never takes a curse, however good', () => {
  const world = holding();
  world.state.phase = 'reward';
  world.players[0].progress.offer = ['savings-book', 'pin-spot'].map((id) => ({ type: 'item', id }));
  const [byBot, forPlayer] = [createCommand(), createCommand()];
  chooseCard(viewRun(world), byBot);
  withAutoPick({}, {}, { setState() {} }).decide(viewRun(world), forPlayer);
  expect([byBot.choice, forPlayer.choice]).toEqual([1, 0]);
});

test('builds share kinds, whatever their copies', () => {
  expect(sharedKindsShare(['a', 'a', 'b'], ['a', 'c'])).toBe(0.5);
  expect(listSharedKinds([['a'], ['a'], ['b']])).toEqual([0.5, 0.5, 0]);
});

test('two hauls of 50 items, as many as a win holds, share under 40% of their kinds', () => {
  const world = stage({ content: SHIPPED, weapons: ['juggling-ball'] });
  const [player] = world.players;
  const chests = ['locked-chest', 'open-chest', 'locked-chest', 'hanging-chest', 'premium-chest'];
  const hauls = Array.from({ length: 8 }, (_, seed) => {
    const random = createRandom('haul', 'loot', seed);
    setBuild(world, player, { ...player.build, items: [] });
    for (let i = 0; i < 50; i++) {
      const { luck, choices } = SHIPPED.rewards.get(chests[i % chests.length]).payout;
      const worths = rollItems(world, player, random, luck, choices).map(({ id }) => ({
        id,
        worth: worthOf(viewRun(world), { type: 'item', id }),
      }));
      setBuild(world, player, buildWithItem(player.build, worths.sort((a, b) => b.worth - a.worth)[0].id));
    }
    return player.build.items;
  });
  expect(mean(listSharedKinds(hauls))).toBeLessThan(0.4);
});
