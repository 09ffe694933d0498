import { describe, expect, test } from 'vitest';
import { affixesOf } from '../../src/sim/brains/elites';
import { listCheats, NAMED_CHEATS } from '../../src/sim/cheats';
import { readActClock } from '../../src/sim/rules/clock';
import { isElite } from '../../src/sim/rules/enemies';
import { ring, RULEBOOK } from '../support/rulebook';
import { cheat, dummy, only, play, playSeconds, typesOf } from '../support/stage';

const milestonesOf = ({ state }) => state.timeline.map(({ event }) => event).slice(1);

const CHECKS = {
  xp(world) {
    cheat(world, 'xp', 10);
    expect(world.players[0].progress).toMatchObject({ level: 1, xp: 10 });
    cheat(world, 'xp');
    expect(world.players[0].progress).toMatchObject({ level: 2, xp: 10 });
  },
  tickets(world) {
    cheat(world, 'tickets', 12.7);
    expect(world.players[0].progress.tickets).toBe(12);
  },
  applause(world) {
    cheat(world, 'applause', 30);
    expect(world.players[0].tricks.applause).toBe(30);
    cheat(world, 'applause');
    expect(world.players[0].tally.tricks.ovations).toBe(1);
  },
  heal(world) {
    world.players[0].health = 10;
    cheat(world, 'heal', 15);
    expect(world.players[0].health).toBe(25);
    cheat(world, 'heal');
    expect(world.players[0].health).toBe(100);
  },
  damage(world) {
    cheat(world, 'invulnerable');
    cheat(world, 'damage', 30);
    expect(world.players[0].health).toBe(70);
    expect(typesOf(cheat(world, 'damage', 1000))).toEqual(['player-hurt', 'player-died']);
  },
  invulnerable(world) {
    dummy(world, 0.5, 0);
    cheat(world, 'invulnerable');
    expect(world.players[0].health).toBe(100);
    cheat(world, 'invulnerable', 0);
    expect(world.players[0].health).toBe(92);
  },
  crowd(world) {
    const countAfter = (...order) => cheat(world, ...order) && play(world, 10) && world.members.Enemy.length;
    const orders = [['crowd', 700], ['kill-all'], ['crowd', 50], ['crowd', 0], ['kill-all']];
    expect(orders.map((order) => countAfter(...order))).toEqual([700, 700, 50, 50, 0]);
  },
  'kill-all'(world) {
    cheat(world, 'headliner');
    dummy(world, 9, 0);
    cheat(world, 'kill-all');
    expect([[...world.members.Enemy], world.players[0].tally.kills]).toEqual([[world.state.act.headlinerEntity], 1]);
  },
  elite(world) {
    const [{ entity }] = only(cheat(world, 'elite', 2), 'elite-arrived');
    expect([isElite(world, entity), affixesOf(world, entity).length]).toEqual([true, 2]);
  },
  showtime(world) {
    cheat(world, 'invulnerable');
    cheat(world, 'showtime');
    expect([milestonesOf(world), world.members.Enemy.length]).toEqual([['showtime'], 30]);
    expect(readActClock(world).showtime).toBeDefined();
    expect(typesOf(playSeconds(world, 20))).toEqual(['showtime-ended']);
  },
  headliner(world) {
    cheat(world, 'headliner');
    expect(readActClock(world)).toMatchObject({ seconds: 420, secondsToEncore: 90 });
    cheat(world, 'headliner');
    expect([milestonesOf(world), world.members.Enemy.length]).toEqual([['headliner-arrived'], 1]);
  },
  'defeat-headliner'(world) {
    cheat(world, 'defeat-headliner');
    cheat(world, 'defeat-headliner');
    expect(milestonesOf(world)).toEqual(['headliner-arrived', 'headliner-defeated']);
    expect(world.state.act.doors).toEqual([]);
  },
  encore(world) {
    cheat(world, 'encore');
    cheat(world, 'encore');
    expect([milestonesOf(world), readActClock(world).isEncore]).toEqual([['headliner-arrived', 'encore'], true]);
  },
  'next-act'(world) {
    dummy(world, 9, 0);
    cheat(world, 'next-act');
    expect([world.state.phase, world.state.act.index, world.members.Body.length]).toEqual(['intermission', 1, 0]);
  },
};

test.each(NAMED_CHEATS)('%s does what it says, and marks the run as cheated', (name) => {
  const world = ring();
  expect(world.state.cheats.wereUsed).toBe(false);
  CHECKS[name](world);
  expect(world.state.cheats.wereUsed).toBe(true);
});

test('a cheat that skips past a Showtime still ends it', () => {
  const world = ring();
  cheat(world, 'showtime');
  expect(typesOf(cheat(world, 'headliner'))).toContain('showtime-ended');
});

describe('giving', () => {
  test('any weapon, Talent or item, by its id', () => {
    const gifts = listCheats(RULEBOOK).filter(
      (name) => !NAMED_CHEATS.includes(name) && !RULEBOOK.showstoppers.has(name),
    );
    expect(gifts).toHaveLength(
      RULEBOOK.weapons.list.length + RULEBOOK.talents.list.length + RULEBOOK.items.list.length,
    );
    const world = ring();
    const isHeld = (id) => {
      const { weapons, talents, items } = world.players[0].build;
      return [...weapons, ...talents].some((held) => held.id === id) || items.includes(id);
    };
    expect(gifts.filter((id) => cheat(world, id) && !isHeld(id))).toEqual([]);
    expect(world.players[0].build.weapons).toHaveLength(4);
  });

  test('stops at the limits of the rules', () => {
    const world = ring();
    const unique = RULEBOOK.items.list.find(({ stacking }) => stacking === 'unique').id;
    for (const id of ['cannon', 'patter', unique]) cheat(world, id, 50);
    expect(world.players[0].stats.weapons[0].level).toBe(8);
    expect(world.players[0].build.talents).toHaveLength(RULEBOOK.talents.get('patter').maxLevel);
    expect(world.players[0].build.items).toEqual([unique]);
  });
});

test.each([NaN, -5, Infinity])('an amount of %d breaks nothing', (amount) => {
  const world = ring({ stats: { maxHealth: 1e10 } });
  for (const name of ['tickets', 'heal', 'damage', 'red-nose', 'constructor', 'no-such-cheat', 'xp'])
    cheat(world, name, amount);
  const [player] = world.players;
  const { progress } = player;
  for (const value of [progress.xp, progress.tickets, player.health]) expect(value >= 0 && value < Infinity).toBe(true);
});
