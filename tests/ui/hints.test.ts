import { expect, test } from 'vitest';
import { HINT_MOMENTS } from '../../src/content/schemas/config/announcer';
import { MOVE_STEPS } from '../../src/sim/command';
import { spawnReward } from '../../src/sim/rules/rewards';
import { put, QUIET, stage } from '../support/stage';
import { watch } from './rig';

const { hints, hintSeconds } = QUIET.config.announcer;
const allBut = (moment) => new Set<string>(HINT_MOMENTS.filter((other) => other !== moment));
const beside = (reward) => (rig) => spawnReward(rig.world, reward, { x: 0, y: 0, z: 1.8 }, 0);

const CAUSES = {
  door: (rig) => ['defeat-headliner', 'encore'].forEach((name) => rig.cheat(name)),
  headliner: (rig) => rig.cheat('headliner'),
  marks: (rig) => put(rig.world, 'heckler', 0, 9, { health: 1e6 }),
  hold: beside('ticket-stack'),
  price: beside('locked-chest'),
  treats: (rig) => rig.cheat('damage', 60),
  weapons: (rig) => put(rig.world, 'spectator', 0, 10, { speed: 0 }),
  gems: (rig) => put(rig.world, 'spectator', 0, 10, { speed: 0 }),
};

test.each(Object.keys(CAUSES))('the %s hint waits for its moment', (moment) => {
  const rig = watch(stage({ weapons: ['juggling-ball'], isInvulnerable: true }), allBut(moment));
  const shown = new Set();
  rig.store.subscribe(({ hint }) => hint && shown.add(hint.id));
  rig.play(3);
  expect([...shown]).toEqual([]);
  CAUSES[moment](rig);
  rig.play(4, { choice: 0 });
  expect([...shown]).toEqual([moment]);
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
