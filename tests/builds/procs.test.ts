import { describe, expect, test } from 'vitest';
import { Catalog } from '../../src/content/catalog';
import { createFlatArena } from '../../src/sim/arena/arena';
import { PickupKind } from '../../src/sim/ecs/components';
import { grantBoon } from '../../src/sim/rules/build';
import { xpToLeave } from '../../src/sim/rules/earnings';
import { hashWorld, restoreWorld, takeSnapshot } from '../../src/sim/snapshot';
import { blow, kill, RULEBOOK, rulebookWith, set, valuesOf } from '../support/rulebook';
import { cheat, dummy, only, play, playSeconds, put, sum } from '../support/stage';
import { throughJson } from '../support/through-json';
import { dropFrom, fillWithDummies } from '../tricks/support';
import { CAUSES, firingsOf, hitWithWeapon, holding, post, withItems } from './support';

const { maxFiringsPerRule, maxFiringsPerTick } = RULEBOOK.config.progression;
const pay = { type: 'tickets', amount: 1 };
const fire = (strike) => ({ type: 'strike', strike });
const timesFired = ({ players: [{ procs }] }) => sum(Object.values(procs).map((memory) => memory.timesFired));
const throng = (world, count) =>
  Array.from({ length: count }, (_, i) => put(world, 'spectator', (i % 25) - 12, 4 + Math.floor(i / 25), { speed: 0 }));

describe('the budget', () => {
  test('one rule fires only so often in a tick, and again in the next', () => {
    const world = holding({ content: withItems({ a: [{ on: 'hit', do: [pay] }] }), items: ['a'] });
    const enemy = post(world, 0, 4);
    for (const ticks of [1, 2]) {
      for (let hits = 0; hits < 50; hits++) hitWithWeapon(world, enemy);
      play(world, 1);
      expect(world.players[0].progress.tickets).toBe(maxFiringsPerRule * ticks);
    }
  });

  test("a crush that spends the tick's budget cannot use up the firing that saves the Performer", () => {
    const rules = Array(4).fill({ on: 'hit', do: [pay] });
    const world = holding({ content: withItems({ a: rules, b: rules }), items: ['a', 'b', 'safety-net'] });
    const enemy = post(world, 0, 14);
    for (let hits = 0; hits < 50; hits++) hitWithWeapon(world, enemy);
    CAUSES.knockout(world, enemy);
    expect([world.players[0].progress.tickets, world.state.phase]).toEqual([maxFiringsPerTick, 'playing']);
  });

  test('a rule that sets itself off comes to an end', () => {
    const content = withItems({ a: [{ on: 'hurt', do: [{ type: 'bleed', share: 0.01 }] }] });
    const world = holding({ content, items: ['a'] });
    blow(world, 1);
    playSeconds(world, 1);
    expect(world.players[0].health).toBe(99 - maxFiringsPerRule);
  });

  test("a strike's hits set nothing off", () => {
    const world = holding({ content: withItems({ a: [{ on: 'hit', do: [fire('popcorn')] }] }), items: ['a'] });
    post(world, 1, 4);
    hitWithWeapon(world, post(world, 0, 4));
    expect(only(playSeconds(world, 1), 'enemy-hit')).toHaveLength(2);
    expect(timesFired(world)).toBe(1);
  });

  test("a strike's kills do, so a blast runs down a file and stops at its end", () => {
    const content = withItems(
      { a: [{ on: 'kill', do: [fire('popcorn')] }] },
      { 'strikes/popcorn.json': set({ damage: 99 }) },
    );
    const world = holding({ content, items: ['a'] });
    const file = Array.from({ length: 12 }, (_, i) => put(world, 'spectator', 0, 8 + i * 2, { speed: 0 }));
    kill(world, file[0]);
    playSeconds(world, 1);
    expect([world.players[0].tally.kills, timesFired(world)]).toEqual([12, 12]);
  });
});

test('500 deaths in one tick, with every on-death item, are 500 deaths and all their XP', () => {
  const items = RULEBOOK.items.list.filter(({ triggers }) => triggers.some(({ on }) => on === 'kill'));
  const world = holding({ items: items.flatMap(({ id }) => [id, id, id]), stats: { magnetRadius: -5 } });
  throng(world, 500);
  cheat(world, 'kill-all');
  playSeconds(world, 2);
  expect(timesFired(world)).toBeGreaterThan(1);
  expect(world.players[0].tally.kills).toBe(500);
  expect(sum(valuesOf(world, PickupKind.gem)) + world.players[0].progress.xp).toBe(500 * 7);
});

