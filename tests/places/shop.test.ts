import { expect, test } from 'vitest';
import { createBot } from '../../src/bots/create-bot';
import { playUntil } from '../../src/bots/play';
import { availabilityOf, readCounter, ShopChoice } from '../../src/sim/places/shop';
import { viewRun } from '../../src/sim/read';
import { buildWithItem, setBuild } from '../../src/sim/rules/build';
import { hashWorld, restoreWorld, takeSnapshot } from '../../src/sim/snapshot';
import { createHeldWeapon } from '../../src/sim/state/build';
import { putReward, ring, rulebookWith, set } from '../support/rulebook';
import { cheat, play, playSeconds, playWhile, typesOf } from '../support/stage';
import { throughJson } from '../support/through-json';
import { watch } from '../ui/rig';

const HOLD = { interactHeld: true };
const FOUR_WEAPONS = ['juggling-ball', 'cannon', 'knife-fan', 'fire-hoop'];
const content = rulebookWith({
  'rewards/prop-stall.json': set({
    holdSeconds: 0.5,
    payout: {
      type: 'shop',
      weapons: 2,
      items: 2,
      luck: 0,
      weaponPrice: 50,
      rarityPrices: { common: 30, uncommon: 30, rare: 30, epic: 30, legendary: 30 },
      rerollPrice: 20,
      restockPrice: 10,
      repeatMarkup: 0.5,
      actMarkup: 1,
    },
  }),
});

function beside(tickets, options = {}) {
  const world = ring({ content, weapons: ['juggling-ball'], ...options });
  world.players[0].progress.tickets = tickets;
  putReward(world, 'prop-stall');
  return world;
}

function enter(world) {
  play(world, 1);
  playWhile(world, () => world.state.phase === 'playing', HOLD);
  return world;
}

const choose = (world, choice) => typesOf(play(world, 1, { choice }));
const waresOf = (world) => readCounter(world, world.players[0]).stall.wares;
const goodsOf = (world) => waresOf(world).map(({ goods }) => goods);
const standingOf = (world) => waresOf(world).map((ware) => availabilityOf(world, world.players[0], ware));

test('a half-second hold opens the shop, where no time passes until the player leaves', () => {
  const world = enter(beside(0));
  expect([world.state.phase, world.state.tick]).toEqual(['shop', 31]);
  const hash = hashWorld(world);
  playSeconds(world, 10, { ...HOLD, moveX: 127 });
  expect(hashWorld(world)).toBe(hash);
  choose(world, ShopChoice.leave);
  playSeconds(world, 2, HOLD);
  expect(world.state.phase, 'the button has not come up').toBe('playing');
});

test('it sells two weapons and two items, each once and at its price', () => {
  const world = enter(beside(200));
  const goods = goodsOf(world);
  expect(goods.map(({ type }) => type)).toEqual(['weapon', 'weapon', 'item', 'item']);
  expect(choose(world, ShopChoice.firstWare)).toContain('purchase-made');
  choose(world, ShopChoice.firstWare + 3);
  expect(choose(world, ShopChoice.firstWare + 3)).toEqual(['purchase-refused']);
  expect(world.state).toMatchObject({ phase: 'shop' });
  expect(world.players[0]).toMatchObject({
    progress: { tickets: 120 },
    build: { weapons: [{ id: 'juggling-ball' }, { id: goods[0].id }], items: [goods[3].id] },
  });
  expect(world.players[0].stats.weapons).toHaveLength(2);
});

test('what is too dear, or is not there, is refused and changes nothing', () => {
  const world = enter(beside(9));
  const hash = hashWorld(world);
  for (const choice of [1, 2, 3, 4, 5, 6, 7, 99]) expect(choose(world, choice)).toEqual(['purchase-refused']);
  expect(hashWorld(world)).toBe(hash);
});

test('rerolls and new stock get dearer each time, and everything is dearer in a later Act', () => {
  const world = enter(beside(100));
  const { progress } = world.players[0];
  const [rerolls, first] = [progress.rerolls, goodsOf(world)];
  const paid = [ShopChoice.reroll, ShopChoice.reroll, ShopChoice.restock, ShopChoice.restock].map((choice) => {
    const before = progress.tickets;
    choose(world, choice);
    return before - progress.tickets;
  });
  expect([paid, progress.rerolls]).toEqual([[20, 30, 10, 15], rerolls + 2]);
  expect(goodsOf(world)).not.toEqual(first);

  const later = beside(0);
  later.state.act.index = 2;
  expect(waresOf(enter(later)).map(({ price }) => price)).toEqual([150, 150, 90, 90]);
});

