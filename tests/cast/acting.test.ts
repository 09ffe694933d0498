import { describe, expect, test } from 'vitest';
import { ticksOf } from '../../src/core/time';
import { MOVE_STEPS } from '../../src/sim/command';
import { NO_ENTITY } from '../../src/sim/ecs/components';
import { barPlaceOf, NO_LAUNCHER, swingAngleOf } from '../../src/sim/read';
import { spawnReward } from '../../src/sim/rules/rewards';
import { steer, SteerRank } from '../../src/sim/rules/steering';
import { TOWER_ROWS } from '../../src/sim/state/run';
import { trapezeAngleAfter } from '../../src/view/cast/hangings';
import { cheat, dummy, QUIET, stage } from '../support/stage';
import { EAST, fillWithDummies, stageLauncher } from '../tricks/support';
import { drawn, watch } from './rig';

const { crowd, feel, tricks } = QUIET.config;
const isRed = ({ aWash: [red, green, , share] }) => share > 0.15 && red > 4 * green;

describe('a surf', () => {
  const SURF = { moveZ: MOVE_STEPS, slideHeld: true };
  function startSurf() {
    const world = stage({ isInvulnerable: true });
    fillWithDummies(world, [-6, 4, 6, 30]);
    const watching = watch(world);
    watching.run(12, { moveZ: MOVE_STEPS });
    expect(drawn(feel.surfHands)).toEqual([]);
    watching.run(35, SURF);
    expect(world.players[0].motor.isSurfing).toBe(true);
    return { ...watching, player: world.players[0] };
  }

  test('raises a lane of hands that runs ahead of the surfer, and drops them after', () => {
    const { player, run } = startSurf();
    const ahead = drawn(feel.surfHands).map(({ aPlace }) => aPlace[2] - player.motor.z);
    expect(Math.max(...ahead)).toBeGreaterThan(6);
    expect(Math.min(...ahead)).toBeGreaterThan(-2.5);
    expect(drawn(feel.surfHands).every(({ aPlace }) => Math.abs(aPlace[0]) < 3)).toBe(true);
    run(40);
    expect(drawn(feel.surfHands)).toEqual([]);
  });

  test('turns the nearest hands red as they grip', () => {
    const { player, run } = startSurf();
    expect(drawn(feel.surfHands).filter(isRed)).toEqual([]);
    player.tricks.grip = tricks.surf.pinchGrip;
    run(1, SURF);
    expect(drawn(feel.surfHands).filter(isRed).length).toBeGreaterThan(8);
  });
});

test('those who crouch for a surge turn red, even with flashes off', () => {
  const world = stage();
  const [croucher] = [dummy(world, 0, 6), dummy(world, 3, 6)];
  const { run } = watch(world, { flashes: 0 });
  run(1);
  steer(world, croucher, SteerRank.surge, 0, 0, 60);
  world.state.act.surge = { x: 0, z: 6, tick: world.state.tick, target: 0 };
  run(5);
  expect(drawn('spectator').map(isRed)).toEqual([true, false]);
});

test('a tower reddens and leans at the Performer only as it is about to fall', () => {
  const world = stage();
  const top = dummy(world, 0, 8);
  const { Body, Enemy } = world.components;
  const { run, draw } = watch(world);
  run(1);
  Body.y[top] = Body.previousY[top] = 5;
  Enemy.towerRow[top] = TOWER_ROWS[0];
  const topAfter = (seconds) => {
    const tick = world.state.tick - ticksOf(seconds);
    world.state.act.towers = [{ x: 0, y: 0, z: 8, row: TOWER_ROWS[0], prize: NO_ENTITY, tick }];
    draw();
    return drawn('spectator')[0];
  };
  expect(isRed(topAfter(1))).toBe(false);
  const falling = topAfter(crowd.towers.riseSeconds + crowd.towers.standSeconds - 0.1);
  expect(isRed(falling)).toBe(true);
  expect(falling.aPlace[2]).toBeLessThan(7.2);
});

