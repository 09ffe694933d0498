import { expect, test } from 'vitest';
import { createFlatArena } from '../../src/sim/arena/arena';
import { hashWorld, restoreWorld, takeSnapshot } from '../../src/sim/snapshot';
import { fieldsOf, putReward, ring, RULEBOOK } from '../support/rulebook';
import { cheat, play, playWhile, put, QUIET, stage } from '../support/stage';
import { throughJson } from '../support/through-json';
import { watch } from '../ui/rig';

const { weapons, showstoppers, talents } = RULEBOOK;
const [first, second] = showstoppers.list;

function holding(...gifts) {
  const world = ring();
  for (const [id, level] of gifts) cheat(world, id, level);
  return world;
}

function openChest(world, side = 1) {
  const chest = putReward(world, 'open-chest', 1, side);
  play(world, 1, { choice: 0 });
  play(world, 1);
  const events = playWhile(world, () => world.components.Interactable.spentTick[chest] < 0, { interactHeld: true });
  return fieldsOf(events, 'showstopper', 'showstopper');
}

test('every weapon has one Showstopper, whose partner any Performer can take and no other shares', () => {
  expect(showstoppers.list.map(({ weapon }) => weapon).toSorted()).toEqual(weapons.list.map(({ id }) => id));
  expect(showstoppers.list.filter(({ talent }) => talents.get(talent).performer)).toEqual([]);
  expect(new Set(showstoppers.list.map(({ talent }) => talent)).size).toBe(weapons.list.length);
});

test('no two of them share an icon, a look or a set of sounds', () => {
  const arms = [...weapons.list, ...showstoppers.list];
  const kindsOf = (read) => new Set(arms.map(read)).size;
  expect([
    kindsOf(({ icon }) => icon),
    kindsOf(({ look }) => look),
    kindsOf(({ fireSound, hitSound, blastSound }) => [fireSound, hitSound, blastSound].join()),
  ]).toEqual([arms.length, arms.length, arms.length]);
});

test('it takes the top level, the partner and a chest, and happens once', () => {
  expect(openChest(holding([first.weapon, 7], [first.talent, 1]))).toEqual([]);
  expect(openChest(holding([first.weapon, 8], [second.talent, 1]))).toEqual([]);
  const world = holding([first.weapon, 8], [first.talent, 1]);
  expect(world.players[0].stats.weapons[0].weapon.id).toBe(first.weapon);
  expect(openChest(world)).toEqual([first.id]);
  expect(world.players[0].stats.weapons[0]).toMatchObject({ weapon: first, level: 8 });
  expect(world.players[0].build.items).toHaveLength(1);
  expect(openChest(world, -1)).toEqual([]);
});

test('a chest turns one weapon, and the next turns the other', () => {
  const world = holding([first.weapon, 8], [first.talent, 1], [second.weapon, 8], [second.talent, 1]);
  expect([openChest(world), openChest(world, -1)]).toEqual([[first.id], [second.id]]);
});

test('the HUD says when one is due, and the reveal announces it that once', () => {
  const world = holding([first.weapon, 8], [first.talent, 1]);
  const rig = watch(world);
  const shown = () => {
    rig.wait();
    return [rig.shown.loadout.weapons[0].showstopper, rig.shown.showstopper?.name];
  };
  expect(shown()).toEqual(['due', undefined]);
  openChest(world);
  expect(shown()).toEqual(['turned', first.name]);
  openChest(world, -1);
  expect(shown()).toEqual(['turned', undefined]);
});

test.each(QUIET.showstoppers.list)('$id is more than new numbers, and plays on exactly from a save', (showstopper) => {
  const weapon = QUIET.weapons.get(showstopper.weapon);
  const partsOf = ({ targeting, effects, escort }) => [targeting.rule, effects.map(({ type }) => type), escort];
  expect(partsOf(showstopper)).not.toEqual(partsOf(weapon));
  expect(showstopper.supports).toEqual(expect.arrayContaining(weapon.supports));

  const world = stage({ isInvulnerable: true, arena: createFlatArena(30) });
  for (let i = 0; i < 40; i++) put(world, 'spectator', 7 * Math.sin(i), 7 * Math.cos(i), { health: 1e5 });
  cheat(world, showstopper.id);
  play(world, 70, { moveX: 60 });
  const restored = restoreWorld(QUIET, throughJson(takeSnapshot(world)));
  for (const each of [world, restored]) play(each, 110, { moveZ: 60 });
  expect(hashWorld(restored)).toBe(hashWorld(world));
  expect(Object.keys(world.players[0].tally.damageByWeapon)).toEqual([weapon.id]);
});
