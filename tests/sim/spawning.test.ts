import { expect, test } from 'vitest';
import { createFlatArena } from '../../src/sim/arena/arena';
import { Gait, PickupKind } from '../../src/sim/ecs/components';
import { readPressure } from '../../src/sim/rules/pressure';
import { distanceTo, killHeadliner, placeOf, ring, rulebookWith, set, valuesOf } from '../support/rulebook';
import { cheat, only, play, playSeconds, put, raise, spawnAt, sum, teleport } from '../support/stage';

const cue = (atSeconds, perSecond, cap, healthMultiplier = 1, mix = [{ enemy: 'spectator', weight: 1 }]) => ({
  atSeconds,
  perSecond,
  cap,
  healthMultiplier,
  mix,
});
const scheduled = (schedule, showtimes = []) => rulebookWith({ 'acts/opening-act.json': set({ schedule, showtimes }) });
const STEADY = scheduled([cue(0, 10, 50)]);
const ROOMY = scheduled([cue(0, 10, 5000)], [{ atSeconds: 100, formation: 'ring', enemy: 'spectator', count: 40 }]);
const safe = (content, options = {}) => ring({ content, isInvulnerable: true, stats: { xpGain: -100 }, ...options });

function arrivalsOver(world, seconds) {
  const before = world.members.Enemy.length;
  playSeconds(world, seconds);
  return world.members.Enemy.length - before;
}

/** The fraction of an enemy that is owed at either end can add or take one. */
const expectAbout = (count, wanted) => expect(Math.abs(count - wanted)).toBeLessThanOrEqual(1);

test('enemies arrive at the authored rate, up to the cap', () => {
  const world = safe(STEADY);
  expectAbout(arrivalsOver(world, 3), 30);
  playSeconds(world, 10);
  expect(world.members.Enemy).toHaveLength(50);
});

test('killing thins the crowd: it is not refilled, and time spent at the cap is not owed', () => {
  const world = safe(STEADY);
  playSeconds(world, 15);
  cheat(world, 'kill-all');
  expectAbout(arrivalsOver(world, 1), 10);
});

test('rate and health blend from one cue to the next', () => {
  const world = safe(scheduled([cue(0, 0, 999), cue(10, 20, 999, 3)]));
  expectAbout(arrivalsOver(world, 5), 25);
  expect(world.components.Enemy.maxHealth[world.members.Enemy.at(-1)] / 80).toBeCloseTo(1, 1);
  expectAbout(arrivalsOver(world, 5), 75);
  expectAbout(arrivalsOver(world, 2), 40);
  expect(world.components.Enemy.maxHealth[world.members.Enemy.at(-1)]).toBe(120);
});

test('arrivals follow the weights of the mix', () => {
  const mix = [
    { enemy: 'spectator', weight: 3 },
    { enemy: 'sugar-tyke', weight: 1 },
  ];
  const world = safe(scheduled([cue(0, 1000, 1000, 1, mix)]));
  playSeconds(world, 1);
  const tyke = world.content.bestiary.indexOf('sugar-tyke');
  const tykes = world.members.Enemy.filter((enemy) => world.components.Enemy.kind[enemy] === tyke);
  expect(tykes.length / world.members.Enemy.length).toBeCloseTo(0.25, 1);
});

test('a Showtime brings its formation and 20 s of higher pressure', () => {
  const world = safe(ROOMY);
  world.state.act.ticks = 100 * 60 - 1;
  expectAbout(arrivalsOver(world, 1 / 60), 40);
  expectAbout(arrivalsOver(world, 2), 40);
  world.state.act.ticks = 118 * 60;
  expectAbout(arrivalsOver(world, 4), 40 + 20);
});