test('a front line that is hit all at once hardly flashes, and a struck elite keeps its shape and colours', () => {
  const world = stage();
  const bodies = [dummy(world, 0, 9, 'bouncer'), ...Array.from({ length: 20 }, (_, i) => dummy(world, i - 10, 6))];
  const { run, draw } = watch(world);
  run(1);
  const [calm] = drawn('bouncer');
  for (const entity of bodies) world.components.Enemy.lastHitTick[entity] = world.state.tick;
  draw();
  const [struck] = drawn('bouncer');
  expect(struck.aPlace[3] / calm.aPlace[3]).toBeLessThan(1.02);
  expect(struck.aWash[3]).toBeLessThan(0.1);
  for (const entity of bodies) world.events.push({ type: 'enemy-hit', owner: 0, entity });
  draw();
  expect(Math.max(...drawn('spectator').map(({ aWash }) => aWash[3]))).toBeLessThan(0.1);
});

test('the Performer hardly reddens at a touch, and does at a blow', () => {
  const washAfter = (amount) => {
    watch(stage()).run(1, { cheats: [{ name: 'damage', amount }] });
    return drawn('juggler')[0].aWash[3];
  };
  expect(washAfter(2)).toBeLessThan(0.25);
  expect(washAfter(25)).toBeGreaterThan(0.8);
});

describe('a trapeze', () => {
  const { launch, model } = QUIET.launchers.get('trapeze');

  test('is drawn where the rules have its bar, with the Performer under it', () => {
    const world = stageLauncher('trapeze');
    const { run } = watch(world);
    const { ride } = world.players[0].tricks;
    run(1, { ...EAST, jumpPressed: true, jumpHeld: true });
    for (let tick = 0; tick < 60 && ride.ticks < 15; tick++) run(1, { ...EAST, jumpHeld: true });
    expect(ride.trapeze).not.toBe(NO_LAUNCHER);
    const bar = barPlaceOf({ x: 3, y: 0, z: 0 }, launch, Math.PI / 2, swingAngleOf(launch, ride.ticks));
    const [x, y] = drawn(model)[0].aPlace;
    expect(Math.hypot(x - bar.x, y - bar.y)).toBeLessThan(0.35);
    expect(drawn('juggler')[0].aPlace[1]).toBeLessThan(y - 1.5);
  });

  test('swings back and forth with no jump, and is still when it is ready again', () => {
    const angles = Array.from({ length: ticksOf(launch.reloadSeconds) + 1 }, (_, tick) =>
      trapezeAngleAfter(launch, tick / 60),
    );
    expect(Math.min(...angles)).toBeLessThan(-0.3);
    expect(Math.max(...angles.slice(1).map((angle, i) => Math.abs(angle - angles[i])))).toBeLessThan(0.05);
    expect(angles.at(-1)).toBeCloseTo(0);
  });
});

test('a hanging prize has a rope over it, and a beam and a ring on the floor under it', () => {
  const world = stage();
  spawnReward(world, 'hanging-chest', { x: 0, y: 0, z: 12 }, 0);
  watch(world).run(1);
  expect(drawn('hanging ropes')[0].aFrom[1]).toBeGreaterThan(QUIET.rewards.get('hanging-chest').hangHeight);
  expect(drawn('beacons')[0].aBase.slice(0, 3)).toEqual([0, 0, 12]);
  expect(drawn('floor spots').filter(({ aSpot, aStyle }) => aSpot[2] === 12 && aStyle[2] === 1)).toHaveLength(1);
});

test.each(QUIET.items.list.filter(({ worn }) => worn))('$id shows on the Performer who holds it', ({ id, worn }) => {
  const world = stage();
  const { draw } = watch(world);
  draw();
  expect(drawn(worn.model)).toEqual([]);
  cheat(world, id);
  draw();
  expect(drawn(worn.model)[0].aPlace).toEqual(drawn('juggler')[0].aPlace);
});
