// The space that each delivery makes dangerous.
import { describe, expect, test } from 'vitest';
import { createFlatArena } from '../../src/sim/arena/arena';
import { HEADING_STEPS } from '../../src/sim/command';
import { placeBody, reindex } from '../../src/sim/rules/bodies';
import { contentWithArms, DAMAGE, DELIVERIES } from '../support/arms';
import { distanceTo, fieldsOf, hitsOf, oneVolley, placeOf, ring, ticksOfEvents } from '../support/rulebook';
import { dummy, only, play, playSeconds, put, raise, teleport } from '../support/stage';

const heavy = { ...DELIVERIES.swing, isHeavy: true };
const lash = { ...DELIVERIES.swing, hitbox: { shape: 'arc', arcDegrees: 50 }, spreadDegrees: 180 };
const content = contentWithArms({
  hammer: { rule: 'camera', range: 6, delivery: heavy, supports: ['attackSpeed', 'count'] },
  shover: { rule: 'camera', range: 6, delivery: heavy, effects: [DAMAGE, { type: 'knockback', speed: 10 }] },
  lash: { rule: 'flanks', range: 7, count: 2, delivery: lash },
  hat: { range: 12, delivery: DELIVERIES.boomerang },
  herd: { rule: 'running', count: 3, delivery: DELIVERIES.stampede },
  dog: { intervalSeconds: 9, delivery: { ...DELIVERIES.decoy, seconds: 3 } },
  trail: { rule: 'trail', intervalSeconds: 0.2, delivery: DELIVERIES.patch },
  puddle: { intervalSeconds: 9, delivery: DELIVERIES.patch },
  lottery: { rule: 'random', intervalSeconds: 0.1, delivery: DELIVERIES.beam },
});
const armed = (weapon, options = {}) => ring({ content, weapons: [weapon], isInvulnerable: true, ...options });
const victimsOf = (events) => hitsOf(events).map(([enemy]) => enemy);
const sorted = (enemies) => enemies.toSorted((a, b) => a - b);

describe('a swing', () => {
  test('winds up, hits a target once however long it is active, and recovers before the next', () => {
    const world = armed('hammer');
    dummy(world, 0, 4);
    const events = playSeconds(world, 2);
    expect(ticksOfEvents(events, 'weapon-fired')).toEqual([1, 60, 120]);
    expect(ticksOfEvents(events, 'enemy-hit')).toEqual([19, 78]);
  });

  test.each([
    [17, 1],
    [29, 1],
    [30, 0],
  ])('hits somebody who steps in after %i ticks %i times', (ticks, hits) => {
    const world = armed('hammer');
    const enemy = dummy(world, 0, -4);
    play(world, ticks);
    placeBody(world, enemy, 0, 0, 4);
    reindex(world);
    expect(hitsOf(play(world, 25))).toHaveLength(hits);
  });

  test.each([0, 128, 300, -400])('is a box along the aim %i, wherever the nearest enemy is', (aim) => {
    const world = armed('hammer');
    const heading = (aim / HEADING_STEPS) * 2 * Math.PI;
    const [sine, cosine] = [Math.sin(heading), Math.cos(heading)];
    const at = ([across, along]) => dummy(world, across * cosine + along * sine, along * cosine - across * sine);
    const inside = [
      [0, 2],
      [1.85, 1],
      [-1.85, 5.9],
      [0, 6.4],
    ].map(at);
    [
      [0, -1.2],
      [2.05, 3],
      [-2.05, 2],
      [1, 6.55],
    ].forEach(at);
    expect(sorted(victimsOf(play(world, 50, { aim })))).toEqual(inside);
  });

  test('follows the aim until it comes down, and no longer', () => {
    const world = armed('hammer');
    const [, east] = [dummy(world, 0, 4), dummy(world, 4, 0), dummy(world, 0, -4)];
    const events = [...play(world, 10), ...play(world, 10, { aim: 256 }), ...play(world, 30, { aim: 512 })];
    expect(victimsOf(events)).toEqual([east]);
  });

  test('knocks back along the aim, and asks for a hit-stop only when it connects', () => {
    const world = armed('shover');
    const enemy = dummy(world, 1, 3);
    expect(fieldsOf(play(world, 50, { aim: 512 }), 'weapon-swung', 'isHeavyHit')).toEqual([false]);
    expect(fieldsOf(play(world, 50), 'weapon-swung', 'isHeavyHit')).toEqual([true]);
    expect(placeOf(world, enemy).z).toBeGreaterThan(3.5);
    expect(placeOf(world, enemy).x).toBeCloseTo(1);
  });

  test('hits every one of hundreds once', () => {
    const world = armed('hammer');
    const crowd = Array.from({ length: 200 }, (_, i) => dummy(world, (i % 5) * 0.1, 3 + i * 0.002));
    const victims = victimsOf(play(world, 50));
    expect(victims.length).toBeGreaterThan(crowd.length / 4);
    expect(new Set(victims).size).toBe(victims.length);
  });

  test.each([0, 100, 600])('at +%i%% attack speed, each swing of a volley hits once', (attackSpeed) => {
    const world = armed('hammer', { stats: { attackSpeed, count: 2 } });
    dummy(world, 0, 4);
    expect(hitsOf(oneVolley(world))).toHaveLength(3);
  });

  test('on the flanks leaves ahead and behind alone', () => {
    const world = armed('lash');
    const flanks = [dummy(world, 6, 1), dummy(world, -6, -1)];
    for (const z of [-3, 3]) dummy(world, 0, z);
    dummy(world, 8, 0);
    expect(sorted(victimsOf(oneVolley(world)))).toEqual(flanks);
  });
});

