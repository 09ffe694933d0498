// The deliveries that move the crowd: each is judged by where the bodies end up.
import { describe, expect, test } from 'vitest';
import { createFlatArena } from '../../src/sim/arena/arena';
import { hashWorld, restoreWorld, takeSnapshot } from '../../src/sim/snapshot';
import { contentWithArms, DAMAGE, DELIVERIES } from '../support/arms';
import { hitsOf, placeOf, ring } from '../support/rulebook';
import { dummy, only, play, playSeconds, put, raise, teleport } from '../support/stage';
import { throughJson } from '../support/through-json';

const once = (type, changes = {}, fields = {}) => ({
  intervalSeconds: 30,
  delivery: { ...DELIVERIES[type], ...changes },
  ...fields,
});
const FANS = { most: 3, seconds: 8, leash: 7 };
const content = contentWithArms({
  wall: once('wall', { distance: 3, width: 14, seconds: 6 }),
  box: once('wall', { distance: 4, width: 9, speed: 2, seconds: 3, encloses: true }, { count: 4, range: 20 }),
  vortex: once('vortex', { seconds: 6, pullRadius: 5, pullSpeed: 7, speed: 6 }),
  stack: once('stack', { distance: 2.5, pieces: 5, gatherRadius: 4, riseSeconds: 0.8 }),
  catapult: once('catapult', { triggerRadius: 2, waitSeconds: 5, loads: 1, flightSeconds: 0.8 }, { rule: 'around' }),
  rebounder: once('catapult', { loads: 1, rebounds: 2 }, { rule: 'around' }),
  wire: once('wire', { seconds: 5 }),
  tripwire: once('wire', {}, { effects: [{ type: 'topple', damageShare: 0.5, throwSpeed: 8 }] }),
  wave: once('wave', {}, { rule: 'around', effects: [DAMAGE, { type: 'knockback', speed: 10 }] }),
  fans: once('recruit', FANS, { intervalSeconds: 0.2 }),
  'lone-fan': once('recruit', FANS),
  'frail-fan': once('recruit', { ...FANS, wearSeconds: 2 }),
});
const armed = (weapon, options = {}) =>
  ring({ content, arena: createFlatArena(30), weapons: [weapon], isInvulnerable: true, ...options });
const walker = (world, x, z) => put(world, 'spectator', x, z, { health: 1e6, maxHealth: 1e6 });
const grid = (count, make) => Array.from({ length: count }, (_, i) => make((i % 5) - 2, Math.floor(i / 5)));
const victimsOf = (events) => new Set(hitsOf(events).map(([victim]) => victim));
const highestOf = (world, enemies) => Math.max(...enemies.map((enemy) => placeOf(world, enemy).y));

describe('a wall', () => {
  test('holds the crowd, which piles up against it, until it is gone', () => {
    const world = armed('wall');
    walker(world, 0, 5);
    const crowd = grid(25, (x, row) => walker(world, x, 6 + row));
    const events = playSeconds(world, 3);
    expect(Math.min(...crowd.map((enemy) => placeOf(world, enemy).z))).toBeGreaterThan(2.5);
    expect(highestOf(world, crowd)).toBeGreaterThan(0.5);
    expect(victimsOf(events).size).toBeGreaterThan(5);
    playSeconds(world, 4);
    expect(world.players[0].touchingBodies).toBeGreaterThan(0);
  });

  test('does not hold a heavy, but hurts it on its way through', () => {
    const world = armed('wall');
    const heavy = put(world, 'spectator', 0, 5, { health: 1e6 });
    world.crowdGrid.massByKind[world.components.Enemy.kind[heavy]] = DELIVERIES.wall.heaviestMass + 1;
    expect(victimsOf(playSeconds(world, 2))).toContain(heavy);
    expect(placeOf(world, heavy).z).toBeLessThan(2);
  });

  test('that encloses leaves the Performer outside, however near its target is', () => {
    const world = armed('box');
    dummy(world, 0, 1.5);
    play(world, 1);
    expect(Math.min(...world.members.Projectile.map((wall) => placeOf(world, wall).z))).toBeGreaterThan(0.5);
  });

  test('that encloses sweeps those inside together', () => {
    const world = armed('box');
    dummy(world, 0, 12);
    const penned = [dummy(world, 3, 12), dummy(world, -3, 12), dummy(world, 0, 15)];
    playSeconds(world, 2.5);
    for (const { x, z } of penned.map((enemy) => placeOf(world, enemy)))
      expect(Math.hypot(x, z - 12)).toBeLessThan(1.5);
  });
});

