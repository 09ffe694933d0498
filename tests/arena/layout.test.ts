import { describe, expect, test } from 'vitest';
import { loadContent } from '../../src/content/load';
import { CELL_SIZE, TIER_HEIGHT } from '../../src/core/ground-grid';
import { cellAt, CellKind, planeHeightAt } from '../../src/sim/arena/arena';
import { generateArena } from '../../src/sim/arena/generate';
import { ACTS, apart, centreOf, graphOf, patchesOf, REVIEW_SEEDS } from '../support/arenas';
import { filesWith } from '../support/content';
import { retuned } from '../support/rulebook';
import { QUIET, quietContent } from '../support/stage';

const START = { x: 0, z: 0 };

function measureRamp(arena, cells) {
  const slopeX = arena.slopesX[cells[0]];
  const slopeZ = arena.slopesZ[cells[0]];
  const centres = cells.map((cell) => centreOf(arena, cell));
  const widthOf = (axis) => new Set(centres.map((centre) => centre[axis])).size * CELL_SIZE;
  return {
    degrees: (Math.atan(Math.hypot(slopeX, slopeZ)) * 180) / Math.PI,
    width: widthOf(slopeX === 0 ? 'x' : 'z'),
    rise: widthOf('x') * Math.abs(slopeX) + widthOf('z') * Math.abs(slopeZ),
    isStraight: slopeX * slopeZ === 0 && widthOf('x') * widthOf('z') === cells.length * CELL_SIZE * CELL_SIZE,
    isOnePlane: centres.every(({ x, y, z }) => Math.abs(planeHeightAt(arena, cells[0], x, z) - y) < 1e-4),
  };
}

const rampsOf = (arena) => patchesOf(arena, CellKind.ramp).map((cells) => measureRamp(arena, cells));

/** Level cells that no 6 u square of the same level covers. */
function crampedPlaces(arena) {
  const { heights, cellKinds, cellsPerSide } = arena;
  const square = [0, 1, 2].flatMap((row) => [0, 1, 2].map((column) => row * cellsPerSide + column));
  const isLike = (cell, other) => heights[other] === heights[cell] && cellKinds[other] !== CellKind.ramp;
  const hasRoom = (cell) => square.some((back) => square.every((step) => isLike(cell, cell - back + step)));
  return [...cellKinds.keys()]
    .filter((cell) => cellKinds[cell] === CellKind.floor || cellKinds[cell] === CellKind.platform)
    .filter((cell) => !hasRoom(cell))
    .map((cell) => centreOf(arena, cell));
}

describe.each(ACTS)('$id', ({ index, act }) => {
  const layout = QUIET.layouts.get(act.layout);
  const arenas = REVIEW_SEEDS.map((seed) => generateArena(QUIET, seed, index));

  test('a seed always gives the same arena, and each seed its own', () => {
    expect(JSON.stringify(generateArena(QUIET, '1', index))).toBe(JSON.stringify(arenas[0]));
    expect(new Set(arenas.map(({ heights }) => heights.join(','))).size).toBe(arenas.length);
  });

  test('ramps are straight, 6 u wide or more and 22 degrees at most, and rise one tier', () => {
    const ramps = arenas.flatMap(rampsOf);
    expect(ramps.length).toBeGreaterThan(50);
    for (const ramp of ramps) {
      expect(ramp).toMatchObject({ isStraight: true, isOnePlane: true, rise: TIER_HEIGHT });
      expect(ramp.width).toBeGreaterThanOrEqual(6);
      expect(ramp.degrees).toBeLessThanOrEqual(22);
    }
  });

  test('no floor or terrace is narrower than 6 u', () => {
    expect(arenas.flatMap(crampedPlaces)).toEqual([]);
  });

  test('platforms are whole tiers, and keep out of the clearing and the outer track', () => {
    for (const arena of arenas) {
      const places = patchesOf(arena, CellKind.platform).flatMap((cells) => cells.map((cell) => centreOf(arena, cell)));
      const distances = places.map((place) => apart(place, START));
      expect(places.filter(({ y }) => y % TIER_HEIGHT !== 0)).toEqual([]);
      expect(Math.min(...distances)).toBeGreaterThan(layout.clearingRadius);
      expect(Math.max(...distances)).toBeLessThan(arena.radius - layout.trackWidth);
    }
  });

  test('props stand on level ground outside the ring, and the king poles go right round it', () => {
    for (const arena of arenas) {
      const isAstray = (prop) =>
        arena.heights[cellAt(arena, prop.x, prop.z)] !== prop.y || apart(prop, START) < arena.ringRadius;
      const kingPoles = arena.props.filter(
        (prop) => prop.kind === 'pole' && apart(prop, START) < layout.clearingRadius,
      );
      expect(arena.props.filter(isAstray)).toEqual([]);
      expect(kingPoles).toHaveLength(layout.poles[0].count);
    }
  });
});

test('a controller with a lower slope limit gets gentler ramps', () => {
  const content = retuned(QUIET, { movement: { slopeLimitDegrees: 16 } });
  const arena = generateArena(content, '1', 0);
  const { isConnected } = graphOf(arena, content.config.movement);
  expect(Math.max(...rampsOf(arena).map(({ degrees }) => degrees))).toBeCloseTo(14.04, 1);
  expect(patchesOf(arena, CellKind.platform).filter((cells) => cells.every((cell) => !isConnected[cell]))).toEqual([]);
});

test('an arena too small for its layout leaves structures out, and keeps its rewards', () => {
  const content = quietContent({ 'acts/grand-finale.json': (act) => (act.arenaRadius = 40) });
  const arena = generateArena(content, '1', 2);
  const { isConnected } = graphOf(arena);
  expect(arena.rewardSpots).toHaveLength(ACTS[2].act.rewards.reduce((total, { count }) => total + count, 0));
  expect(arena.rewardSpots.filter(({ x, z }) => !isConnected[cellAt(arena, x, z)])).toEqual([]);
});

test.each([
  ['width', [30, 10], /lesser number first/i],
  ['setbacks', { front: [4], sides: [0], back: [0] }, /6 or more/],
])('a structure with a %s that cannot be built is reported with its place', (field, value, cause) => {
  const edit = (layout) => (layout.structures[0][field] = value);
  const { problems } = loadContent(filesWith({ 'layouts/opening-act.json': edit }));
  expect(problems).toMatchObject([{ path: expect.stringContaining(field), message: expect.stringMatching(cause) }]);
});
