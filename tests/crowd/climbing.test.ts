import { describe, expect, test } from 'vitest';
import { createFlatArena } from '../../src/sim/arena/arena';
import { Terrain } from '../../src/sim/arena/terrain';
import { Gait } from '../../src/sim/ecs/components';
import { checkClimb, ClimbCheck } from '../../src/sim/kernel/climb-check';
import { distanceTo, RULEBOOK } from '../support/rulebook';
import { playSeconds, put, raise } from '../support/stage';
import { highest, mean, perform, placesOf, throng, withWall } from './support';

const { climbSpeed, contactTolerance } = RULEBOOK.config.crowd;

function follow(world, enemy, seconds) {
  const trail = [];
  playSeconds(world, seconds, {}, () => trail.push(...placesOf(world, [enemy])));
  return trail;
}

const whileIn = (gait, trail) => trail.filter((place) => place.gait === gait);

describe('a spectator', () => {
  test.each([3, 9])('scrambles up a wall of %d u at its climbing speed, and carries on', (height) => {
    const world = perform(withWall(height), 20, 0);
    const enemy = put(world, 'spectator', 6, 0);
    const climb = whileIn(Gait.climbing, follow(world, enemy, 6 + height / climbSpeed));
    expect(climb.length / 60).toBeCloseTo(height / climbSpeed, 0);
    expect(Math.max(...climb.map(({ x }) => x))).toBeLessThan(9.6);
    expect(world.components.Body.y[enemy]).toBe(height);
    expect(distanceTo(world, enemy)).toBeLessThan(1);
  });

  test.each([
    [4, 1],
    [10, 2.5],
  ])("at a ramp's side, %d u from its foot, climbs only the %d u that the ramp has there", (x, height) => {
    const arena = raise(raise(createFlatArena(60), [0, 10, 12, 16], 0, 1 / 4), [12, 10, 30, 16], 3);
    const world = perform(arena, x, 25);
    const trail = follow(world, put(world, 'spectator', x, 6), 8);
    expect(whileIn(Gait.climbing, trail)).not.toEqual([]);
    expect(highest(trail)).toBeCloseTo(height, 1);
    expect(trail.at(-1).z).toBeGreaterThan(23);
  });

  test('does not climb a wall that it only passes', () => {
    const world = perform(withWall(), 9.55, 20);
    const trail = follow(world, put(world, 'spectator', 9.55, -10), 8);
    expect(trail.at(-1).z).toBeGreaterThan(18);
    expect(highest(trail)).toBe(0);
  });

  test('does not climb the barrier when it is marched into it', () => {
    const world = perform(createFlatArena(60), -40, 0);
    const trail = follow(world, put(world, 'spectator', -50, 0, { steerX: -6, steerTicks: 1000 }), 5);
    expect(trail.at(-1).x).toBeCloseTo(-59.55);
    expect(highest(trail)).toBe(0);
  });

  test('goes round a drum, unless the Performer stands on it', () => {
    const arena = createFlatArena(60);
    arena.props.push({ kind: 'drum', x: 10, y: 0, z: 0, radius: 1.5, height: 1.6 });
    const [passing, besieging] = [20, 10].map((x) => {
      const world = perform(arena, x, 0);
      return follow(world, put(world, 'spectator', 0, 0.3), 8);
    });
    expect(highest(passing)).toBe(0);
    expect(passing.at(-1).x).toBeGreaterThan(18);
    expect(besieging.at(-1).y).toBeCloseTo(1.6);
  });
});

test('a heavy enemy never climbs, though no ramp leads up', () => {
  const world = perform(withWall(), 20, 0);
  const trail = follow(world, put(world, 'aisle-blocker', 4, 0), 6);
  expect(trail.at(-1).x).toBeGreaterThan(9);
  expect(highest(trail)).toBe(0);
});

describe('a crowd', () => {
  test('pours off a ledge, falling and not stepping down', () => {
    const world = perform(withWall(6), -15, 0);
    const enemies = throng(world, [11, -6, 22, 6]);
    const fallers = new Set();
    playSeconds(world, 12, {}, () => whileIn(Gait.falling, placesOf(world)).forEach(({ enemy }) => fallers.add(enemy)));
    expect(fallers.size).toBe(enemies.length);
    expect(placesOf(world).filter(({ x }) => x > 0)).toEqual([]);
  });

  test('heaps against a platform, highest at the wall, and spills over the top', () => {
    const world = perform(withWall(6), 22, 0);
    const enemies = throng(world, [-30, -14, 6, 14]);
    playSeconds(world, 9);
    const standingOff = (near, far) => placesOf(world).filter(({ x }) => 10 - x > near && 10 - x <= far);
    const heights = [1, 3, 7].map((near) => mean(standingOff(near, near + 2).map(({ y }) => y)));
    expect(standingOff(1, 4).filter(({ y }) => y > 0.6).length).toBeGreaterThan(30);
    expect(heights[0]).toBeGreaterThan(heights[1]);
    expect(heights[1]).toBeGreaterThan(heights[2]);
    playSeconds(world, 15);
    expect(placesOf(world).filter(({ y }) => y >= 6).length).toBeGreaterThan(enemies.length / 4);
  });
});

describe('the phantom climb', () => {
  // A ledge under the mover, a higher one to its left, and a tower at the origin.
  const arena = raise(createFlatArena(85), [-60, -40, -44, -20], 9.47);
  raise(arena, [-60, -40, -54, -20], 12);
  raise(arena, [-4, -4, 4, 4], 27.465);

  function check(fields) {
    const mover = { x: -53.87, y: 9.47, z: -31.26, radius: 0.45, tolerance: contactTolerance, headingZ: 0 };
    const question = Object.assign(new ClimbCheck(), mover, { y: Math.fround(9.47), contactX: 0, contactZ: 0 }, fields);
    checkClimb(new Terrain(arena), question);
    return question;
  }

  test('a contact reported at the origin, where the ground is 27.465 high, is discarded: no climb', () => {
    const { isContactTrusted, decision, sample } = check({ headingX: 1 });
    expect(new Terrain(arena).heightAt(0, 0)).toBeCloseTo(27.465);
    expect({ isContactTrusted, decision }).toEqual({ isContactTrusted: false, decision: 'nothing-higher' });
    expect(sample).toEqual({ x: expect.closeTo(-53.37), y: expect.closeTo(9.47), z: -31.26 });
  });

  test('a real wall just ahead is still climbed, with that contact or its own', () => {
    const climb = { decision: 'climb', sample: { y: 12 } };
    expect(check({ headingX: -1 })).toMatchObject({ ...climb, isContactTrusted: false });
    expect(check({ headingX: -1, contactX: -54, contactZ: -31.26 })).toMatchObject({
      ...climb,
      isContactTrusted: true,
    });
  });
});
