import { describe, expect, test } from 'vitest';
import { createFlatArena } from '../../src/sim/arena/arena';
import { findDoorSpot } from '../../src/sim/arena/door-spot';
import { generateWithPlacements } from '../../src/sim/arena/generate';
import { placeReward } from '../../src/sim/arena/place-reward';
import { apart, graphOf } from '../support/arenas';
import { QUIET, raise } from '../support/stage';

/** A deck with a ramp, a deck with none, and a drum. */
function yard() {
  const arena = createFlatArena(60);
  raise(arena, [20, -10, 40, 10], 3);
  raise(arena, [12, -4, 20, 4], 0, 3 / 8);
  raise(arena, [-44, -12, -20, 12], 3);
  arena.props.push({ kind: 'drum', x: 0, y: 0, z: 30, radius: 1, height: 1.5 });
  return graphOf(arena);
}

const graph = yard();

describe('placing a reward', () => {
  const place = (x, z, reserved = []) => placeReward(graph, { x, z, radius: 0.8 }, reserved);

  test('a good place is taken as it is, at the height of its surface', () => {
    expect(place(30, 1)).toEqual({ x: 30, y: 3, z: 1, isFallback: false, rejections: [] });
  });

  test.each([
    ['slope', 13, 0, []],
    ['reserved', 0, -20, [{ x: 1, z: -20, radius: 1 }]],
    ['scenery', 39.5, 0, []],
    ['scenery', 2.5, 30, []],
    ['scenery', 0, -58.5, []],
    ['unreachable', -21, 0, []],
  ])('refused for %s at (%d, %d), it moves a little way and says why', (reason, x, z, reserved) => {
    const placement = place(x, z, reserved);
    expect(placement.isFallback).toBe(false);
    expect(placement.rejections[0]).toEqual({ x, z, reason });
    expect(apart(placement, { x, z })).toBeLessThan(4.6);
    expect(place(placement.x, placement.z, reserved).rejections).toEqual([]);
  });

  test('with no good place near, it is a fallback that can still be walked to', () => {
    const crowded = place(0, -20, [{ x: 0, z: -20, radius: 10 }]);
    expect(crowded).toMatchObject({ x: 0, y: 0, z: -20, isFallback: true });
    expect(new Set(crowded.rejections.map(({ reason }) => reason))).toEqual(new Set(['reserved']));
    expect(place(-32, 0)).toMatchObject({ x: 0, y: 0, z: 0, isFallback: true });
  });

  test("a generated arena's rewards keep apart, and its refusals can be inspected", () => {
    const { arena, placements } = generateWithPlacements(QUIET, '1', 2);
    const touches = (a, b) => a !== b && apart(a, b) < a.reward.radius + b.reward.radius + 1;
    expect(placements.map(({ x, z }) => [x, z])).toEqual(arena.rewardSpots.map(({ x, z }) => [x, z]));
    expect(placements.filter((a) => placements.some((b) => touches(a, b)))).toEqual([]);
    expect(placements.flatMap(({ rejections }) => rejections).length).toBeGreaterThan(0);
  });
});

describe('the Stage Door', () => {
  const player = { x: -5, y: 0, z: -25 };
  const doorNear = (near, changes = {}) =>
    findDoorSpot(graph, {
      near,
      player,
      playerHeading: Math.PI / 2,
      radius: 2,
      fallbackDistance: 8,
      reserved: [],
      ...changes,
    });

  test('stands where the Headliner died, on the floor or a deck', () => {
    expect(doorNear({ x: 5, y: 0, z: -15 })).toEqual({ x: 5, y: 0, z: -15, isFallback: false });
    expect(doorNear({ x: 31, y: 3, z: 1 })).toEqual({ x: 31, y: 3, z: 1, isFallback: false });
  });

  test('steps off a ramp, back from a ledge, and down from a deck that has no ramp', () => {
    expect(doorNear({ x: 13, y: 0.4, z: 1 })).toMatchObject({ x: 9, y: 0 });
    expect(doorNear({ x: 39.5, y: 3, z: 1 })).toMatchObject({ x: 37, y: 3 });
    expect(doorNear({ x: -25, y: 3, z: 1 })).toMatchObject({ x: -17, y: 0, isFallback: false });
  });

  test('keeps clear of props and of other rewards', () => {
    const chest = { x: 5, z: -15, radius: 1 };
    expect(apart(doorNear({ x: 0, y: 0, z: 30 }), { x: 0, z: 30 })).toBeGreaterThan(3);
    expect(apart(doorNear({ ...chest, y: 0 }, { reserved: [chest] }), chest)).toBeGreaterThan(3);
  });

  test.each([[null], [{ x: NaN, y: 0, z: 0 }], [{ x: 0, y: -Infinity, z: 0 }], [{ x: 500, y: 0, z: 0 }]])(
    'falls back to ahead of the Performer when the place is %o',
    (near) => expect(doorNear(near)).toEqual({ x: 3, y: 0, z: -25, isFallback: true }),
  );

  test('falls back to inside the barrier when the Performer faces it, and to the start when nothing has room', () => {
    expect(doorNear(null, { player: { x: 58, y: 0, z: 1 } })).toMatchObject({ x: 55, y: 0, isFallback: true });
    expect(doorNear(player, { radius: 100 })).toEqual({ x: 0, y: 0, z: 0, isFallback: true });
  });
});
