import { describe, expect, test } from 'vitest';
import { createBot } from '../../src/bots/create-bot';
import { playUntil } from '../../src/bots/play';
import { createRandom, nextWhole } from '../../src/core/random';
import { createCommand } from '../../src/sim/command';
import { AttackPhase } from '../../src/sim/ecs/components';
import { startRun, stepRun } from '../../src/sim/headless';
import { xpToLeave } from '../../src/sim/rules/earnings';
import { hashWorld, restoreWorld, takeSnapshot } from '../../src/sim/snapshot';
import { SHIPPED, shippedText } from '../support/content';
import { createMonkey } from '../support/monkey';
import { putReward, ring, rulebookWith } from '../support/rulebook';
import { cheat, dummy, play, setupOf } from '../support/stage';
import { throughJson } from '../support/through-json';

const FULL_BUILD = ['cannon', 'fire-hoop', 'spotlight-bolt', 'horseshoe'].map((name) => ({ name }));

function busyRun(seed, ...cheats) {
  const world = startRun(SHIPPED, setupOf({ seed, isInvulnerable: true }));
  stepRun(world, [{ ...createCommand(), cheats: [...FULL_BUILD, { name: 'crowd', amount: 100 }, ...cheats] }]);
  return world;
}

function playOn(world, seed, ticks, isDone = () => false) {
  const nextCommand = createMonkey(seed);
  for (const lastTick = world.state.tick + ticks; world.state.tick < lastTick && !isDone();)
    stepRun(world, [nextCommand()]);
  return world;
}

test('the seed and the commands decide a run; neither events nor a second world touch it', () => {
  const [alone, one, other] = [playOn(busyRun('1'), 'a', 600), busyRun('1'), busyRun('2')];
  const [forOne, forOther] = [createMonkey('a'), createMonkey('a')];
  while (one.state.tick < alone.state.tick) {
    stepRun(one, [forOne()]);
    one.events.length = 0;
    stepRun(other, [forOther()]);
  }
  expect(alone.players[0].tally.kills).toBeGreaterThan(10);
  expect(hashWorld(one)).toBe(hashWorld(alone));
  expect(hashWorld(other)).not.toBe(hashWorld(alone));
});

describe('a snapshot, through JSON and into a fresh world, gives the same hash 1,000 ticks later', () => {
  function expectTwin(world) {
    const twin = restoreWorld(world.content, throughJson(takeSnapshot(world)));
    expect(hashWorld(twin)).toBe(hashWorld(world));
    for (const each of [world, twin]) {
      play(each, 40, { interactHeld: true });
      playOn(each, 'later', 1000);
    }
    expect(twin.state).toEqual(world.state);
    expect(twin.players).toEqual(world.players);
    expect(hashWorld(twin)).toBe(hashWorld(world));
  }

  test.each(['1', '2'])('at a random tick of seed %s', (seed) => {
    const world = busyRun(seed, ...(seed === '2' ? [{ name: 'showtime' }] : []));
    expectTwin(playOn(world, seed, nextWhole(createRandom(seed), 300, 900)));
  });

  test('in the middle of a hold', () => {
    const world = busyRun('3');
    putReward(world, 'ticket-jackpot');
    play(world, 70, { interactHeld: true });
    expect(world.players[0].interaction.isHolding).toBe(true);
    expectTwin(world);
  });

  test('with cards on the table and more levels queued', () => {
    const world = busyRun('4', { name: 'xp', amount: 5 * xpToLeave(3, SHIPPED.config.progression) });
    expect(world.state.phase).toBe('level-up');
    expectTwin(world);
  });

  test("during a Headliner's windup, late in the Finale", () => {
    const world = busyRun('5', { name: 'next-act' });
    for (const name of ['next-act', 'headliner']) stepRun(world, [{ ...createCommand(), cheats: [{ name }] }]);
    const isWindingUp = () =>
      world.components.Brain.attackPhase[world.state.act.headlinerEntity] === AttackPhase.windup;
    playOn(playOn(world, 'a', 300), 'b', 3000, isWindingUp);
    expect(isWindingUp()).toBe(true);
    expectTwin(world);
  });

  test('with a bot, whose memory is saved beside it', () => {
    const world = busyRun('6');
    const bot = createBot('expert', '6');
    playUntil(world, [bot], 400);
    const twin = restoreWorld(SHIPPED, throughJson(takeSnapshot(world)));
    const twinBot = createBot('expert', '6');
    Object.assign(twinBot.memory, JSON.parse(JSON.stringify(bot.memory)));
    playUntil(world, [bot], 1400);
    playUntil(twin, [twinBot], 1400);
    expect(hashWorld(twin)).toBe(hashWorld(world));
  });
});

describe('snapshots', () => {
  function small() {
    const world = ring({ weapons: ['cannon'] });
    return { world, enemy: dummy(world, 30, 0, 'heckler') };
  }

  test('share nothing with a world', () => {
    const { world } = small();
    const snapshot = takeSnapshot(world);
    const written = JSON.stringify(snapshot);
    for (const each of [world, restoreWorld(world.content, snapshot)]) cheat(each, 'xp');
    expect(JSON.stringify(snapshot)).toBe(written);
  });

  test('give a missing component or field of one its default', () => {
    const { world } = small();
    const snapshot = throughJson(takeSnapshot(world));
    const { components } = snapshot.entities;
    for (const [holder, key] of [
      [components.Enemy.fields, 'strength'],
      [components.Enemy.fields, 'stunUntilTick'],
      [components, 'Mark'],
    ]) {
      expect(holder).toHaveProperty(key);
      delete holder[key];
    }
    expect(hashWorld(restoreWorld(world.content, snapshot))).toBe(hashWorld(world));
  });

  test('name content by id, so they survive additions to it', () => {
    const { world, enemy } = small();
    const spectator = shippedText('enemies/spectator.json');
    const grown = rulebookWith({ 'enemies/aardvark.json': spectator.replace('"spectator"', '"aardvark"') });
    const twin = restoreWorld(grown, throughJson(takeSnapshot(world)));
    expect(grown.bestiary.list[twin.components.Enemy.kind[enemy]].id).toBe('heckler');
  });

  test('the hash notices a change to the state, a player, a body or the ground', () => {
    const { world, enemy } = small();
    const changes = [
      () => {},
      () => world.state.random.combat.state++,
      () => world.players[0].cardRandom.state++,
      () => (world.components.Body.x[enemy] += 0.001),
      () => world.components.Brain.memoryTicks[enemy]++,
      () => world.terrain.arena.heights[100]++,
    ];
    const hashes = changes.map((change) => {
      change();
      return hashWorld(world);
    });
    expect(new Set(hashes).size).toBe(changes.length);
  });
});
