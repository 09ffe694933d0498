// Two to four players in one world: whose command, whose credit, whose choice.
import { describe, expect, test } from 'vitest';
import { createBot } from '../../src/bots/create-bot';
import { playUntil } from '../../src/bots/play';
import { createCommand } from '../../src/sim/command';
import { PickupKind } from '../../src/sim/ecs/components';
import { startRun } from '../../src/sim/headless';
import { setBuild } from '../../src/sim/rules/build';
import { hashWorld, restoreWorld, takeSnapshot } from '../../src/sim/snapshot';
import { createHeldWeapon } from '../../src/sim/state/build';
import { step } from '../../src/sim/step';
import { contentWithArms, DAMAGE, DELIVERIES } from '../support/arms';
import { SHIPPED } from '../support/content';
import { blow, distanceTo, dropAt, fieldsOf, putReward, ring } from '../support/rulebook';
import { dummy, only, put, setupOf } from '../support/stage';
import { throughJson } from '../support/through-json';

const HOLD = { interactHeld: true };
const ONE_LEVEL = { cheats: [{ name: 'xp' }] };

/** An unarmed Juggler at each of these places on the x axis. */
function party(places, options = {}) {
  const world = ring({ partners: places.slice(1).map(() => 'juggler'), ...options });
  for (const player of world.players) {
    arm(world, player);
    player.motor.x = player.motor.previousX = places[player.index];
  }
  return world;
}

function arm(world, player, ...weapons) {
  setBuild(world, player, { ...player.build, weapons: weapons.map((id) => createHeldWeapon(id)) });
}

/** Steps with a command for each player, and returns the events. A player without one presses nothing. */
function playEach(world, ticks, commands = []) {
  return Array.from({ length: ticks }, () => {
    world.events.length = 0;
    step(
      world,
      world.players.map(({ index }) => ({ ...createCommand(), ...commands[index] })),
    );
    return [...world.events];
  }).flat();
}

const ofEach = (world, read) => world.players.map(read);
const ownersOf = (events, type) => fieldsOf(events, type, 'owner');

function knockOut(world, index) {
  blow(world, 1e6, world.players[index]);
  return playEach(world, 1);
}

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

  test('of the hand that gathers XP and Tickets', () => {
    const world = party([-20, 0, 20]);
    dropAt(world, 2, 0, PickupKind.gem, 9);
    dropAt(world, 22, 0, PickupKind.ticket, 5);
    const events = playEach(world, 90);
    expect(ofEach(world, ({ progress }) => [progress.xp, progress.tickets])).toEqual([
      [0, 0],
      [9, 0],
      [0, 5],
    ]);
    expect([ownersOf(events, 'xp-gained'), ownersOf(events, 'tickets-gained')]).toEqual([[1], [2]]);
  });
});

test('a gem that two players can reach is paid once', () => {
  const world = party([-1, 1]);
  dropAt(world, 0, 0, PickupKind.gem, 9);
  playEach(world, 90);
  expect(ofEach(world, ({ progress }) => progress.xp).toSorted()).toEqual([0, 9]);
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

describe('a level-up', () => {
  const picks = (world) =>
    ofEach(world, ({ progress, build }) => [progress.level, build.weapons.length + build.talents.length]);

  test('waits for its own player, and for nobody else', () => {
    const world = party([-5, 0, 5]);
    expect(ownersOf(playEach(world, 1, [{}, ONE_LEVEL]), 'level-up')).toEqual([1]);
    expect(ofEach(world, ({ progress }) => progress.offer.length)).toEqual([0, 3, 0]);
    const waiting = hashWorld(world);
    playEach(world, 5, [{ choice: 0, moveX: 127 }, {}, { choice: 0, verb: 'reroll' }]);
    expect([world.state.phase, hashWorld(world)]).toEqual(['level-up', waiting]);
    playEach(world, 1, [{}, { choice: 0 }]);
    expect(world.state.phase).toBe('playing');
    expect(picks(world)).toEqual([
      [1, 0],
      [2, 1],
      [1, 0],
    ]);
  });

  test('that falls due for two players at once is offered to each in turn', () => {
    const world = party([-5, 5]);
    playEach(world, 1, [ONE_LEVEL, ONE_LEVEL]);
    expect(ownersOf(playEach(world, 3, [{ choice: 0 }, { choice: 0 }]), 'card-picked')).toEqual([0, 1]);
    expect(picks(world)).toEqual([
      [2, 1],
      [2, 1],
    ]);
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

  test('is lying still: no moving, firing, gathering or healing', () => {
    const world = party([0, 30], { stats: { regeneration: 5 } });
    knockOut(world, 0);
    arm(world, world.players[0], 'spotlight-bolt');
    dummy(world, 0.5, 0);
    dropAt(world, 1, 0, PickupKind.gem, 9);
    expect(playEach(world, 60, [{ moveX: 127, jumpPressed: true }])).toEqual([]);
    expect(world.players[0]).toMatchObject({ health: 0, motor: { x: 0, y: 0 }, progress: { xp: 0 } });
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

describe('two holds on one reward pay once', () => {
  function holdTogether(reward, ticks) {
    const world = party([0, 0.5]);
    for (const { progress } of world.players) progress.tickets = 100;
    putReward(world, reward);
    const both = { ...HOLD, choice: 0 };
    const events = playEach(world, ticks, [both, both]);
    expect(ownersOf(events, 'hold-started')).toEqual([0, 1]);
    expect([ownersOf(events, 'hold-completed'), ownersOf(events, 'hold-cancelled')]).toEqual([[0], [1]]);
    return world;
  }

  test('a chest', () => {
    const world = holdTogether('locked-chest', 120);
    expect(ofEach(world, ({ progress, build }) => [progress.tickets, build.items.length])).toEqual([
      [65, 1],
      [100, 0],
    ]);
  });

  test('a deposit that pays in instalments', () => {
    const [first, second] = ofEach(holdTogether('ticket-jackpot', 300), ({ progress }) => progress.tickets);
    expect(first + second).toBe(200 + 50);
  });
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
