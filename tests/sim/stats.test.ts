import { describe, expect, test } from 'vitest';
import { createWorld } from '../../src/sim/create-world';
import { takeCard } from '../../src/sim/progression/level-up';
import { buildWithItem, setBuild } from '../../src/sim/rules/build';
import { gainTickets, gainXp, xpToLeave } from '../../src/sim/rules/earnings';
import { weaponDamage, weaponInterval } from '../../src/sim/stats/formulas';
import { listStatSources } from '../../src/sim/stats/resolve';
import { SHIPPED } from '../support/content';
import { fieldsOf, ring, RULEBOOK, rulebookWith, set } from '../support/rulebook';
import { dummy, only, play, playSeconds, setupOf } from '../support/stage';

const giving = (stat, amount, more = {}) => set({ modifiers: [{ stat, amount }], ...more });
const content = rulebookWith({
  'weapons/spotlight-bolt.json': set({ damage: 10 }),
  'weapons/knife-fan.json': set({ damage: 10, count: 1 }),
  'weapons/cannon.json': set({ damage: 100 }),
  'upgrades/carbon-arc.json': giving('damage', 5),
  'upgrades/full-set.json': giving('count', 1),
  'talents/showmanship.json': giving('damage', 10),
  'talents/big-heart.json': giving('maxHealth', 25),
  'items/chalk-bag.json': giving('damage', 5, { stacking: 'linear' }),
  'items/roller-skates.json': giving('speed', 16, { stacking: 'diminishing' }),
  'items/glass-unicycle.json': giving('maxHealth', -25, { stacking: 'unique' }),
});
const take = (world, type, id, rarity = 'common') => takeCard(world, world.players[0], { type, id, rarity });
const hold = (world, id) => setBuild(world, world.players[0], buildWithItem(world.players[0].build, id));

describe('damage', () => {
  test("a weapon's flat bonus is its own; the global multiplier is everybody's", () => {
    const world = ring({ content, weapons: ['spotlight-bolt', 'knife-fan'], stats: { damage: 50 } });
    take(world, 'upgrade', 'carbon-arc');
    dummy(world, 3, 0);
    const hits = only(play(world, 15), 'enemy-hit').map(({ weapon, damage }) => [weapon, damage]);
    expect(hits).toEqual([
      ['spotlight-bolt', 22],
      ['knife-fan', 15],
    ]);
  });

  test('percent bonuses add: 100 at +5% and +10% is 115', () => {
    const world = ring({ content, weapons: ['cannon'] });
    hold(world, 'chalk-bag');
    take(world, 'talent', 'showmanship');
    expect(world.players[0].stats.weapons[0].damage).toBe(115);
  });

  test('float error never costs a point', () => {
    const wrong = [];
    for (let base = 1; base <= 300; base++) {
      for (let quarters = 0; quarters <= 1200; quarters++) {
        const exact = Number((BigInt(base) * BigInt(400 + quarters)) / 400n);
        if (weaponDamage(base, 0, quarters / 4) !== exact) wrong.push([base, quarters / 4]);
      }
    }
    expect(wrong).toEqual([]);
  });

  test('crit and falloff come after the floor', () => {
    const world = ring({
      content,
      weapons: ['spotlight-bolt'],
      stats: { damage: 15, critChance: 100, critDamage: 50 },
    });
    dummy(world, 3, 0);
    dummy(world, 6, 0);
    expect(fieldsOf(play(world, 1), 'enemy-hit', 'damage')).toEqual([11 * 2.5, expect.closeTo(11 * 2.5 * 0.65)]);
  });

  test('crits come as often as their chance, and are flagged', () => {
    const world = ring({ weapons: ['spotlight-bolt'], stats: { critChance: 30, attackSpeed: 900, count: 9 } });
    dummy(world, 3, 0);
    const hits = only(playSeconds(world, 20), 'enemy-hit');
    expect(hits.filter(({ isCrit }) => isCrit).length / hits.length).toBeCloseTo(0.3, 1);
    expect(new Set(hits.map(({ isCrit, damage }) => `${isCrit} ${damage}`))).toEqual(new Set(['true 84', 'false 42']));
  });
});

test.each([
  [100, 0.25],
  [-20, 0.625],
  [900, 0.08],
])('an interval of 0.5 at an attack speed bonus of %d is %d', (bonus, seconds) => {
  expect(weaponInterval(0.5, bonus, 0.08)).toBeCloseTo(seconds, 9);
});

