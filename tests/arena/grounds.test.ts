import { describe, expect, test } from 'vitest';
import { checkMoment } from '../../src/save/run/snapshot-checks';
import { arenaSchema, stateSchema } from '../../src/save/run/snapshot-schema';
import { createFlatArena } from '../../src/sim/arena/arena';
import { findDoorSpot } from '../../src/sim/arena/door-spot';
import { generateArena } from '../../src/sim/arena/generate';
import { createSetPieceArena } from '../../src/sim/arena/set-piece-arena';
import { MOVE_STEPS } from '../../src/sim/command';
import { Gait } from '../../src/sim/ecs/components';
import { hashWorld, restoreWorld, takeSnapshot } from '../../src/sim/snapshot';
import { apart } from '../support/arenas';
import {
  cheat,
  dummy,
  only,
  play,
  playSeconds,
  playWhile,
  put,
  QUIET,
  quietContent,
  raise,
  stage,
  teleport,
} from '../support/stage';
import { throughJson } from '../support/through-json';
import { EAST, MOVEMENT, speedOf } from '../tricks/support';

function withPatch(ground, shape = {}) {
  const { pace, grip } = QUIET.grounds.get(ground);
  const ring = { shape: 'ring', x: 0, z: 0, inner: 0, outer: 58, speed: 0, hasTrains: false };
  return { ...createFlatArena(60), patches: [{ ...ring, ground, pace, grip, ...shape }] };
}

const belt = () => withPatch('baggage-belt', { shape: 'strip', alongX: 0, alongZ: 1, length: 100, width: 8, speed: 5 });
const placeOf = ({ components: { Body } }, enemy) => ({ x: Body.x[enemy], z: Body.z[enemy] });

describe('pace', () => {
  test.each(['boardwalk', 'spilt-toffee'])('of %s is the same share for a Performer and for the crowd', (ground) => {
    const [plain, patched] = [createFlatArena(60), withPatch(ground)].map((arena) => {
      const world = stage({ arena });
      const enemy = put(world, 'spectator', -30, 0, { speed: 4 });
      playSeconds(world, 1, EAST);
      const before = placeOf(world, enemy);
      playSeconds(world, 1, EAST);
      return { run: speedOf(world), walk: apart(before, placeOf(world, enemy)) };
    });
    expect(patched.run / plain.run).toBeCloseTo(QUIET.grounds.get(ground).pace, 2);
    expect(patched.walk / plain.walk).toBeCloseTo(QUIET.grounds.get(ground).pace, 1);
  });

  test('does not reach a platform that stands in the patch', () => {
    const world = stage({ arena: raise(withPatch('spilt-toffee'), [-20, -20, 20, 20], 3) });
    teleport(world, 0, 0);
    playSeconds(world, 1, EAST);
    expect(speedOf(world)).toBeCloseTo(MOVEMENT.speed);
  });
});

describe('ice', () => {
  const distanceOn = (arena, command) => {
    const world = stage({ arena });
    teleport(world, -45, 0);
    playSeconds(world, 1.5, EAST);
    const { motor } = world.players[0];
    const from = motor.x;
    play(world, 1, command);
    playWhile(world, () => (command.slideHeld ? motor.isSliding : speedOf(world) > 0), command);
    return motor.x - from;
  };

  test.each([
    ['a stop', {}],
    ['a slide', { slideHeld: true }],
  ])('makes %s over twice as long', (_, command) => {
    expect(distanceOn(withPatch('rink-ice'), command)).toBeGreaterThan(2.5 * distanceOn(createFlatArena(60), command));
  });

  test('lets a shoved body skid over twice as far', () => {
    const [plain, icy] = [createFlatArena(60), withPatch('rink-ice')].map((arena) => {
      const world = stage({ arena });
      const enemy = dummy(world, 20, 0);
      world.components.Body.velocityX[enemy] = 10;
      playSeconds(world, 2);
      return placeOf(world, enemy).x - 20;
    });
    expect(icy).toBeGreaterThan(2.5 * plain);
  });
});

