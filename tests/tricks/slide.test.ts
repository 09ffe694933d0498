import { expect, test } from 'vitest';
import { createFlatArena } from '../../src/sim/arena/arena';
import { Gait } from '../../src/sim/ecs/components';
import { dummy, only, play, playSeconds, playWhile, raise, stage, teleport } from '../support/stage';
import { EAST, MOVEMENT, speedOf } from './support';

const SLIDE = { ...EAST, slideHeld: true };
const KICK_SPEED = MOVEMENT.speed * MOVEMENT.slide.kickMultiplier;

function slideOn(slope) {
  const world = stage({ arena: raise(createFlatArena(60), [-20, -10, 20, 10], 16, slope) });
  teleport(world, -15, 0);
  playSeconds(world, 0.5, SLIDE);
  return speedOf(world);
}

test('a slide kicks off faster than a run, wears off on the flat, and one press is one slide', () => {
  const world = stage();
  teleport(world, -40, 0);
  const events = play(world, 1, SLIDE);
  expect(speedOf(world)).toBeCloseTo(KICK_SPEED, 0);
  events.push(...playSeconds(world, 4, SLIDE));
  expect(only(events, 'player-slid')).toHaveLength(1);
  expect(speedOf(world)).toBeCloseTo(MOVEMENT.speed);
});

test('it gains speed downhill and loses it sooner uphill', () => {
  expect(slideOn(-0.375)).toBeGreaterThan(KICK_SPEED + 5);
  expect(slideOn(0.375)).toBeLessThan(slideOn(0) - 2);
});

test('a jump keeps its speed, unless the stick is pulled back', () => {
  const landingSpeed = (stick) => {
    const world = stage();
    play(world, 2, SLIDE);
    play(world, 1, { ...EAST, jumpPressed: true, jumpHeld: true });
    playWhile(world, () => !world.players[0].motor.isGrounded, { ...stick, jumpHeld: true });
    return speedOf(world);
  };
  expect(landingSpeed(EAST)).toBeGreaterThan(KICK_SPEED - 2.5);
  expect(landingSpeed({ moveX: -EAST.moveX })).toBeLessThan(4);
});

test('mashing the button gives no more kicks than the rest allows', () => {
  const world = stage();
  teleport(world, -50, 0);
  for (let tick = 0; tick < 240; tick++) {
    play(world, 1, { ...EAST, slideHeld: tick % 2 === 0 });
    expect(speedOf(world)).toBeLessThanOrEqual(KICK_SPEED);
  }
  expect(world.players[0].tally.tricks.slides).toBeLessThanOrEqual(Math.ceil(4 / MOVEMENT.slide.kickRestSeconds));
});

test('no speed passes a wall', () => {
  const world = stage({ arena: raise(createFlatArena(60), [4, -10, 6, 10], 3) });
  play(world, 1, SLIDE);
  world.players[0].motor.velocityX = MOVEMENT.slide.maxSpeed;
  playSeconds(world, 1, SLIDE);
  expect(world.players[0].motor.x).toBeLessThan(4);
});

test('its kick bowls a spectator over unhurt, and a heavy stands firm', () => {
  const world = stage();
  const [light, heavy] = [dummy(world, 2, 0), dummy(world, 3.5, 0, 'aisle-blocker')];
  const events = playSeconds(world, 0.25, SLIDE);
  const { gait } = world.components.Enemy;
  expect([gait[light], gait[heavy]]).toEqual([Gait.falling, Gait.walking]);
  expect(only(events, 'player-hurt')).toEqual([]);
});