test('no stack of downsides stops a weapon or turns it into a heal', () => {
  expect(weaponDamage(10, 0, -500)).toBeGreaterThan(0);
  expect(weaponInterval(0.5, -100, 0.08)).toBeLessThan(Infinity);
  expect(weaponInterval(0.5, -500, 0.08)).toBeGreaterThan(0.5);
});

test("a Performer's stat reaches only the weapons that support it", () => {
  const { weapons } = ring({ weapons: ['juggling-ball', 'knife-fan'], stats: { bounce: 2, pierce: 1 } }).players[0]
    .stats;
  expect(weapons).toMatchObject([
    { bounces: 3, pierces: 0 },
    { bounces: 0, pierces: 1 },
  ]);
});

test.each([
  [4, 25, 5],
  [10, 10, 11],
  [3, 25, 3],
  [1000, 0.1, 1001],
])('%d gains of 1 with a bonus of %d percent are %d, in XP and in Tickets', (gains, bonus, total) => {
  const world = ring({ stats: { xpGain: bonus, ticketGain: bonus } });
  for (let i = 0; i < gains; i++) {
    gainXp(world, world.players[0], 1);
    gainTickets(world, world.players[0], 1);
  }
  expect(world.players[0].progress).toMatchObject({ xp: total, tickets: total });
});

test('leaving levels 1, 2 and 3 takes 63, 105 and 147 XP, and every later one more', () => {
  const costs = Array.from({ length: 100 }, (_, i) => xpToLeave(i + 1, RULEBOOK.config.progression));
  expect(costs.slice(0, 3)).toEqual([63, 105, 147]);
  expect(costs.every((cost, i) => Number.isInteger(cost) && cost > (costs[i - 1] ?? 0))).toBe(true);
});

test.each([
  ['gaining it heals as much', 60, (world) => take(world, 'talent', 'big-heart'), [85, 125]],
  ['losing it clamps', 100, (world) => hold(world, 'glass-unicycle'), [75, 75]],
  ['losing it does not hurt', 20, (world) => hold(world, 'glass-unicycle'), [20, 75]],
])('max health: %s', (_name, health, change, after) => {
  const world = ring({ content });
  world.players[0].health = health;
  change(world);
  expect([world.players[0].health, world.players[0].stats.maxHealth]).toEqual(after);
});

test.each([
  ['common', 10, 2],
  ['uncommon', 12.5, 2],
  ['rare', 15, 2],
  ['epic', 20, 3],
  ['legendary', 30, 4],
])('a %s card turns a bonus of 10 into %d, and one knife plus one into %d', (rarity, damage, count) => {
  const world = ring({ content, weapons: ['knife-fan'] });
  take(world, 'talent', 'showmanship', rarity);
  take(world, 'upgrade', 'full-set', rarity);
  expect([world.players[0].stats.damage, world.players[0].stats.weapons[0].count]).toEqual([damage, count]);
});

test.each([
  ['linear', 'chalk-bag', 'damage', [5, 10, 15]],
  ['diminishing', 'roller-skates', 'speed', [16, 28, 37]],
  ['unique', 'glass-unicycle', 'maxHealth', [75, 75, 75]],
])('%s items stack as %s does', (_stacking, id, stat, values) => {
  const world = ring({ content });
  for (const value of values) {
    hold(world, id);
    expect(world.players[0].stats[stat]).toBeCloseTo(value);
  }
});

test.each([
  ['juggler', 'juggling-ball', { bounce: 1, attackSpeed: -1 }],
  ['strongman', 'cannon', { armour: 1, speed: -1 }],
  ['acrobat', 'knife-fan', { speed: 1, maxHealth: -1 }],
  ['ringmaster', 'spotlight-bolt', { luck: 1, xpGain: 1 }],
  ['fire-dancer', 'fire-hoop', { size: 1, maxHealth: -1 }],
])('the %s starts at full health with %s, a strength and perhaps a weakness', (performer, weapon, signs) => {
  const world = createWorld(SHIPPED, setupOf({ performer }));
  const sources = listStatSources(SHIPPED, performer, world.players[0].build).filter(({ from }) => from !== null);
  expect(Object.fromEntries(sources.map(({ stat, amount }) => [stat, Math.sign(amount)]))).toMatchObject(signs);
  expect(world.players[0].build.weapons.map(({ id }) => id)).toEqual([weapon]);
  expect(world.players[0].health).toBe(world.players[0].stats.maxHealth);
});
