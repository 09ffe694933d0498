import { describe, expect, test } from 'vitest';
import { describeLosses, openRun } from '../../src/save/run/open-run';
import { createFlatArena } from '../../src/sim/arena/arena';
import { NO_ENTITY } from '../../src/sim/ecs/components';
import { spawnReward } from '../../src/sim/rules/rewards';
import { hashWorld, takeSnapshot } from '../../src/sim/snapshot';
import { NO_LAUNCHER } from '../../src/sim/state/tricks';
import { contentWith, SHIPPED } from '../support/content';
import { only, play, playWhile, put } from '../support/stage';
import { copyOf, reread, smallFight } from './support';

const textOf = (path, id) => JSON.stringify(copyOf(path, id));
/** These ids sort first, so every index into their catalogs moves. */
const PACK = {
  'enemies/a-mime.json': textOf('enemies/spectator.json', 'a-mime'),
  'weapons/a-wand.json': textOf('weapons/knife-fan.json', 'a-wand'),
  'items/a-charm.json': textOf('items/horseshoe.json', 'a-charm'),
  'performers/a-poet.json': textOf('performers/juggler.json', 'a-poet'),
};
const WITH_PACK = contentWith(PACK);

const kindsOf = ({ members, components, content }) =>
  members.Enemy.map((enemy) => content.bestiary.list[components.Enemy.kind[enemy]].id);

test('new content leaves everybody who they were', () => {
  const { world, record } = smallFight({ cheats: ['headliner'] });
  const opened = openRun(WITH_PACK, reread(record()));
  expect(describeLosses(opened)).toBeUndefined();
  expect(kindsOf(opened.world)).toEqual(kindsOf(world));
  const [now, before] = [opened.world, world].map(takeSnapshot);
  expect([now.state, now.players]).toEqual([before.state, before.players]);
});

test('the arena is the saved one, whatever the generator would make', () => {
  const { world, record } = smallFight();
  expect(openRun(SHIPPED, reread(record())).world.terrain.arena).toEqual(world.terrain.arena);
});

test('rebalanced numbers apply, and health stays within its new limit', () => {
  const { record } = smallFight();
  const frail = contentWith({
    'performers/juggler.json': (juggler) => (juggler.modifiers = [{ stat: 'maxHealth', amount: -60 }]),
  });
  const { world } = openRun(frail, reread(record()));
  expect([world.players[0].health, world.players[0].stats.maxHealth]).toEqual([40, 40]);
});

test('a Headliner whose attacks have changed fights on, as hurt as it was', () => {
  const { world, record } = smallFight({ cheats: ['headliner'] });
  const { headlinerEntity } = world.state.act;
  const { Enemy, Brain } = world.components;
  Enemy.health[headlinerEntity] *= 0.2;
  playWhile(world, () => Brain.phaseIndex[headlinerEntity] === 0 || world.members.Mark.length === 0, { choice: 0 });
  const simpler = contentWith({
    [`headliners/${SHIPPED.bestiary.list[Enemy.kind[headlinerEntity]].id}.json`]: ({ brain }) => {
      brain.phases.length = 1;
      brain.phases[0].attacks.length = 1;
    },
  });
  const opened = openRun(simpler, reread(record()));
  expect(opened.isFromCheckpoint).toBe(false);
  expect(opened.world.components.Enemy.health[headlinerEntity]).toBe(Enemy.health[headlinerEntity]);
  expect(opened.world.members.Mark).toHaveLength(0);
  playWhile(opened.world, () => opened.world.members.Mark.length === 0, { choice: 0 });
});

test('content that is gone is named, and the run goes on without it', () => {
  const { world, record } = smallFight({
    content: WITH_PACK,
    cheats: ['a-wand', 'a-charm', 'red-nose'],
    seed: 'a-charm',
  });
  const others = kindsOf(world);
  put(world, 'a-mime', 9, 9);
  const { Enemy } = world.components;
  Enemy.burnUntilTick[world.members.Enemy[0]] = world.state.tick + 200;
  Enemy.burnBilled[world.members.Enemy[0]] = WITH_PACK.arms.indexOf('a-wand');
  const opened = openRun(SHIPPED, reread(record()));
  expect(opened.isFromCheckpoint).toBe(false);
  expect(describeLosses(opened)).toMatch(/\(a-mime\).*\(a-wand\).*\(a-charm\)/);
  expect(opened.world).toMatchObject({
    state: { setup: { seed: 'a-charm' } },
    players: [{ build: { weapons: [{ id: 'juggling-ball' }], items: ['red-nose'] } }],
  });
  expect(kindsOf(opened.world)).toEqual(others);
  play(opened.world, 300, { choice: 0 });
  const { state, players } = takeSnapshot(opened.world);
  expect(JSON.stringify({ ...state, setup: null, players })).not.toMatch(/a-wand|a-charm|a-mime/);
});

