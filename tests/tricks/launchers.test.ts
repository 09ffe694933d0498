import { describe, expect, test } from 'vitest';
import { createRandom, nextBetween } from '../../src/core/random';
import { cellAt, createFlatArena } from '../../src/sim/arena/arena';
import { generateArena } from '../../src/sim/arena/generate';
import { createCommand, MOVE_STEPS, setAim } from '../../src/sim/command';
import { hashWorld, restoreWorld, takeSnapshot } from '../../src/sim/snapshot';
import { NO_LAUNCHER } from '../../src/sim/state/tricks';
import { ACTS } from '../support/arenas';
import { dummy, only, play, playSeconds, playWhile, QUIET, raise, stage, teleport } from '../support/stage';
import { throughJson } from '../support/through-json';
import { EAST, stageLauncher, TRICKS } from './support';

const CANNON = QUIET.launchers.get('human-cannon').launch;
const TRAMPOLINE = QUIET.launchers.get('trampoline').launch;
const isRiding = (world) => world.players[0].tricks.ride.cannon !== NO_LAUNCHER;

function climbIn() {
  const world = stageLauncher('human-cannon');
  playWhile(world, () => !isRiding(world), EAST);
  return world;
}

describe('a trampoline', () => {
  test('throws the Performer up three tiers', () => {
    const world = stageLauncher('trampoline', raise(createFlatArena(60), [8, -10, 30, 10], 9));
    playSeconds(world, 2, { ...EAST, jumpHeld: true });
    expect(world.players[0].motor).toMatchObject({ y: 9, isGrounded: true });
  });

  test('is spent after its throws in a row, and a jump gets it going again', () => {
    const world = stageLauncher('trampoline');
    teleport(world, 3, 0);
    expect(only(playSeconds(world, 8, { jumpHeld: true }), 'player-launched')).toHaveLength(TRAMPOLINE.throws);
    play(world, 1, { jumpPressed: true });
    expect(only(playSeconds(world, 1), 'player-launched')).toHaveLength(1);
  });
});

describe('a human cannon', () => {
  test('fires the way that the camera looks, lands where it showed, and clears the crowd there', () => {
    const world = climbIn();
    playSeconds(world, 0.5);
    const shown = { ...world.players[0].tricks.ride.arc.to };
    expect(shown.z).toBeGreaterThan(CANNON.shortestRange);
    const victim = dummy(world, shown.x + 1, shown.z);
    const events = playWhile(world, () => isRiding(world), { jumpPressed: true });
    expect(world.players[0].motor).toMatchObject(shown);
    expect(world.components.Enemy.health[victim]).toBeLessThan(1e6);
    expect(only(events, 'player-hurt')).toEqual([]);
  });

  test('takes its range from the stick', () => {
    const rangeAfter = (moveZ) => {
      const world = climbIn();
      playSeconds(world, 0.7, { moveZ });
      return world.players[0].tricks.ride.arc.to.z;
    };
    expect(rangeAfter(MOVE_STEPS)).toBeGreaterThan(rangeAfter(-MOVE_STEPS) + 15);
  });

  test('fires by itself, and takes nobody until it has reloaded', () => {
    const world = climbIn();
    playWhile(world, () => isRiding(world));
    teleport(world, 3, 0);
    playSeconds(world, CANNON.reloadSeconds - 4);
    expect(world.players[0].tally.tricks.cannonShots).toBe(1);
    expect(only(playSeconds(world, 4), 'cannon-loaded')).toHaveLength(1);
  });

  test('flies on alike from a snapshot taken in the air', () => {
    const world = climbIn();
    playSeconds(world, CANNON.fuseSeconds + 0.3);
    const copy = restoreWorld(QUIET, throughJson(takeSnapshot(world)));
    for (const each of [world, copy]) playSeconds(each, 2);
    expect(hashWorld(copy)).toBe(hashWorld(world));
  });
});

describe.each(ACTS)('in $id', ({ index, act }) => {
  const arena = generateArena(QUIET, 'launchers', index);

  test('every launcher that is asked for is placed', () => {
    for (const { launcher, count } of act.launchers) {
      expect(arena.launcherSpots.filter((spot) => spot.launcher === launcher).length).toBeGreaterThanOrEqual(count);
    }
  });

  test('a shot any way and any length passes through nothing, and lands on ground with a way back', () => {
    const world = stage({ arena: { ...arena, rewardSpots: [], posts: [] }, isInvulnerable: true });
    const { motor } = world.players[0];
    const { ride } = world.players[0].tricks;
    const random = createRandom('shots');
    const cannons = arena.launcherSpots.filter(({ launcher }) => launcher === 'human-cannon');
    for (let shot = 0; shot < 30; shot++) {
      const { x, z } = cannons[shot % cannons.length];
      const command = createCommand();
      setAim(command, nextBetween(random, -Math.PI, Math.PI));
      for (const launcher of world.state.act.launchers) ride.lastShotTick = launcher.threwTick = -1e5;
      teleport(world, x, z);
      play(world, 1, command);
      ride.range = nextBetween(random, CANNON.shortestRange, CANNON.longestRange);
      play(world, 30, command);
      const heights = [];
      playWhile(
        world,
        () => isRiding(world),
        { ...command, jumpPressed: true },
        () => heights.push([motor.y, world.terrain.heightAt(motor.x, motor.z)]),
      );
      expect(heights.length).toBeGreaterThan(30);
      expect(heights.filter(([y, ground]) => y < ground - 0.01 || y > TRICKS.ceilingHeight)).toEqual([]);
      expect(Math.hypot(motor.x, motor.z)).toBeLessThan(arena.radius);
      expect(world.walkGraph.isConnected[cellAt(arena, motor.x, motor.z)]).toBe(1);
    }
  });
});