test('a boomerang passes through everybody, and comes back to wherever the Performer has gone', () => {
  const world = armed('hat');
  const file = [4, 6, 8, 10].map((z) => dummy(world, 0, z));
  const [onTheWayHome, last] = [dummy(world, 8.6, 5), { x: 0, z: 0 }];
  const events = oneVolley(world, () => {
    teleport(world, 12, 0);
    if (world.members.Projectile.length > 0) Object.assign(last, placeOf(world, world.members.Projectile[0]));
  });
  expect(victimsOf(events)).toEqual([...file, onTheWayHome]);
  expect(Math.hypot(last.x - 12, last.z)).toBeLessThan(1.5);
});

test('a stampede starts behind, runs the way the Performer faces and climbs a ledge', () => {
  const world = armed('herd', { arena: raise(createFlatArena(40), [-6, 6, 6, 30], 3) });
  const lane = [dummy(world, 0, -4), dummy(world, 1.6, 2), dummy(world, -1.6, 12)];
  dummy(world, 4, 0);
  expect(victimsOf(oneVolley(world))).toEqual(lane);
});

test('a decoy draws those without a brain, then bursts among them', () => {
  const world = armed('dog');
  const lured = [0, 1, -1].map((x) => put(world, 'spectator', 3 * x, 9 + Math.abs(x) / 9, { health: 1e6 }));
  const tooFar = put(world, 'spectator', 0, -14);
  const events = playSeconds(world, 2.9);
  expect(hitsOf(events)).toEqual([]);
  for (const enemy of lured) expect(distanceTo(world, enemy, { x: 0, z: 5 })).toBeLessThan(1.5);
  expect(distanceTo(world, tooFar)).toBeLessThan(4);
  expect(sorted(victimsOf(playSeconds(world, 0.2)))).toEqual(lured);
});

test('a patch hits whoever is on it at each pulse, until it is gone', () => {
  const world = armed('puddle');
  dummy(world, 0, 5);
  dummy(world, 0, 7.1);
  expect(ticksOfEvents(playSeconds(world, 3), 'enemy-hit')).toEqual([1, 31, 61, 91]);
  expect(world.members.Projectile).toHaveLength(0);
});

test('a trail is laid behind a moving Performer, with nobody near, and not by one who stands', () => {
  const world = armed('trail');
  expect(only(playSeconds(world, 1), 'weapon-fired')).toEqual([]);
  playSeconds(world, 1, { moveX: 127 });
  const places = world.members.Projectile.map((patch) => placeOf(world, patch));
  expect(places).toHaveLength(5);
  for (const { x } of places) expect(x).toBeLessThan(world.players[0].motor.x);
});

test('the rule "random" picks anybody in range, and nobody beyond', () => {
  const world = armed('lottery');
  const inRange = [2, 5, 9].map((z) => dummy(world, 0, z));
  dummy(world, 0, -12);
  expect(sorted([...new Set(victimsOf(playSeconds(world, 3)))])).toEqual(inRange);
});