test("a proc's strike does not follow a dead enemy's id to its next holder", () => {
  const content = withItems({ a: [{ on: 'kill', do: [fire('withering-look')] }] });
  const world = holding({ content, items: ['a'] });
  const first = post(world, 0, 4);
  CAUSES.kill(world, first);
  expect(post(world, 0, -38)).toBe(first);
  expect(only(playSeconds(world, 1), 'enemy-hit')).toEqual([]);
});

describe('boons', () => {
  const content = rulebookWith({
    'boons/laughs.json': set({ seconds: 2, maxStacks: 3, modifiers: [{ stat: 'maxHealth', amount: 10 }] }),
  });

  test('stack up to their limit, and all end together after the last grant', () => {
    const world = holding({ content });
    for (let grants = 0; grants < 5; grants++) {
      grantBoon(world, world.players[0], 'laughs');
      playSeconds(world, 1.5);
    }
    expect(world.players[0].health).toBe(130);
    playSeconds(world, 0.5);
    expect([world.players[0].build.boons, world.players[0].health]).toEqual([[], 100]);
  });

  test('do not raise the dead', () => {
    const world = holding({ content });
    blow(world, 1000);
    grantBoon(world, world.players[0], 'laughs');
    play(world, 1);
    expect(world.state.phase).toBe('defeat');
  });

  test('one that is only being kept up is not shown again', () => {
    const world = holding({ items: ['piggy-bank'] });
    world.players[0].progress.tickets = 1000;
    expect(firingsOf(playSeconds(world, 2), 'items/piggy-bank/0')).toHaveLength(1);
  });
});

test('a rule with one use has one for each copy of its item', () => {
  const content = withItems({ net: RULEBOOK.items.get('safety-net').triggers });
  const world = holding({ content, items: ['net', 'net'] });
  const phases = [1, 2, 3].map(() => {
    blow(world, 1000);
    playSeconds(world, 4);
    return world.state.phase;
  });
  expect(phases).toEqual(['playing', 'playing', 'defeat']);
});

test('a bleed counts as a hurt, so the Swallowed Sword looses the Bed of Nails', () => {
  const world = holding({ items: ['swallowed-sword', 'bed-of-nails'] });
  post(world, 0, 4);
  playSeconds(world, 60);
  expect(world.players[0].tally.damageByWeapon['flying-nails']).toBeGreaterThan(0);
  expect(world.players[0].health).toBeGreaterThan(60);
});

test('the Prodigy is the frailest, and five levels at once make her bigger and heal her five times', () => {
  const healthOf = (performer) => holding({ performer }).players[0].health;
  const others = RULEBOOK.performers.list.filter(({ id }) => id !== 'prodigy');
  expect(healthOf('prodigy')).toBeLessThan(Math.min(...others.map(({ id }) => healthOf(id))) * 0.7);
  const world = holding({ performer: 'prodigy' });
  const [player] = world.players;
  const { progress } = player;
  progress.xp = sum([1, 2, 3, 4, 5].map((level) => xpToLeave(level, RULEBOOK.config.progression)));
  progress.skips = 5;
  const { share } = RULEBOOK.performers.get('prodigy').passive.triggers[0].do.find(({ type }) => type === 'heal');
  for (let level = 0; level < 5; level++) {
    const before = player.stats.maxHealth;
    player.health = 1;
    play(world, 1, { choice: 0, verb: 'skip' });
    const { maxHealth } = player.stats;
    expect(maxHealth).toBeGreaterThan(before);
    expect(player.health).toBeCloseTo(1 + maxHealth - before + maxHealth * share);
  }
  expect(progress.level).toBe(6);
});

test('counts, rests and boons are saved with the run', () => {
  const world = holding({ performer: 'clown', items: RULEBOOK.items.list.map(({ id }) => id) });
  world.players[0].build.weapons[0].cooldownSeconds = 0;
  throng(world, 200);
  const command = { choice: 0, jumpPressed: true, moveZ: 20 };
  play(world, 100, command);
  expect(world.players[0].build.boons).not.toEqual([]);
  const copy = restoreWorld(world.content, throughJson(takeSnapshot(world)));
  for (const each of [world, copy]) play(each, 200, command);
  expect(hashWorld(copy)).toBe(hashWorld(world));
});

