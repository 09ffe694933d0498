import { expect, test } from 'vitest';
import { createFlatArena } from '../../src/sim/arena/arena';
import { createCommand, setMove } from '../../src/sim/command';
import { createMotor } from '../../src/sim/motor/motor';
import { hashWorld, restoreWorld, takeSnapshot } from '../../src/sim/snapshot';
import { NO_LAUNCHER } from '../../src/sim/state/tricks';
import { ACTS, graphFor } from '../support/arenas';
import { ring, TRAPEZE } from '../support/rulebook';
import { only, play, playSeconds, playWhile, raise, stage, teleport } from '../support/stage';
import { throughJson } from '../support/through-json';
import { EAST, speedOf, TRICKS } from './support';

const JUMP = { jumpPressed: true, jumpHeld: true };
const SWING_SECONDS = (((TRAPEZE.releaseDegrees * Math.PI) / 180) * TRAPEZE.ropeLength) / TRAPEZE.speed;
const isHanging = (world) => world.players[0].tricks.ride.trapeze !== NO_LAUNCHER;

const underBar = (arena = createFlatArena(60), x = 0) =>
  ring({ arena: { ...arena, launcherSpots: [{ launcher: 'trapeze', x, y: 0, z: 0, heading: 0 }] } });

/** A running jump at a bar, along a heading. Returns the stick. */
function leapAt(world, bar, heading) {
  const [x, z] = [Math.sin(heading), Math.cos(heading)];
  const motor = createMotor(bar.x - 1.5 * x, bar.y, bar.z - 1.5 * z);
  Object.assign(world.players[0].motor, motor, { velocityX: 9 * x, velocityZ: 9 * z });
  const stick = createCommand();
  setMove(stick, x, z);
  play(world, 1, { ...stick, ...JUMP });
  playWhile(world, () => !isHanging(world), { ...stick, jumpHeld: true });
  return stick;
}

const ORIGIN = { x: 0, y: 0, z: 0 };

test('running under the bar does nothing', () => {
  const world = underBar();
  teleport(world, -5, 0);
  expect(only(playSeconds(world, 1.5, EAST), 'player-launched')).toEqual([]);
});

test.each([0, 2, 4])(
  'it swings the way that the Performer was going (%d), lets go by itself and flings far',
  (heading) => {
    const world = underBar();
    const { motor, tally } = world.players[0];
    const stick = leapAt(world, ORIGIN, heading);
    const { tick } = world.state;
    const events = playWhile(world, () => isHanging(world));
    expect((only(events, 'trapeze-released')[0].tick - tick) / 60).toBeCloseTo(SWING_SECONDS, 1);
    expect(Math.hypot(speedOf(world), motor.velocityY)).toBeCloseTo(TRAPEZE.speed);
    playWhile(world, () => !motor.isGrounded, { ...stick, jumpHeld: true });
    expect(motor.x * Math.sin(heading) + motor.z * Math.cos(heading)).toBeGreaterThan(18);
    expect(Math.abs(motor.x * Math.cos(heading) - motor.z * Math.sin(heading))).toBeLessThan(0.5);
    expect(tally.tricks.trapezeSwings).toBe(1);
  },
);

test('a jump lets go early, but not one that was meant for the catch', () => {
  const world = underBar();
  leapAt(world, ORIGIN, 0);
  const { tick } = world.state;
  playWhile(world, () => isHanging(world), JUMP);
  expect(world.state.tick - tick).toBe(12);
});

test('it takes nobody until it has swung back', () => {
  const world = underBar();
  leapAt(world, ORIGIN, 0);
  const { tick } = world.state;
  playSeconds(world, 2);
  teleport(world, 0, 0);
  playWhile(world, () => !isHanging(world), JUMP);
  expect((world.state.tick - tick) / 60).toBeGreaterThanOrEqual(TRAPEZE.reloadSeconds);
  expect((world.state.tick - tick) / 60).toBeLessThan(TRAPEZE.reloadSeconds + 1);
});

test.each([
  ['a thin wall', raise(createFlatArena(60), [4, -10, 6, 10], 12), 0, 4],
  ['the barrier', createFlatArena(30), 26, 30],
])('%s stops the swing', (_, arena, x, limit) => {
  const world = underBar(arena, x);
  const { motor } = world.players[0];
  leapAt(world, { ...ORIGIN, x }, Math.PI / 2);
  let farthest = 0;
  playSeconds(world, 2, EAST, () => (farthest = Math.max(farthest, motor.x)));
  expect(farthest).toBeLessThan(limit);
  expect(motor).toMatchObject({ y: 0, isGrounded: true });
});

test('it swings on alike from a snapshot', () => {
  const world = underBar();
  leapAt(world, ORIGIN, 1);
  const copy = restoreWorld(world.content, throughJson(takeSnapshot(world)));
  for (const each of [world, copy]) playSeconds(each, 2);
  expect(hashWorld(copy)).toBe(hashWorld(world));
});

test.each(ACTS)('in $id, a running jump catches every trapeze, and no swing passes through anything', ({ index }) => {
  const { arena } = graphFor('1', index);
  const bars = arena.launcherSpots.filter(({ launcher }) => launcher === 'trapeze');
  const world = stage({ arena: { ...arena, launcherSpots: bars, rewardSpots: [], posts: [] } });
  const { motor, tricks } = world.players[0];
  const isAstray = () =>
    motor.y < world.terrain.heightAt(motor.x, motor.z) - 0.01 ||
    motor.y > TRICKS.ceilingHeight ||
    Math.hypot(motor.x, motor.z) > arena.radius;
  const astray = [];
  for (const bar of bars) {
    for (const heading of [0.3, 2.4, 4.5]) {
      for (const launcher of world.state.act.launchers) launcher.threwTick = -1e5;
      tricks.applause = 0;
      const stick = leapAt(world, bar, heading);
      playWhile(
        world,
        () => !motor.isGrounded,
        stick,
        () => isAstray() && astray.push({ ...motor }),
      );
    }
  }
  expect(bars.length).toBeGreaterThan(0);
  expect(astray).toEqual([]);
});