describe('a choice of items', () => {
  function openAtChoice(content, ids, held = []) {
    const { world, record } = smallFight({ content: WITH_PACK, ticks: 1 });
    world.players[0].build.items.push(...held);
    world.players[0].progress.offer = ids.map((id) => ({ type: 'item', id }));
    world.state.phase = 'reward';
    return openRun(content, reread(record()));
  }

  test('names an item that is gone, and offers the rest', () => {
    const opened = openAtChoice(SHIPPED, ['a-charm', 'red-nose']);
    expect(describeLosses(opened)).toContain('(a-charm)');
    play(opened.world, 1, { choice: 0 });
    expect(opened.world.players[0].build.items).toEqual(['red-nose']);
  });

  test('gives way to play when all are gone', () => {
    expect(openAtChoice(SHIPPED, ['a-charm']).world.state.phase).toBe('playing');
  });

  test('loses no card and no copy to a lower stack limit', () => {
    const limited = contentWith({ 'items/red-nose.json': (item) => (item.maxCopies = 1) });
    const { world } = openAtChoice(limited, ['red-nose', 'horseshoe'], ['red-nose', 'red-nose']);
    play(world, 1, { choice: 0 });
    expect(world.players[0].build.items).toEqual(Array(3).fill('red-nose'));
  });
});

describe('a Performer on a trapeze', () => {
  const arena = createFlatArena(26);
  const spot = { y: 0, z: 0, heading: 0 };
  arena.launcherSpots.push({ ...spot, x: 12, launcher: 'trampoline' }, { ...spot, x: 0, launcher: 'trapeze' });
  const { world, record } = smallFight({ arena, ticks: 1 });
  const rideOf = ({ players }) => players[0].tricks.ride;
  playWhile(world, () => rideOf(world).trapeze === NO_LAUNCHER, { jumpPressed: true, jumpHeld: true });
  const saved = reread(record());

  test('swings on when another launcher is gone', () => {
    const opened = openRun(contentWith({ 'launchers/trampoline.json': null }), saved);
    expect([rideOf(world).trapeze, rideOf(opened.world).trapeze]).toEqual([1, 0]);
    expect(only(play(opened.world, 90, { choice: 0 }), 'trapeze-released')).toHaveLength(1);
  });

  test.each([
    ['is gone', null],
    ['is no trapeze now', textOf('launchers/human-cannon.json', 'trapeze')],
  ])('lets go when it %s', (_, edit) => {
    const opened = openRun(contentWith({ 'launchers/trapeze.json': edit }), saved);
    expect([opened.isFromCheckpoint, rideOf(opened.world).trapeze]).toEqual([false, NO_LAUNCHER]);
  });
});

describe('a tower under a hanging prize', () => {
  const { world, record } = smallFight({ ticks: 1 });
  const prize = spawnReward(world, 'hanging-purse', { x: 0, y: 0, z: 5 }, 0);
  playWhile(world, () => !world.state.act.towers.some((tower) => tower.prize === prize), { choice: 0 });
  const saved = reread(record());

  test('is a plain tower when the prize is gone', () => {
    const opened = openRun(contentWith({ 'rewards/hanging-purse.json': null }), saved);
    expect(describeLosses(opened)).toContain('(hanging-purse)');
    expect(opened.world.state.act.towers).toEqual(
      world.state.act.towers.map((tower) => ({ ...tower, prize: NO_ENTITY })),
    );
  });

  test.each([5, 0])('finds the prize at today’s height of %d', (hangHeight) => {
    const lower = contentWith({ 'rewards/hanging-purse.json': (purse) => (purse.hangHeight = hangHeight) });
    expect(openRun(lower, saved).world.components.Body.y[prize]).toBe(hangHeight);
  });
});

test.each([{ performer: 'a-poet' }, { partners: ['a-poet'] }])(
  'a run whose Performer is gone is refused, and opens again when they are back: %j',
  (setup) => {
    const { world, record } = smallFight({ content: WITH_PACK, ...setup });
    const saved = reread(record());
    expect(() => openRun(SHIPPED, saved)).toThrow(/This run needs the Performer .* \(a-poet\)/);
    expect(hashWorld(openRun(WITH_PACK, saved).world)).toBe(hashWorld(world));
  },
);

test('a component’s field that is newer than the save takes its default', () => {
  const saved = smallFight().record();
  delete saved.snapshot.entities.components.Enemy.fields.lastHitTick;
  const { world, isFromCheckpoint } = openRun(SHIPPED, reread(saved));
  expect(isFromCheckpoint).toBe(false);
  expect(world.components.Enemy.lastHitTick[world.members.Enemy[0]]).toBe(-1000);
});