// tests/builds/cards.test.ts measures the rest of the vocabulary on the shipped content.
describe('a rule that only an author has use for', () => {
  const paysAfter = (rule, act, options = {}) => {
    const world = holding({ content: withItems({ a: [{ do: [pay], ...rule }] }), items: ['a'], ...options });
    act(world);
    return world.players[0].progress.tickets;
  };
  const fall = (height) => (world) => {
    dropFrom(world, height);
    playSeconds(world, 1);
  };
  const hit = (id) => (world) => CAUSES.hit(world, dummy(world, 0, 20, id));
  const hurtThenWait = (seconds) => (world) => {
    blow(world);
    playSeconds(world, seconds);
  };
  const run = (moveX) => (world) => play(world, 10, { moveX });

  test.each([
    ['fall', 'land', { speed: 16 }, fall(2), fall(4)],
    ['enemy', 'hit', { is: 'notable' }, hit('spectator'), hit('heckler')],
    ['unhurt', 'time', { seconds: 1 }, hurtThenWait(0.9), hurtThenWait(1.1)],
    ['stance', 'time', { is: 'moving' }, run(0), run(127)],
  ])('waits for the condition "%s"', (type, on, fields, unmet, met) => {
    const rule = { on, if: [{ type, ...fields }], uses: 1 };
    expect([paysAfter(rule, unmet), paysAfter(rule, met)]).toEqual([0, 1]);
  });

  test('fires once as an Act begins, and once for each launch', () => {
    const launcherSpots = [{ launcher: 'trampoline', x: 0, y: 0, z: 0, heading: 0 }];
    const arena = { ...createFlatArena(40), launcherSpots };
    expect(['act', 'launch'].map((on) => paysAfter({ on }, run(0), { arena }))).toEqual([1, 1]);
  });

  test('gives XP', () => {
    const world = holding({
      content: withItems({ a: [{ on: 'act', do: [{ type: 'xp', amount: 9 }] }] }),
      items: ['a'],
    });
    play(world, 1);
    expect(world.players[0].progress.xp).toBe(9);
  });
});

test.each(['surf', 'avalanche'])('a rule on %s fires once for each', (on) => {
  const content = withItems({ rider: [{ on, do: [{ type: 'tickets', amount: 1 }] }] });
  const world = holding({ content, items: ['rider'] });
  for (const times of [1, 2]) {
    CAUSES[on](world);
    play(world, 1);
    expect(world.players[0].progress.tickets).toBe(times);
  }
});

test('a strike that a slide sets off waits for the end of the surf that the slide became, and then hits', () => {
  const world = holding({ content: withItems({ a: [{ on: 'slide', do: [fire('smoke-bomb'), pay] }] }), items: ['a'] });
  const [player] = world.players;
  fillWithDummies(world, [1, -1, 20, 1]);
  const hitsBy = (events) => only(events, 'enemy-hit').filter(({ weapon }) => weapon === 'smoke-bomb').length;
  expect(hitsBy(play(world, 30, { moveX: 127, slideHeld: true }))).toBe(0);
  expect([player.motor.isSurfing, player.progress.tickets]).toEqual([true, 1]);
  const restored = restoreWorld(world.content, throughJson(takeSnapshot(world)));
  for (const each of [world, restored]) expect(hitsBy(play(each, 1, { jumpPressed: true }))).toBeGreaterThan(20);
  expect(hitsBy(play(world, 10))).toBe(0);
});

test.each([
  {
    on: 'time',
    condition: { type: 'stance', is: 'surfing' },
    meet: (world) => (fillWithDummies(world, [1, -1, 4, 1]), play(world, 1, { moveX: 127, slideHeld: true })),
  },
  { on: 'time', condition: { type: 'ovation' }, meet: (world) => CAUSES.ovation(world) },
  {
    on: 'trick',
    condition: { type: 'stance', is: 'airborne' },
    meet: (world) => CAUSES.bounce(world, post(world, 0, 4)),
  },
  {
    on: 'hit',
    condition: { type: 'enemy', is: 'aloft' },
    meet: (world, enemy) => ((world.components.Body.y[enemy] = 1), CAUSES.hit(world, enemy)),
  },
])('"$on" waits for $condition', ({ on, condition, meet }) => {
  const items = new Catalog([
    {
      ...RULEBOOK.items.get('buskers-hat'),
      triggers: [{ ...RULEBOOK.items.get('buskers-hat').triggers[0], on, every: 1, if: [condition] }],
    },
  ]);
  const world = holding({ content: { ...RULEBOOK, items }, items: ['buskers-hat'] });
  const enemy = post(world, 0, -4);
  CAUSES.hit(world, enemy);
  expect(timesFired(world)).toBe(0);
  meet(world, enemy);
  expect(timesFired(world)).toBe(1);
});