test('a vortex winds the crowd into a heap, and drags it after the Performer', () => {
  const world = armed('vortex');
  dummy(world, 0, 3);
  const crowd = grid(20, (x, row) => dummy(world, 1.6 * x, 4 + row));
  let highest = 0;
  playSeconds(world, 2, {}, () => (highest = Math.max(highest, highestOf(world, crowd))));
  const within = (x, z) =>
    crowd.filter((each) => Math.hypot(placeOf(world, each).x - x, placeOf(world, each).z - z) < 2.6);
  expect(within(0, 5).length).toBeGreaterThan(16);
  expect(highest).toBeGreaterThan(1.5);
  playSeconds(world, 3, { moveX: 30 });
  expect(world.players[0].motor.x).toBeGreaterThan(5);
  expect(within(world.players[0].motor.x, 5).length).toBeGreaterThan(10);
});

describe('a stack', () => {
  test('lifts its captives into a column unhurt, then falls on the lane behind them', () => {
    const world = armed('stack');
    const front = [0, -1, 1, -2, 2].map((x) => dummy(world, x, 2.5));
    const [inLane, aside] = [dummy(world, 0, 8), dummy(world, 5, 8)];
    expect(hitsOf(playSeconds(world, 0.8))).toEqual([]);
    const places = front.map((enemy) => placeOf(world, enemy));
    for (const { x, z } of places) expect(Math.hypot(x, z - 2.5)).toBeLessThan(0.3);
    expect(places.map(({ y }) => Math.round((y - 0.55) / 1.25) + 0).toSorted((a, b) => a - b)).toEqual([0, 1, 2, 3, 4]);
    const victims = victimsOf(playSeconds(world, 0.7));
    expect([...front, inLane, aside].map((enemy) => victims.has(enemy))).toEqual([...Array(6).fill(true), false]);
    playSeconds(world, 1);
    expect(highestOf(world, front)).toBeLessThan(1);
  });

  test('carries nobody into a wall', () => {
    const world = armed('stack', { arena: raise(createFlatArena(30), [-10, 4, 10, 20], 12) });
    const front = [0, -1, 1, -2, 2].map((x) => dummy(world, x, 2.5));
    playSeconds(world, 2, {}, () => {
      for (const { x, y, z } of front.map((enemy) => placeOf(world, enemy))) {
        expect(y).toBeGreaterThanOrEqual(world.terrain.heightAt(x, z));
        expect(z).toBeLessThan(4);
      }
    });
  });

  test('takes nobody who has a brain', () => {
    const world = armed('stack');
    const heckler = dummy(world, 0, 3, 'heckler');
    playSeconds(world, 0.8);
    expect(placeOf(world, heckler).y).toBe(0);
  });
});

describe('a catapult', () => {
  test('waits for a foot, then throws its owner onto somebody else', () => {
    const world = armed('catapult');
    const far = dummy(world, 8, 0);
    expect(only(playSeconds(world, 1), 'weapon-sprung')).toEqual([]);
    teleport(world, 5, 0);
    const thrown = dummy(world, 0, 0.5);
    let highest = 0;
    const events = playSeconds(world, 1.1, {}, () => (highest = Math.max(highest, placeOf(world, thrown).y)));
    expect(highest).toBeGreaterThan(3);
    expect(placeOf(world, thrown).x).toBeCloseTo(8, -0.3);
    expect(victimsOf(events)).toEqual(new Set([far, thrown]));
  });

  test('with rebounds lands that many times more, and stops', () => {
    const world = armed('rebounder');
    grid(10, (x, row) => dummy(world, x, 5 + row));
    expect(only(playSeconds(world, 4), 'weapon-blast')).toHaveLength(3);
  });
});

