// Two to four players in one world: whose command, whose credit.
import { describe, expect, test } from 'vitest';
import { createBot } from '../../src/bots/create-bot';
import { playUntil } from '../../src/bots/play';
import { startRun } from '../../src/sim/headless';
import { setBuild } from '../../src/sim/rules/build';
import { hashWorld, restoreWorld, takeSnapshot } from '../../src/sim/snapshot';
import { contentWithArms, DAMAGE, DELIVERIES } from '../support/arms';
import { SHIPPED } from '../support/content';
import { arm, knockOut, ofEach, ownersOf, party, playEach } from '../support/party';
import { distanceTo } from '../support/rulebook';
import { dummy, only, put, setupOf } from '../support/stage';
import { throughJson } from '../support/through-json';

test.each([2, 3, 4])('each of %d players obeys their own command', (count) => {
  const commands = [{ moveZ: 127, aim: 100 }, { moveZ: -127 }, { jumpPressed: true, jumpHeld: true }, { moveX: 127 }];
  const places = [0, 10, 20, 30].slice(0, count);
  const world = party(places);
  playEach(world, 15, commands);
  for (const [index, x] of places.entries()) {
    const alone = party([x]);
    playEach(alone, 15, [commands[index]]);
    const { motor, aimHeading } = alone.players[0];
    expect(Math.hypot(motor.x - x, motor.y, motor.z)).toBeGreaterThan(0.5);
    expect(world.players[index]).toMatchObject({ motor, aimHeading });
  }
});

test('each player starts as their own Performer, and is dealt cards from a stream of their own', () => {
  const performers = ['juggler', 'clown', 'strongman', 'juggler'];
  const world = startRun(SHIPPED, setupOf({ partners: performers.slice(1) }));
  expect(ofEach(world, ({ performer, build }) => [performer, build.weapons.map(({ id }) => id)])).toEqual(
    performers.map((id) => [id, [SHIPPED.performers.get(id).weapon]]),
  );
  expect(new Set(ofEach(world, ({ cardRandom }) => cardRandom.state)).size).toBe(4);
});

describe('credit goes to the owner', () => {
  const content = contentWithArms(
    {
      ...Object.fromEntries(Object.entries(DELIVERIES).map(([id, delivery]) => [id, { delivery, range: 5 }])),
      torch: { delivery: DELIVERIES.beam, effects: [{ type: 'burn', damageShare: 0.2, seconds: 3 }] },
      fuse: { delivery: DELIVERIES.beam, effects: [{ type: 'strike', strike: 'bang', damageShare: 1 }] },
      slowball: { delivery: { ...DELIVERIES.shot, speed: 10, lifeSeconds: 3 }, range: 25 },
    },
    { bang: { rule: 'around', delivery: DELIVERIES.burst, effects: [DAMAGE] } },
  );
  const tallies = (world) => ofEach(world, ({ tally }) => [tally.kills, tally.damageByWeapon]);

  test.each([...Object.keys(DELIVERIES), 'torch', 'fuse'])('for the damage, kill and events of %s', (weapon) => {
    const world = party([-20, 0, 20], { content });
    arm(world, world.players[1], weapon);
    if (weapon === 'recruit') put(world, 'spectator', 0, 4, { speed: 0 });
    put(world, 'spectator', 0, 5, { speed: 0, health: 40 });
    const events = playEach(world, 240);
    expect(tallies(world)).toEqual([
      [0, {}],
      [1, { [weapon]: 40 }],
      [0, {}],
    ]);
    expect(ownersOf(events, 'enemy-killed')).toEqual([1]);
    expect(ownersOf(events, weapon === 'torch' ? 'enemy-burned' : 'enemy-hit')).toContain(1);
    expect(events.filter(({ owner }) => owner !== 1)).toEqual([]);
  });

  test('of a shot that lands beside another player, after its owner is down', () => {
    const world = party([0, 20], { content });
    arm(world, world.players[1], 'slowball');
    put(world, 'spectator', 3, 0, { speed: 0, health: 40 });
    playEach(world, 1);
    expect(world.members.Projectile).toHaveLength(1);
    knockOut(world, 1);
    playEach(world, 120);
    expect(tallies(world)).toEqual([
      [0, {}],
      [1, { slowball: 40 }],
    ]);
  });

  test("and sets off only the owner's triggers", () => {
    const world = party([-20, 0], { content });
    const { id } = content.items.list.find(({ triggers }) =>
      triggers.some((rule) => rule.on === 'kill' && rule.if.length === 0),
    );
    for (const player of world.players) setBuild(world, player, { ...player.build, items: [id] });
    arm(world, world.players[1], 'beam');
    put(world, 'spectator', 0, 5, { speed: 0, health: 40 });
    playEach(world, 2);
    expect(ofEach(world, ({ procs }) => Object.keys(procs).length > 0)).toEqual([false, true]);
  });
});