describe('moving ground', () => {
  test('a belt carries a Performer and a spectator alike, and nobody beside it', () => {
    const world = stage({ arena: belt() });
    const [on, beside] = [dummy(world, 2, -10), dummy(world, 10, -10)];
    playSeconds(world, 2);
    expect(world.players[0].motor.z).toBeCloseTo(10, 1);
    expect(placeOf(world, on).z).toBeCloseTo(0, 1);
    expect(placeOf(world, beside).z).toBeCloseTo(-10, 1);
  });

  test('a jump off a belt keeps its speed', () => {
    const world = stage({ arena: belt() });
    play(world, 1, { jumpPressed: true, jumpHeld: true });
    expect(world.players[0].motor.velocityZ).toBeCloseTo(5);
  });

  test('a revolve takes a Performer round, at the same distance', () => {
    const world = stage({ arena: withPatch('dark-revolve', { inner: 14, outer: 22, speed: 4.4 }) });
    teleport(world, 0, 18);
    playSeconds(world, Math.PI / 2 / 0.2);
    expect(apart(world.players[0].motor, { x: 18, z: 0 })).toBeLessThan(1);
  });

  test('the door does not stand on it', () => {
    const { walkGraph } = stage({ arena: belt() });
    const place = { x: 0, y: 0, z: 20 };
    const request = { near: place, player: place, playerHeading: 0, radius: 2, fallbackDistance: 8, reserved: [] };
    expect(Math.abs(findDoorSpot(walkGraph, request).x)).toBeGreaterThanOrEqual(6);
  });
});

test.each(['camelback', 'ski-jump', 'water-chute', 'raked-stage', 'shunting-hump'])(
  'a slide down the %s gains speed all the way',
  (id) => {
    const world = stage({ arena: createSetPieceArena(QUIET, id) });
    const { arena } = world.terrain;
    const [{ x, z, width, depth }] = arena.setPieces;
    const way = width > depth ? { x: 1, z: 0 } : { x: 0, z: -1 };
    teleport(world, x + way.x * 6, z - way.z * (depth / 2 - 9));
    const { motor } = world.players[0];
    const from = { ...motor };
    playWhile(world, () => motor.y > 0, { moveX: way.x * MOVE_STEPS, moveZ: way.z * MOVE_STEPS, slideHeld: true });
    expect(apart(from, motor)).toBeGreaterThan(19);
    expect(speedOf(world)).toBeGreaterThan(2.3 * MOVEMENT.speed);
  },
);

describe('a raft', () => {
  function bathers(arena) {
    const world = stage({ arena, isInvulnerable: true });
    const bodies = Array.from({ length: 16 }, (_, i) =>
      put(world, 'spectator', ((i % 4) - 1.5) * 1.4, 19 + (i >> 2) * 1.4, { speed: 2 }),
    );
    return { world, bodies };
  }

  test('packs the crowd, brings it over faster than it wades, and breaks up at the Performer', () => {
    const { world, bodies } = bathers(withPatch('shallows'));
    playWhile(world, () => world.state.act.rafts.length === 0);
    const [raft] = world.state.act.rafts;
    const [launchedAt, from] = [world.state.tick, { ...raft }];
    const events = playWhile(world, () => world.state.act.rafts.length > 0);
    expect(only(events, 'raft-broke')).toHaveLength(1);
    expect(apart(raft, world.players[0].motor)).toBeLessThan(4);
    expect(apart(raft, from) / ((world.state.tick - launchedAt) / 60)).toBeGreaterThan(3);
    expect(bodies.filter((body) => apart(placeOf(world, body), raft) < 3).length).toBeGreaterThan(13);
  });

  test('stops at the shore, and none is launched on other ground', () => {
    const { world } = bathers(withPatch('shallows', { inner: 10 }));
    const [broke] = only(playSeconds(world, 6), 'raft-broke');
    expect(Math.hypot(broke.x, broke.z)).toBeCloseTo(10, 0);
    expect(only(playSeconds(bathers(withPatch('rink-ice')).world, 3), 'raft-launched')).toEqual([]);
  });

  test('plays on the same from a snapshot', () => {
    const { world } = bathers(withPatch('shallows'));
    playSeconds(world, 3);
    const copy = restoreWorld(QUIET, takeSnapshot(world));
    expect(copy.state.act.rafts).toHaveLength(1);
    for (const each of [world, copy]) playSeconds(each, 1);
    expect(hashWorld(copy)).toBe(hashWorld(world));
  });
});

