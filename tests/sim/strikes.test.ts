import { expect, test } from 'vitest';
import { reindex } from '../../src/sim/rules/bodies';
import { hashWorld, restoreWorld, takeSnapshot } from '../../src/sim/snapshot';
import { contentWithArms, DAMAGE, DELIVERIES, order } from '../support/arms';
import { hitsOf, kill, ring } from '../support/rulebook';
import { cheat, dummy, only, play } from '../support/stage';
import { throughJson } from '../support/through-json';

const setsOff = (strike, damageShare = 1) => ({ type: 'strike', strike, damageShare });
const bang = { rule: 'around', delivery: DELIVERIES.burst };
const content = contentWithArms(
  {
    fuse: { delivery: DELIVERIES.beam, effects: [setsOff('bang', 0.3)], supports: ['size'] },
    escorted: { delivery: DELIVERIES.beam, escort: { strike: 'zap', damageShare: 0.5 } },
  },
  {
    bang,
    zap: { delivery: DELIVERIES.beam },
    poke: { rule: 'victim', delivery: DELIVERIES.beam },
    echo: { ...bang, effects: [DAMAGE, setsOff('echo')] },
    hydra: { ...bang, count: 9, effects: [setsOff('hydra'), setsOff('hydra')] },
  },
);
const { maxStrikeDepth, maxStrikesPerTick } = content.config.arms;

test("a strike goes off where it is ordered, with the Performer's damage bonus and the order's power", () => {
  const world = ring({ content, stats: { damage: 50 } });
  const [, far] = [dummy(world, 0, 1.5), dummy(world, 20, 0)];
  order(world, 'bang', { x: 20, power: 2 });
  expect(hitsOf(play(world, 2))).toEqual([[far, 300]]);
  expect(world.players[0].tally.damageByWeapon).toEqual({ bang: 300 });
});

test('the rule "victim" aims at the enemy that set it off, and the others pass that one over', () => {
  const world = ring({ content });
  const [near, far] = [dummy(world, 0, 2), dummy(world, 0, 8)];
  order(world, 'poke', { victim: far });
  order(world, 'zap', { victim: near });
  expect(hitsOf(play(world, 1)).map(([enemy]) => enemy)).toEqual([far, far]);
});

test("an order that waits does not follow its victim's id to somebody new", () => {
  const world = ring({ content });
  const gone = dummy(world, 0, 8);
  order(world, 'poke', { victim: gone });
  kill(world, gone);
  reindex(world);
  world.state.tick++;
  expect(dummy(world, 0, 30)).toBe(gone);
  expect(hitsOf(play(world, 1))).toEqual([]);
});

test("a weapon's own strike grows with it, and is credited to it", () => {
  const world = ring({ content, weapons: ['fuse'], stats: { size: 100 } });
  dummy(world, 0, 8);
  expect(only(play(world, 1), 'weapon-blast')).toMatchObject([{ weapon: 'bang', radius: 3, z: 8 }]);
  expect(world.players[0].tally.damageByWeapon).toEqual({ fuse: 30 });
});

test('an escort goes out with each volley', () => {
  const world = ring({ content, weapons: ['escorted'] });
  dummy(world, 0, 8);
  expect(hitsOf(play(world, 61)).map(([, damage]) => damage)).toEqual([100, 50, 100, 50]);
});

test.each([
  ['echo', maxStrikeDepth],
  // Its first two generations fit the budget, and the rest are merged down to it.
  ['hydra', 1 + 18 + (maxStrikeDepth - 2) * maxStrikesPerTick],
])('%s, which sets itself off, ends after %i', (strike, launches) => {
  const world = ring({ content });
  order(world, strike);
  expect(only(play(world, 30), 'weapon-fired')).toHaveLength(launches);
});

test('a waiting order is saved with the run, and dropped at an Intermission', () => {
  const world = ring({ content });
  dummy(world, 0, 1.5);
  order(world, 'bang');
  const restored = restoreWorld(content, throughJson(takeSnapshot(world)));
  for (const each of [world, restored]) expect(hitsOf(play(each, 1))).toHaveLength(1);
  expect(hashWorld(restored)).toBe(hashWorld(world));
  order(world, 'bang');
  cheat(world, 'next-act');
  expect(world.state.strikeOrders).toEqual([]);
});
