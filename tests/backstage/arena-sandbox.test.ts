import { expect, test } from 'vitest';
import { surround } from '../../src/app/scenarios/scenario-setup';
import { inspectGround } from '../../src/backstage/arena/arena-info';
import { ContactLog } from '../../src/backstage/arena/contacts';
import { listEnemyFacts } from '../../src/backstage/arena/enemy-facts';
import { GAIT_LEGEND } from '../../src/backstage/arena/legend';
import { pickAt } from '../../src/backstage/arena/picking';
import { withoutSpawns } from '../../src/backstage/arena/sandbox';
import { createFlatArena } from '../../src/sim/arena/arena';
import { crouch } from '../../src/sim/crowd/surges';
import { raiseTowerNear } from '../../src/sim/crowd/towers';
import { Gait } from '../../src/sim/ecs/components';
import { hashWorld } from '../../src/sim/snapshot';
import { perform, throng, withWall } from '../crowd/support';
import { SHIPPED } from '../support/content';
import { playSeconds, playWhile, put, raise, stage, typesOf } from '../support/stage';

function atWall(id) {
  const world = perform(withWall(3), 20, 0);
  const contacts = new ContactLog(world);
  const enemy = put(world, id, 7, 0);
  playWhile(world, () => !contacts.latestOf(enemy));
  return { world, enemy, read: () => Object.fromEntries(listEnemyFacts(world, enemy, contacts.latestOf(enemy))) };
}

test('a spectator at a wall shows the working of its climb, and keeps it once on top', () => {
  const { world, read } = atWall('spectator');
  playSeconds(world, 0.3);
  expect(read()).toMatchObject({
    Gait: expect.stringContaining('Climbing'),
    'Contact point': 'x 10.00, z 0.00, on a wall, now',
    'Sampled at': 'x 10.05, z 0.00',
    'Height found': '3.00 u',
    Decision: 'Climb',
    Support: expect.stringContaining('clings to the wall'),
  });
  playSeconds(world, 4);
  expect(read()).toMatchObject({ 'Last decision': 'Climb', Support: 'It rests on the platform, at 3.00 u.' });
});

test('one that cannot climb says so, and samples nothing', () => {
  expect(atWall('aisle-blocker').read()).toMatchObject({
    'Sampled at': 'Nowhere',
    Why: expect.stringContaining('never climbs'),
  });
});

test('a specialist shows the state of its brain', () => {
  const world = perform();
  const enemy = put(world, 'heckler', 0, 8);
  const brain = () => Object.fromEntries(listEnemyFacts(world, enemy, undefined)).Brain;
  playWhile(world, () => !brain().includes('windup'));
  expect(brain()).toMatch(/^Attack, .* It sees the Performer/);
});

test('nobody comes to the sandbox unbidden, and those released build and surge only when told to', () => {
  const world = stage({ content: withoutSpawns(SHIPPED), isInvulnerable: true });
  const [player] = world.players;
  const doings = () =>
    new Set(world.members.Enemy.map((enemy) => Object.fromEntries(listEnemyFacts(world, enemy, undefined)).Brain));
  playSeconds(world, 1);
  expect(world.members.Enemy).toHaveLength(0);

  const { distance } = SHIPPED.config.crowd.surge;
  const release = () => surround(world, 300, distance - 3, distance + 3);
  release();
  expect(typesOf(playSeconds(world, 13)).filter((type) => /surge|tower/.test(type))).toEqual([]);
  expect([...doings()].sort((a, b) => a.length - b.length)).toEqual([
    'None: it heads for the Performer.',
    'None: it heads for the Performer, round the side.',
    'None: it heads for the Performer, cutting the corner.',
  ]);

  release();
  playSeconds(world, 1);
  crouch(world, player);
  raiseTowerNear(world, player);
  expect([...doings()]).toEqual(
    expect.arrayContaining(['None: it crouches for a surge.', expect.stringContaining('builds the tower at')]),
  );
  playWhile(world, () => world.state.act.surge !== null);
  expect(doings()).toContain('None: it charges in a surge.');
});

test('listening changes nothing in the run', () => {
  const hashes = [true, false].map((listens) => {
    const world = perform(withWall(3), 20, 0);
    if (listens) new ContactLog(world);
    throng(world, [4, -3, 8, 3]);
    playSeconds(world, 2);
    return hashWorld(world);
  });
  expect(hashes[0]).toBe(hashes[1]);
});

test('a platform with no ramp is cut off, and a ramp is graded against the limit', () => {
  const arena = raise(raise(createFlatArena(60), [10, 10, 14, 14], 3), [-20, 0, -16, 2], 0, 1 / 4);
  const { reach, slopes, ramps } = inspectGround(perform(arena).walkGraph, 20);
  expect(reach['cut-off'].map((corners) => corners[0].y)).toEqual([3, 3, 3, 3]);
  expect([slopes.gentle.length, slopes.steep.length]).toEqual([0, 2]);
  expect(ramps[0].degrees).toBeCloseTo(14.04);
  expect(ramps[0].uphill.x).toBeGreaterThan(ramps[0].at.x);
});

test('a click finds the enemy under it, and a rejection only while those are shown', () => {
  const world = perform();
  const [, far] = [put(world, 'spectator', 5, 0), put(world, 'spectator', 6.5, 0)];
  const info = { arena: world.terrain.arena, footprints: [], rejections: [{ x: 20, z: 0 }] };
  const pick = (x, ...overlays) =>
    pickAt(
      { info, overlays: new Set(overlays), live: { world } },
      (at) => ({ x: at.x * 10, y: at.z * 10, scale: 10 }),
      x,
      0,
    );
  expect(pick(62)).toMatchObject({ type: 'enemy', entity: far });
  expect([pick(200), pick(200, 'rejections')]).toEqual([undefined, { type: 'rejection', index: 0 }]);
});

test('a carried body says so, and the plan has a colour for every gait', () => {
  const world = stage({ isInvulnerable: true });
  put(world, SHIPPED.headliners.list.find(({ brain }) => brain.carries).id, 0, 20);
  playSeconds(world, 0.5);
  const [body] = world.state.act.loads[0].bodies;
  expect(Object.fromEntries(listEnemyFacts(world, body, undefined))).toMatchObject({
    Gait: 'Carried',
    Support: expect.stringContaining('holds it up'),
    Brain: 'None: it goes where it is carried.',
  });
  expect(Object.keys(GAIT_LEGEND)).toEqual(Object.keys(Gait));
});