describe('a train', () => {
  // Its engine starts at (0, 25), and reaches (25, 0) after three seconds.
  const railway = () => stage({ arena: withPatch('railway', { inner: 22, outer: 28, hasTrains: true }) });

  test('whistles, and then tosses a Performer off the line unhurt', () => {
    const world = railway();
    teleport(world, 25.8, 0);
    const events = playSeconds(world, 5);
    const [[whistle], [toss]] = [only(events, 'train-whistled'), only(events, 'train-tossed')];
    expect((toss.tick - whistle.tick) / 60).toBeGreaterThan(1.5);
    expect(world.players[0].motor.x).toBeGreaterThan(27);
    expect(world.players[0].tally.damageTaken).toBe(0);
  });

  test('runs down the crowd to the credit of a Performer nearby, throws the sturdy clear, and spares the rest', () => {
    const world = railway();
    teleport(world, 15, 0);
    put(world, 'spectator', 25, 0, { speed: 0 });
    const [sturdy, bystander] = [dummy(world, 25.5, -3), dummy(world, 30, 0)];
    let wasThrown = false;
    playSeconds(world, 4.5, {}, () => (wasThrown ||= world.components.Enemy.gait[sturdy] === Gait.falling));
    expect(world.players[0].tally.kills).toBe(1);
    expect(wasThrown).toBe(true);
    expect(apart(placeOf(world, sturdy), { x: 0, z: 0 })).toBeGreaterThan(27);
    expect(placeOf(world, bystander)).toEqual({ x: 30, z: 0 });
  });
});

test.each([
  [0.4, 0.15, 7],
  [1.6, 2, -7],
])('a small arena that is all moving track, at pace %d and grip %d, plays and saves', (pace, grip, speed) => {
  const train = { cars: Array(8).fill('locomotive'), speed: 20, everySeconds: 4, strike: 'runaway-train' };
  const raft = { prop: 'lifebuoy', radius: 4, leastBodies: 4, speed: 14, seconds: 20 };
  const rings = [
    [0, 160],
    [0, 1],
    [5, 5],
    [0, 12],
    [12, 16],
    [150, 160],
  ];
  const content = quietContent({
    'acts/opening-act.json': (act) => (act.arenaRadius = 40),
    'grounds/railway.json': (ground) => Object.assign(ground, { pace, grip, train, raft }),
    'layouts/rail-yard.json': (layout) =>
      (layout.patches = rings.map((distance) => ({ ground: 'railway', shape: { type: 'ring', distance }, speed }))),
  });
  const world = stage({ content, arena: generateArena(content, '1', 0, { venue: 'rail-yard' }), isInvulnerable: true });
  cheat(world, 'crowd', 200);
  expect(only(playSeconds(world, 4.2, { ...EAST, choice: 0 }), 'raft-launched')).not.toEqual([]);
  const snapshot = throughJson(takeSnapshot(world));
  arenaSchema.parse(snapshot.arena);
  stateSchema.parse(snapshot.state);
  checkMoment(snapshot);
  expect(hashWorld(restoreWorld(content, snapshot))).toBe(hashWorld(world));
});