test.each(['ring', 'stampede', 'wall'])('a %s has its count, 22 u or more away, and closes in', (formation) => {
  const world = safe(scheduled([cue(0, 0, 1)], [{ atSeconds: 5, formation, enemy: 'spectator', count: 60 }]));
  playSeconds(world, 5);
  const distances = () => world.members.Enemy.map((enemy) => distanceTo(world, enemy));
  const before = distances();
  const centre = ['x', 'z'].map((axis) => sum(world.members.Enemy.map((enemy) => placeOf(world, enemy)[axis])) / 60);
  expect(before).toHaveLength(60);
  expect(Math.min(...before)).toBeGreaterThanOrEqual(22);
  expect(Math.hypot(...centre) < 3).toBe(formation === 'ring');
  playSeconds(world, 3);
  expect(sum(distances())).toBeLessThan(sum(before) - 60 * 4);
});

test('enemies come on after the kill; Encore raises pressure and drops only once its grace is over', () => {
  const world = safe(ROOMY);
  cheat(world, 'headliner');
  killHeadliner(world);
  expectAbout(arrivalsOver(world, 2), 20);
  cheat(world, 'encore');
  const encoreAt = world.state.act.ticks;
  for (const [seconds, perSecond, xp] of [
    [8, 10, 7],
    [10, 15, 14],
    [38, 15, 14],
    [40, 20, 21],
    [70, 25, 28],
  ]) {
    world.state.act.ticks = encoreAt + seconds * 60;
    expectAbout(arrivalsOver(world, 1.6), perSecond * 1.6);
    const [enemies, lying] = [world.members.Enemy.length, sum(valuesOf(world, PickupKind.gem))];
    cheat(world, 'kill-all');
    expect(sum(valuesOf(world, PickupKind.gem)) - lying).toBe(enemies * xp);
  }
});

test('each step of an Encore quickens the crowd, up to a limit', () => {
  const world = safe(ROOMY);
  cheat(world, 'encore');
  const encoreAt = world.state.act.ticks;
  const speeds = [8, 10, 40, 1200].map((seconds) => {
    world.state.act.ticks = encoreAt + seconds * 60;
    return readPressure(world).speedMultiplier;
  });
  expect(speeds).toEqual([1, 1.25, 1.5, 2]);
});

test('a Headliner who outlasts a step of the Encore hits as much harder as a new arrival', () => {
  const world = safe(ROOMY);
  cheat(world, 'headliner');
  cheat(world, 'encore');
  const strength = () => world.components.Enemy.strength[world.state.act.headlinerEntity];
  playSeconds(world, 9);
  expect(strength()).toBe(1);
  playSeconds(world, 2);
  expect(strength()).toBe(1 + world.content.config.run.encoreStrengthPerStep);
});

test('arrivals are on free ground, 22 u or more away, and farther only once the near ground is taken', () => {
  const arena = raise(createFlatArena(70), [-10, 20, 30, 34], 3);
  arena.props.push({ kind: 'drum', x: 5, y: 0, z: -27, radius: 4, height: 1 });
  const world = safe(scheduled([cue(0, 1000, 2000)]), { arena });
  teleport(world, 25, -5);
  const born = [];
  playSeconds(world, 2, {}, () => {
    for (const enemy of world.members.Enemy.slice(born.length))
      born.push({ ...placeOf(world, enemy), distance: distanceTo(world, enemy) });
  });
  expect(born.length).toBeGreaterThan(1900);
  const isMisplaced = ({ x, y, z, distance }) =>
    distance < 22 || Math.hypot(x, z) > 69.5 || Math.hypot(x - 5, z + 27) < 4.45 || y !== world.terrain.heightAt(x, z);
  expect(born.filter(isMisplaced)).toEqual([]);
  const beyondBand = (some) => some.filter(({ distance }) => distance > 32).length;
  expect(beyondBand(born.slice(0, 100))).toBeLessThan(5);
  expect(beyondBand(born.slice(-100))).toBeGreaterThan(30);
});