test('the stock follows from the stall alone: not from other rolls, a second visit or a reload', () => {
  const world = enter(beside(100));
  const other = beside(100);
  for (const stream of [...Object.values(other.state.random), other.players[0].cardRandom]) stream.state += 77;
  expect(goodsOf(enter(other))).toEqual(goodsOf(world));
  expect(goodsOf(enter(beside(100, { seed: 'another' })))).not.toEqual(goodsOf(world));

  choose(world, ShopChoice.firstWare + 2);
  const wares = structuredClone(waresOf(world));
  choose(world, ShopChoice.leave);
  expect(waresOf(enter(world))).toEqual(wares);

  const reloaded = restoreWorld(world.content, throughJson(takeSnapshot(world)));
  for (const each of [world, reloaded]) choose(each, ShopChoice.restock);
  expect(hashWorld(reloaded)).toBe(hashWorld(world));
});

test('with the slots full it sells upgrades, and a weapon that has lost its slot is not sold', () => {
  const full = enter(beside(100, { weapons: FOUR_WEAPONS }));
  expect(goodsOf(full).map(({ type }) => type)).toEqual(['upgrade', 'upgrade', 'item', 'item']);
  choose(full, ShopChoice.firstWare);
  expect(full.players[0].build.weapons.flatMap(({ upgrades }) => upgrades)).toMatchObject([
    { id: goodsOf(full)[0].id },
  ]);

  const world = enter(beside(100));
  setBuild(world, world.players[0], {
    ...world.players[0].build,
    weapons: FOUR_WEAPONS.map((id) => createHeldWeapon(id)),
  });
  expect(standingOf(world)).toEqual(['no-use', 'no-use', 'on-sale', 'on-sale']);
  expect(choose(world, ShopChoice.firstWare)).toEqual(['purchase-refused']);
});

test.each([2, 1, 0])('with %i things left in the pools, it sells those and has a way out', (left) => {
  const everything = [...content.weapons.list, ...content.upgrades.list, ...content.items.list.slice(left)];
  const world = enter(beside(100, { locked: everything.map(({ id }) => id) }));
  expect(new Set(goodsOf(world).map(({ id }) => id))).toEqual(
    new Set(content.items.list.slice(0, left).map(({ id }) => id)),
  );
  expect(choose(world, ShopChoice.restock)).toEqual([left > 0 ? 'purchase-made' : 'purchase-refused']);
  choose(world, ShopChoice.leave);
  expect(world.state.phase).toBe('playing');
});

test('a level earned as the shop opens waits for the player to leave', () => {
  const world = enter(beside(0));
  world.players[0].progress.xp = 63;
  choose(world, ShopChoice.leave);
  expect(world.state.phase).toBe('level-up');
});

test('the next Act has forgotten the stall', () => {
  const world = enter(beside(0));
  choose(world, ShopChoice.leave);
  cheat(world, 'next-act');
  expect(world.state.act.places.stalls).toEqual([]);
});

test('the screen is told of each price and sale, and describes an item against the copies held', () => {
  const world = enter(beside(60));
  const item = content.items.list.find(({ stacking, modifiers }) => stacking === 'linear' && modifiers.length > 0);
  setBuild(world, world.players[0], buildWithItem(world.players[0].build, item.id));
  waresOf(world)[2].goods.id = item.id;
  const rig = watch(world);
  expect(rig.shown.shop.wares[2].card).toMatchObject({ name: item.name, heading: 'You have 1 of 99' });
  rig.play(1 / 60, { choice: ShopChoice.firstWare + 2 });
  expect(rig.shown.shop.wares.map(({ availability }) => availability)).toEqual([
    'too-dear',
    'too-dear',
    'sold',
    'on-sale',
  ]);
  rig.play(1 / 60, { choice: ShopChoice.leave });
  expect(rig.shown.shop).toBeNull();
});

test.each(['idle', 'novice', 'expert'] as const)('the %s bot finds its way out of the shop, rich or poor', (name) => {
  for (const tickets of [0, 5000]) {
    const world = enter(beside(tickets));
    const bot = createBot(name, 'shop');
    const command = { choice: -1 };
    for (let answers = 0; answers < 200 && world.state.phase !== 'playing'; answers++) {
      bot.decide(viewRun(world), command as never);
      play(world, 1, { choice: command.choice });
    }
    expect(world.state.phase).toBe('playing');
  }
});

test('the expert walks to the stall, spends what it has and does not come back for nothing', () => {
  const world = ring({ content, weapons: ['juggling-ball'] });
  world.players[0].progress.tickets = 85;
  putReward(world, 'prop-stall', 20);
  let visits = 0;
  const bot = createBot('expert', 'shop');
  const decide = (seen, command) => {
    bot.decide(seen, command);
    visits += Number(seen.state.phase === 'shop' && command.choice === ShopChoice.leave);
  };
  playUntil(world, [{ memory: {}, decide }], 900);
  expect([world.players[0].tally.waresBought, visits]).toEqual([2, 1]);
});