test('a wire hits along the line to its post, and sweeps as the Performer moves', () => {
  const world = armed('wire');
  const [near, far, aside] = [dummy(world, 0, 3), dummy(world, 0, 8), dummy(world, 3, 5)];
  expect(victimsOf(playSeconds(world, 1))).toEqual(new Set([near, far]));
  teleport(world, 6, 0);
  const victims = victimsOf(playSeconds(world, 1));
  expect([victims.has(aside), victims.has(near)]).toEqual([true, false]);
});

test('a topple throws down whoever stands on the victim, and nobody beside it', () => {
  const world = armed('tripwire');
  const [below, above, beside] = [dummy(world, 0, 5), dummy(world, 0, 5), dummy(world, 1, 5)];
  world.components.Body.y[above] = 0.9;
  expect(victimsOf(playSeconds(world, 1.5))).toEqual(new Set([above]));
  expect(placeOf(world, above).z).toBeGreaterThan(6.5);
  expect([placeOf(world, below).z, placeOf(world, beside).z]).toEqual([5, 5]);
});

test('a wave hits once on its way in, drawing the crowd after it, and once on its way out', () => {
  const world = armed('wave');
  const [enemy, beyond] = [dummy(world, 0, 8), dummy(world, 12, 0)];
  const inward = playSeconds(world, 0.45);
  const drawnTo = placeOf(world, enemy).z;
  const outward = playSeconds(world, 1);
  expect([inward, outward].map((events) => hitsOf(events).map(([victim]) => victim))).toEqual([[enemy], [enemy]]);
  expect(drawnTo).toBeLessThan(7);
  expect(placeOf(world, enemy).z).toBeGreaterThan(drawnTo + 0.8);
  expect(placeOf(world, beyond).x).toBe(12);
});

describe('fans', () => {
  test('leave the crowd, with no kill counted, up to their limit, and fight the rest', () => {
    const world = armed('fans');
    grid(10, (x, row) => dummy(world, x, 4 + row));
    const events = playSeconds(world, 2);
    expect([world.members.Projectile.length, world.members.Enemy.length]).toEqual([3, 7]);
    expect(world.players[0].tally.kills).toBe(0);
    expect(victimsOf(events).size).toBeGreaterThan(2);
  });

  test('neither touch, nor draw fire, nor raise the multiplier, and they follow the Performer', () => {
    const world = armed('fans', { isInvulnerable: false });
    for (const x of [-1, 0, 1]) walker(world, x, 6);
    playSeconds(world, 1);
    const events = playSeconds(world, 2, { moveX: 127 });
    const { motor, tally } = world.players[0];
    expect([only(events, 'weapon-fired').length, tally.damageTaken, world.crowdGrid.find(motor, 30).length]).toEqual([
      0, 0, 0,
    ]);
    expect(world.members.Projectile).toHaveLength(3);
    for (const fan of world.members.Projectile) expect(Math.abs(placeOf(world, fan).x - motor.x)).toBeLessThan(7);
  });

  test('climb a wall, and never enter it', () => {
    const world = armed('lone-fan', { arena: raise(createFlatArena(30), [4, -20, 20, 20], 3) });
    dummy(world, 0, 3);
    play(world, 1);
    const [fan] = world.members.Projectile;
    teleport(world, 10, 0);
    playSeconds(world, 3, {}, () => {
      const { x, y, z } = placeOf(world, fan);
      expect(y).toBeGreaterThan(world.terrain.heightAt(x, z));
    });
    expect(placeOf(world, fan).y).toBeGreaterThan(3);
  });

  test('wear out sooner in a fight', () => {
    const left = ['lone-fan', 'frail-fan'].map((weapon) => {
      const world = armed(weapon);
      grid(5, (x) => dummy(world, x, 4));
      playSeconds(world, 3);
      return world.members.Projectile.length;
    });
    expect(left).toEqual([1, 0]);
  });
});

test.each(['wall', 'vortex', 'stack', 'catapult', 'wire', 'wave', 'fans'])('a %s at work survives a save', (weapon) => {
  const world = armed(weapon);
  grid(15, (x, row) => walker(world, x, 2 + row));
  playSeconds(world, 0.7);
  const restored = restoreWorld(content, throughJson(takeSnapshot(world)));
  for (const each of [world, restored]) playSeconds(each, 1);
  expect(hashWorld(restored)).toBe(hashWorld(world));
});