test('during its warning an enemy neither moves, hurts nor is shot', () => {
  const world = ring({ weapons: ['spotlight-bolt'] });
  const enemy = put(world, 'spectator', 0.5, 0, { gait: Gait.emerging, health: 1e6 });
  expect(playSeconds(world, 0.8)).toEqual([]);
  expect(placeOf(world, enemy)).toEqual({ x: 0.5, y: 0, z: 0 });
  const events = play(world, 2);
  expect([only(events, 'player-hurt').length, only(events, 'enemy-hit').length]).toEqual([1, 1]);
});

test('a straggler re-enters nearby, as hurt as it was; a Headliner keeps its place', () => {
  const world = ring({ arena: createFlatArena(115), isInvulnerable: true });
  cheat(world, 'headliner');
  const headliner = world.state.act.headlinerEntity;
  world.components.Enemy.speed[headliner] = 0;
  const [headlinerPlace, straggler] = [
    placeOf(world, headliner),
    put(world, 'spectator', 0, 100, { speed: 0, health: 13 }),
  ];
  teleport(world, 0, -100);
  playSeconds(world, 5);
  expect(distanceTo(world, straggler)).toBeGreaterThanOrEqual(22);
  expect(distanceTo(world, straggler)).toBeLessThan(50);
  expect(world.components.Enemy.health[straggler]).toBe(13);
  expect(placeOf(world, headliner)).toEqual(headlinerPlace);
});

test('a cue quickens the ordinary crowd, and leaves those with a brain alone', () => {
  const mix = ['spectator', 'heckler'].map((enemy) => ({ enemy, weight: 1 }));
  const arrivals = (speedMultiplier) => {
    const world = safe(scheduled([{ ...cue(0, 10, 50, 1, mix), speedMultiplier }]));
    playSeconds(world, 1.5);
    const { kind, speed } = world.components.Enemy;
    return [...world.members.Enemy].map((enemy) => [world.content.bestiary.list[kind[enemy]].id, speed[enemy]]);
  };
  const usual = arrivals(1);
  const ratios = arrivals(1.5).map(([id, speed], i) => `${id} ${(speed / usual[i][1]).toFixed(3)}`);
  expect(new Set(ratios)).toEqual(new Set(['spectator 1.500', 'heckler 1.000']));
});

test('a cue spreads its arrivals deeper, and none comes nearer for it', () => {
  const distances = (spawnDepth) => {
    const world = safe(scheduled([{ ...cue(0, 200, 100), spawnDepth }]));
    playSeconds(world, 0.5);
    return [...world.members.Enemy].map((enemy) => distanceTo(world, enemy));
  };
  expect(Math.max(...distances(0))).toBeLessThan(38);
  expect(Math.max(...distances(18))).toBeGreaterThan(46);
  expect(Math.min(...distances(18))).toBeGreaterThanOrEqual(22);
});

test('heavies stop coming at their limit, and the small bodies do not', () => {
  const mix = ['spectator', 'aisle-blocker'].map((enemy) => ({ enemy, weight: 1 }));
  const world = safe(
    rulebookWith({
      'acts/opening-act.json': set({ schedule: [cue(0, 10, 5000, 1, mix)], showtimes: [] }),
      'config/crowd.json': set({ mostLargeBodies: 8 }),
    }),
  );
  playSeconds(world, 6);
  const heavies = world.crowdGrid.large.count;
  expect(heavies).toBeGreaterThanOrEqual(8);
  expect(arrivalsOver(world, 6)).toBeGreaterThan(15);
  expect(world.crowdGrid.large.count).toBe(heavies);
});

test('a Headliner comes up near a Performer who is at the barrier, in a crowd with no gap', () => {
  const world = safe(ROOMY, { arena: createFlatArena(100) });
  teleport(world, 0, 98);
  for (let x = -45; x <= 45; x++) {
    for (let z = 55; z <= 99; z++) if (Math.hypot(x, z) < 99) spawnAt(world, 'spectator', x, z);
  }
  playSeconds(world, world.content.config.crowd.emergeSeconds + 0.1);
  cheat(world, 'headliner');
  expect(distanceTo(world, world.state.act.headlinerEntity)).toBeLessThan(world.content.config.crowd.spawnDistance + 3);
});
