import { expect, test } from 'vitest';
import { HINT_MOMENTS } from '../../src/content/schemas/config/announcer';
import { createFlatArena } from '../../src/sim/arena/arena';
import { MOVE_STEPS } from '../../src/sim/command';
import { NO_ENTITY } from '../../src/sim/ecs/components';
import { spawnReward } from '../../src/sim/rules/rewards';
import { TOWER_ROWS } from '../../src/sim/state/run';
import { dummy, put, QUIET, stage, teleport } from '../support/stage';
import { carpet, SURF, watch } from './rig';

const { hints, hintSeconds, hintQuietSeconds } = QUIET.config.announcer;
const allBut = (moment) => new Set<string>(HINT_MOMENTS.filter((other) => other !== moment));
const beside = (reward) => (rig) => spawnReward(rig.world, reward, { x: 0, y: 0, z: 1.8 }, 0);

const CAUSES = {
  door: (rig) => ['defeat-headliner', 'encore'].forEach((name) => rig.cheat(name)),
  headliner: (rig) => rig.cheat('headliner'),
  marks: (rig) => put(rig.world, 'heckler', 0, 9, { health: 1e6 }),
  hold: beside('ticket-stack'),
  price: beside('locked-chest'),
  wading: (rig) => put(rig.world, 'spectator', 0, 0.5, { health: 1e6 }),
  light(rig) {
    for (let index = 0; index < 40; index++) dummy(rig.world, 5 * Math.sin(index), 5 * Math.cos(index));
  },
  surf: (rig) => carpet(rig.world),
  'jump-off'(rig) {
    carpet(rig.world);
    rig.play(QUIET.config.tricks.surf.seconds, SURF);
  },
  surge: ({ world: { state } }) => (state.act.surge = { x: 0, z: 13, tick: state.tick, target: 0 }),
  tower: ({ world: { state } }) =>
    (state.act.towers = [{ x: 0, y: 0, z: 8, row: TOWER_ROWS[0], tick: state.tick, prize: NO_ENTITY }]),
  'hanging-prize': beside('hanging-chest'),
  trapeze: (rig) => teleport(rig.world, 25, 0),
  'victory-lap'(rig) {
    rig.cheat('defeat-headliner');
    rig.play(QUIET.config.announcer.bannerSeconds * 2, { choice: 0 });
  },
  treats: (rig) => rig.cheat('damage', 60),
  weapons: (rig) => put(rig.world, 'spectator', 0, 10, { speed: 0 }),
  gems: (rig) => put(rig.world, 'spectator', 0, 10, { speed: 0 }),
};

test.each(Object.keys(CAUSES))('the %s hint waits for its moment', (moment) => {
  const arena = { ...createFlatArena(60), launcherSpots: [{ launcher: 'trapeze', x: 30, y: 0, z: 0, heading: 0 }] };
  const rig = watch(stage({ arena, weapons: ['juggling-ball'], isInvulnerable: true }), allBut(moment));
  const shown = new Set();
  rig.store.subscribe(({ hint }) => hint && shown.add(hint.id));
  rig.play(hintQuietSeconds + 1);
  expect([...shown]).toEqual([]);
  CAUSES[moment](rig);
  rig.play(4, { choice: 0 });
  expect([...shown]).toEqual([moment]);
});

test('nothing but moving is taught during the opening of an Act', () => {
  const rig = watch(stage({ isInvulnerable: true }), new Set(['move']));
  CAUSES.wading(rig);
  rig.play(hintQuietSeconds - 0.1);
  expect(rig.shown.hint).toBeNull();
  rig.play(0.2);
  expect(rig.shown.hint.id).toBe('wading');
});

test('surfing is taught to somebody who only stands near the crowd, and before the prize that needs it', () => {
  const memory = allBut('surf');
  memory.delete('hanging-prize');
  const rig = watch(stage({ isInvulnerable: true }), memory);
  const told = [];
  rig.store.subscribe(({ hint }, before) => hint && hint !== before.hint && told.push(hint.id));
  CAUSES['hanging-prize'](rig);
  CAUSES.light(rig);
  rig.play(30);
  expect(told).toEqual(['surf', 'hanging-prize']);
});

test('a lesson that has nothing to do with the fight waits until the Headliner is beaten', () => {
  const rig = watch(stage({ isInvulnerable: true }), allBut('map'));
  const told = [];
  rig.store.subscribe(({ hint }, before) => hint && hint !== before.hint && told.push(hint.id));
  CAUSES.headliner(rig);
  rig.play(50);
  expect(told).toEqual([]);
  CAUSES['victory-lap'](rig);
  expect(told).toEqual(['map']);
});

test('the prompt of a hanging prize does not teach holding a button', () => {
  const rig = watch(stage(), allBut('hold'));
  beside('hanging-chest')(rig);
  rig.play(hintQuietSeconds + 1);
  expect(rig.shown).toMatchObject({ prompt: { verb: null }, hint: null });
});

test('a newcomer who stands still is told each basic once, and not in the next run', () => {
  const memory = new Set<string>();
  const told = [];
  for (let run = 0; run < 2; run++) {
    const rig = watch(stage(), memory);
    if (rig.shown.hint) told.push(rig.shown.hint.id);
    rig.store.subscribe(({ hint }, before) => hint && hint !== before.hint && told.push(hint.id));
    rig.play(60);
  }
  expect(told).toEqual(['move', 'jump', 'slide', 'map']);
});

test('doing the thing ends its hint early, or spares the player it', () => {
  const rig = watch(stage(), new Set());
  rig.play(hintSeconds / 2, { moveX: MOVE_STEPS, jumpPressed: true, jumpHeld: true });
  expect(rig.shown.hint).toBeNull();
  rig.play(24);
  expect(rig.shown.hint).toBeNull();
});

test('a hint is not used up behind a menu', () => {
  const memory = new Set<string>();
  const rig = watch(stage(), memory);
  for (const screen of ['title', 'paused'] as const) {
    rig.store.setState({ screen });
    rig.wait(hintSeconds * 2);
  }
  expect([...memory]).toEqual([]);
});

test('hints name only controls that exist', () => {
  const named = Object.values(hints).flatMap(({ text }) => [...text.matchAll(/\{(\w+)\}/g)].map((match) => match[1]));
  expect(named).toContain('interact');
  expect(Object.keys(watch().shown.glyphs.labels)).toEqual(expect.arrayContaining(named));
});