test('a touch hurts only the player who is touched', () => {
  const world = party([-20, 20]);
  dummy(world, 20.5, 0);
  expect(ownersOf(playEach(world, 1), 'player-hurt')).toEqual([1]);
  expect(ofEach(world, ({ health }) => health)).toEqual([100, 92]);
});

describe.each(['spectator', 'aisle-blocker', 'heckler'])('a %s goes for the nearest player', (id) => {
  function chase() {
    const world = party([-14, 14]);
    return { world, enemy: put(world, id, 4, 0, { speed: 3 }), x: world.components.Body.x };
  }

  test('at first', () => {
    const { world, enemy } = chase();
    playEach(world, 60);
    expect(distanceTo(world, enemy, world.players[1].motor)).toBeLessThan(9);
  });

  test('and turns when another comes nearer', () => {
    const { world, enemy, x } = chase();
    world.players[1].motor.x = 40;
    playEach(world, 120);
    expect(x[enemy]).toBeLessThan(2);
  });

  test('who is not down', () => {
    const { world, enemy, x } = chase();
    knockOut(world, 1);
    playEach(world, 120);
    expect(x[enemy]).toBeLessThan(2);
  });
});

describe('being down', () => {
  test('ends the run only when it is everybody', () => {
    const world = party([-10, 0, 10]);
    const falls = [1, 0, 2].map((index) => [ownersOf(knockOut(world, index), 'player-died'), world.state.phase]);
    expect(falls).toEqual([
      [[1], 'playing'],
      [[0], 'playing'],
      [[2], 'defeat'],
    ]);
  });
});

test('a mark hits each player on it once, and nobody off it', () => {
  const world = party([-3, 3, 4.5, 20]);
  dummy(world, 0, 0, 'heckler');
  const events = playEach(world, 150);
  expect(only(events, 'attack-landed')).toHaveLength(1);
  expect(ownersOf(events, 'player-hurt')).toEqual([0, 1, 2]);
  expect(ofEach(world, ({ health }) => health)).toEqual([90, 90, 90, 100]);
});

describe('a run of four bots', () => {
  const NAMES = ['expert', 'novice', 'expert', 'novice'];
  const [SAVE_TICK, LAST_TICK] = [1500, 2700];

  function begin() {
    const world = startRun(SHIPPED, setupOf({ seed: 'four', partners: ['clown', 'strongman', 'fire-dancer'] }));
    return { world, bots: NAMES.map((name, index) => createBot(name, `bot ${index}`)) };
  }

  test('is decided by its seed, and plays on from a snapshot exactly as it would have', () => {
    const unbroken = begin();
    playUntil(unbroken.world, unbroken.bots, LAST_TICK);
    expect(unbroken.world.state.tick).toBe(LAST_TICK);
    expect(ofEach(unbroken.world, ({ tally }) => tally.kills > 0)).toEqual([true, true, true, true]);

    const { world, bots } = begin();
    playUntil(world, bots, SAVE_TICK);
    const twin = restoreWorld(SHIPPED, throughJson(takeSnapshot(world)));
    const twinBots = bots.map(({ memory }, index) => createBot(NAMES[index], 'other', throughJson(memory)));
    expect(hashWorld(twin)).toBe(hashWorld(world));
    playUntil(world, bots, LAST_TICK);
    playUntil(twin, twinBots, LAST_TICK);
    expect(hashWorld(world)).toBe(hashWorld(unbroken.world));
    expect(twin.players).toEqual(world.players);
    expect(hashWorld(twin)).toBe(hashWorld(world));
  });

  test("has a hash that notices a change to any player's state", () => {
    const { world } = begin();
    const hashes = [hashWorld(world), ...ofEach(world, ({ progress }) => ++progress.tickets && hashWorld(world))];
    expect(new Set(hashes).size).toBe(5);
  });
});
