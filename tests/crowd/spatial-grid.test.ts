import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Kernel } from '../../src/sim/kernel/kernel';
import { Body, Region } from '../../src/sim/kernel/layout';
import { GridSearch, SpatialGrid } from '../../src/sim/kernel/spatial-grid';

const HALF_EXTENT = 20;
// Eighths are exact as floats, and often fall on the edge of a cell or of the search.
const eighths = (min, max) => fc.integer({ min: min * 8, max: max * 8 }).map((value) => value / 8);
const point = fc.tuple(eighths(-HALF_EXTENT, HALF_EXTENT), eighths(-HALF_EXTENT, HALF_EXTENT));
const question = fc.record({ x: eighths(-45, 45), z: eighths(-45, 45), radius: eighths(0, 40), margin: eighths(0, 2) });

const kernel = new Kernel({ list: [] });

function fill(grid, points) {
  points.forEach(([x, z], id) => {
    kernel.floats[Body.x / 4 + id] = x;
    kernel.floats[Body.z / 4 + id] = z;
  });
  grid.sort(points.map((_, id) => id));
}

test.each([1, 4])('a reused grid with cells of %d finds what brute force finds, even from outside', (cellSize) => {
  const grid = new SpatialGrid(kernel, Region.SMALL_GRID, HALF_EXTENT, cellSize);
  fc.assert(
    fc.property(fc.array(point, { maxLength: 200, size: 'max' }), question, (points, asked) => {
      fill(grid, points);
      const search = Object.assign(new GridSearch(200), asked);
      grid.collect(search);
      const isNear = ([x, z]) => (x - asked.x) ** 2 + (z - asked.z) ** 2 <= (asked.radius + asked.margin) ** 2;
      const wanted = points.flatMap((each, id) => (isNear(each) ? [id] : []));
      expect(search.found.subarray(0, search.count).toSorted()).toEqual(Int32Array.from(wanted));
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('points of one cell keep their order', () => {
  const grid = new SpatialGrid(kernel, Region.SMALL_GRID, HALF_EXTENT, 4);
  fill(grid, [
    [1, 1],
    [-9, -9],
    [3, 2],
    [0.5, 0.5],
  ]);
  expect([...grid.ids.subarray(0, grid.count)]).toEqual([1, 0, 2, 3]);
});
