// The Performers whose rule changes how they are played, each in the real simulation with the shipped passive.
import { describe, expect, test } from 'vitest';
import { createFlatArena } from '../../src/sim/arena/arena';
import { isOnHeads } from '../../src/sim/motor/motor';
import { hashWorld, restoreWorld, takeSnapshot } from '../../src/sim/snapshot';
import { ring } from '../support/rulebook';
import { dummy, only, play, playSeconds, playWhile, put, teleport } from '../support/stage';
import { throughJson } from '../support/through-json';

const as = (performer, weapons = []) => ring({ performer, weapons, arena: createFlatArena(40) });
const RUN = { moveZ: 127 };

/** Five abreast, from z = 3 on. */
function carpet(world, rows) {
  for (let i = 0; i < 5 * rows; i++) dummy(world, ((i % 5) - 2) * 0.95, 3 + Math.floor(i / 5) * 0.95);
  return world;
}

describe('the Monkey', () => {
  test('runs over a crowd at full speed and untouched, where anybody else is hurt, and steps down beyond it', () => {
    const [monkey, juggler] = ['monkey', 'juggler'].map((performer) => carpet(as(performer), 12));
    for (const world of [monkey, juggler]) playSeconds(world, 1.2, RUN);
    const [{ motor, tally, build }] = monkey.players;
    expect([isOnHeads(motor), tally.damageTaken, build.boons.map(({ id }) => id)]).toEqual([true, 0, ['top-banana']]);
    expect(motor.y).toBeCloseTo(0.85, 0.5);
    expect(motor.z).toBeGreaterThan(9.5);
    expect(juggler.players[0].tally.damageTaken).toBeGreaterThan(0);
    playSeconds(monkey, 1.5, RUN);
    expect([motor.y, monkey.players[0].build.boons]).toEqual([0, []]);
  });

  test('is pinched and then pulled down if he stands still up there', () => {
    const world = carpet(as('monkey'), 8);
    const [{ motor, tally }] = world.players;
    playSeconds(world, 0.6, RUN);
    playSeconds(world, 2);
    expect([isOnHeads(motor), tally.damageTaken]).toEqual([true, 0]);
    playWhile(world, () => motor.y > 0);
    expect(tally.damageTaken).toBeGreaterThan(0);
  });

  test('is still touched by anybody with a brain', () => {
    const world = carpet(as('monkey'), 8);
    playSeconds(world, 0.6, RUN);
    playSeconds(world, 0.4);
    const [{ motor, tally }] = world.players;
    put(world, 'heckler', motor.x, motor.z + 0.5, { speed: 0 });
    play(world, 2);
    expect(tally.lastHurtBy).toEqual({ enemy: 'heckler', attack: null });
  });

  test('goes on exactly from a save made on the heads', () => {
    const world = carpet(as('monkey'), 8);
    playSeconds(world, 0.6, RUN);
    const restored = restoreWorld(world.content, throughJson(takeSnapshot(world)));
    for (const each of [world, restored]) playSeconds(each, 0.5, RUN);
    expect(hashWorld(restored)).toBe(hashWorld(world));
  });
});

test("Pierrot's run bottles up volleys, and a stop fires one for each", () => {
  const world = as('pierrot', ['cannon']);
  const [player] = world.players;
  player.build.weapons[0].cooldownSeconds = 1e6;
  playSeconds(world, 3.6, RUN);
  const [{ stacks }] = player.build.boons;
  dummy(world, 0, player.motor.z + 7);
  expect(stacks).toBeGreaterThan(1);
  expect(only(playSeconds(world, 1), 'weapon-fired')).toHaveLength(stacks);
  expect(player.build.boons).toEqual([]);
});

test("the Daredevil's slide throws him far, and he lands in a blast; a plain jump makes none", () => {
  const world = as('daredevil');
  const [{ motor, tally }] = world.players;
  expect(
    only([...play(world, 1, { jumpPressed: true }), ...playSeconds(world, 1.2, { jumpHeld: true })], 'weapon-blast'),
  ).toEqual([]);
  teleport(world, 0, -10);
  for (let z = 0; z < 10; z += 2) dummy(world, 2.5, z);
  playSeconds(world, 0.3, RUN);
  play(world, 1, { ...RUN, slideHeld: true });
  const events = playSeconds(world, 1.1, RUN);
  expect(motor.z).toBeGreaterThan(3);
  expect(only(events, 'weapon-blast').map(({ weapon }) => weapon)).toEqual(['crater']);
  expect(tally.damageByWeapon.crater).toBeGreaterThan(0);
});

test('the Chanteuse clears a small crowd with no weapon at all', () => {
  const world = as('chanteuse');
  for (let i = 0; i < 16; i++) put(world, 'spectator', 8 * Math.sin(i), 8 * Math.cos(i));
  playSeconds(world, 8, { choice: 0, verb: 'skip' });
  expect([world.members.Enemy.length, world.state.phase]).toEqual([0, 'playing']);
  expect(world.players[0].tally.kills + world.members.Projectile.length).toBe(16);
  expect(world.players[0].tally.kills).toBeGreaterThan(8);
});
