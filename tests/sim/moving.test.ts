import { describe, expect, test } from 'vitest';
import { createFlatArena } from '../../src/sim/arena/arena';
import { createCommand, setMove } from '../../src/sim/command';
import { fieldsOf, ring } from '../support/rulebook';
import { only, play, playSeconds, playWhile, raise, teleport } from '../support/stage';

const EAST = { moveX: 127 };
const JUMP = { jumpPressed: true, jumpHeld: true };
const speedOf = ({ players: [{ motor }] }) => Math.hypot(motor.velocityX, motor.velocityZ);
const withBlock = (height, slope = 0) => raise(createFlatArena(60), [4, -10, 30, 10], height, slope);

function ticksUntil(world, isDone, command = {}) {
  const { tick } = world.state;
  playWhile(world, () => !isDone(world.players[0].motor), command);
  return world.state.tick - tick;
}

function peakOf(world, command) {
  let peak = 0;
  playSeconds(world, 2, command, () => (peak = Math.max(peak, world.players[0].motor.y)));
  return peak;
}

describe('running', () => {
  test('gains 38 u/s each second up to 9, and stops as fast', () => {
    const world = ring();
    playSeconds(world, 0.1, EAST);
    expect(speedOf(world)).toBeCloseTo(3.8);
    playSeconds(world, 0.4, EAST);
    const from = world.players[0].motor.x;
    playSeconds(world, 2, EAST);
    expect(world.players[0].motor.x - from).toBeCloseTo(18);
    playSeconds(world, 0.1);
    expect(speedOf(world)).toBeCloseTo(9 - 3.8);
    playSeconds(world, 0.15);
    expect(speedOf(world)).toBe(0);
  });

  test('gains 18 in the air', () => {
    const world = ring();
    play(world, 1, JUMP);
    playSeconds(world, 0.2, EAST);
    expect(speedOf(world)).toBeCloseTo(3.6);
  });

  test.each([
    [1, 1, 9],
    [0.5, 0, 4.5],
    [-0.3, 0.4, 4.5],
    [0.95, 0.1, 8.6],
    [40, -30, 9],
  ])('a stick at (%d, %d) runs that way at %d', (x, z, speed) => {
    const world = ring();
    const command = createCommand();
    setMove(command, x, z);
    playSeconds(world, 1, command);
    const { motor } = world.players[0];
    expect(speedOf(world)).toBeCloseTo(speed, 1);
    expect(Math.atan2(motor.x, motor.z)).toBeCloseTo(Math.atan2(x, z), 2);
    expect(motor.heading).toBeCloseTo(Math.atan2(x, z), 2);
  });

  test.each([
    [0.45, true],
    [0.5, false],
  ])('a lip of %d is walked over: %s', (height, isPassed) => {
    const world = ring({ arena: withBlock(height) });
    playSeconds(world, 2, EAST);
    expect(world.players[0].motor.x > 4).toBe(isPassed);
  });

  test.each([
    [44, true],
    [47, false],
  ])('a slope of %d degrees is walked up: %s', (degrees, isPassed) => {
    const world = ring({ arena: withBlock(0, Math.tan((degrees * Math.PI) / 180)) });
    playSeconds(world, 2, EAST);
    expect(world.players[0].motor.y > 1).toBe(isPassed);
  });

  test('down a ramp the feet stay on the ground', () => {
    const world = ring({ arena: withBlock(0, 0.4) });
    teleport(world, 25, 0);
    expect(only(playSeconds(world, 3, { moveX: -127 }), 'player-landed')).toEqual([]);
    expect(world.players[0].motor.y).toBe(0);
  });

  test('no speed passes a wall or the barrier', () => {
    const world = ring({ arena: raise(createFlatArena(60), [10, -10, 12, 10], 3), stats: { speed: 1000 } });
    playSeconds(world, 1, EAST);
    expect(world.players[0].motor.x).toBeCloseTo(9.6);
    playSeconds(world, 2, { moveX: -127, ...JUMP });
    expect(world.players[0].motor.x).toBeCloseTo(-59.6);
  });
});

describe('jumping', () => {
  test('held, it rises 2.4 u under gravity 30 and falls under 1.55 times that', () => {
    const world = ring();
    play(world, 1, JUMP);
    const rising = 1 + ticksUntil(world, (motor) => motor.velocityY < 1e-6, { jumpHeld: true });
    expect(world.players[0].motor.y).toBeCloseTo(2.4);
    expect(rising).toBe(24);
    expect(ticksUntil(world, (motor) => motor.isGrounded)).toBe(Math.ceil(60 * Math.sqrt((2 * 2.4) / (30 * 1.55))));
  });

  test('tapped, it rises under 2.1 times the gravity', () => {
    const world = ring();
    play(world, 1, { jumpPressed: true });
    expect(peakOf(world, {})).toBeCloseTo(2.4 / 2.1, 1);
  });

  test('keeping the button down does not jump again', () => {
    const world = ring();
    play(world, 1, JUMP);
    const events = playSeconds(world, 3, { jumpHeld: true });
    expect(only(events, 'player-jumped')).toEqual([]);
    expect(fieldsOf(events, 'player-landed', 'fallSpeed')).toHaveLength(1);
  });

  test.each([
    [0, 0],
    [1, 3],
  ])('with %d extra jumps, a ledge of 3 u ends at height %d', (extraJumps, height) => {
    const world = ring({ arena: withBlock(3), stats: { extraJumps } });
    playSeconds(world, 1, EAST);
    for (let press = 0; press < 2; press++) {
      play(world, 1, { ...EAST, ...JUMP });
      play(world, 22, { ...EAST, jumpHeld: true });
    }
    playSeconds(world, 1, EAST);
    expect(world.players[0].motor.y).toBe(height);
  });

  test.each([0, 1, 2])('%d extra jumps give that many in the air, and landing gives them back', (extraJumps) => {
    const world = ring({ stats: { extraJumps } });
    for (let flight = 0; flight < 2; flight++) {
      const jumps = only(play(world, 6, JUMP), 'player-jumped');
      expect(jumps.map(({ isInMidAir }) => isInMidAir)).toEqual([
        false,
        ...Array.from({ length: extraJumps }, () => true),
      ]);
      playSeconds(world, 2);
    }
  });

  test.each([
    [6, 1],
    [7, 0],
  ])('coyote time: a press %d ticks after the ledge gives %d jumps', (ticks, jumps) => {
    const world = ring({ arena: withBlock(9) });
    teleport(world, 28, 0);
    ticksUntil(world, (motor) => !motor.isGrounded, EAST);
    play(world, ticks - 1, EAST);
    expect(only(play(world, 3, JUMP), 'player-jumped')).toHaveLength(jumps);
  });

  test.each([
    [9, 1],
    [10, 0],
  ])('jump buffer: a press %d ticks early gives %d jumps', (ticks, jumps) => {
    const dropped = () => {
      const world = ring();
      Object.assign(world.players[0].motor, { y: 9, isGrounded: false });
      return world;
    };
    const fallTicks = ticksUntil(dropped(), (motor) => motor.isGrounded);
    const world = dropped();
    play(world, fallTicks - ticks);
    play(world, 1, { jumpPressed: true });
    expect(only(playSeconds(world, 3), 'player-jumped')).toHaveLength(jumps);
  });
});
