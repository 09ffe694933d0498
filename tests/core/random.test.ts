import { expect, test } from 'vitest';
import { createRandom, nextChance, nextUnit, nextWhole, pickOne, pickWeighted } from '../../src/core/random';

const draw = (random, count, next = nextUnit) => Array.from({ length: count }, () => next(random));
const shareOf = (values, wanted) => values.filter((value) => value === wanted).length / values.length;

test('a seed and its labels decide a stream', () => {
  expect(draw(createRandom('a', 'x', 1), 5)).toEqual(draw(createRandom('a', 'x', 1), 5));
  const names = [
    ['a'],
    ['b'],
    [''],
    ['🎪'],
    ['a', 'x'],
    ['ax'],
    ['a', 'x', 1],
    ['a', 1, 'x'],
    ['a', 1, 12],
    ['a', 11, 2],
  ];
  expect(new Set(names.map((name) => nextUnit(createRandom(...name)))).size).toBe(names.length);
});

test('a stream goes on alike after passing through JSON', () => {
  const random = createRandom('saved');
  draw(random, 1000);
  expect(draw(JSON.parse(JSON.stringify(random)), 5)).toEqual(draw(random, 5));
});

/** Chi-squared over a 10 x 10 grid: 99 degrees of freedom exceed 149 once in a thousand times. */
function unevenness(xs, ys) {
  const cells = Array.from({ length: 100 }, () => 0);
  xs.forEach((x, i) => cells[Math.floor(x * 10) * 10 + Math.floor(ys[i] * 10)]++);
  const expected = xs.length / 100;
  return cells.reduce((total, seen) => total + (seen - expected) ** 2 / expected, 0);
}

test('draws are even, and follow neither each other, another stream nor a neighbouring seed', () => {
  const spawns = draw(createRandom('1', 'spawns'), 20_001);
  const firsts = Array.from({ length: 20_001 }, (_, seed) => nextUnit(createRandom(String(seed))));
  expect(unevenness(spawns.slice(1), spawns)).toBeLessThan(149);
  expect(unevenness(spawns, draw(createRandom('1', 'drops'), 20_001))).toBeLessThan(149);
  expect(unevenness(firsts.slice(1), firsts)).toBeLessThan(149);
});

test('whole numbers include both ends', () => {
  expect(new Set(draw(createRandom('w'), 200, (random) => nextWhole(random, 5, 8)))).toEqual(new Set([5, 6, 7, 8]));
  expect(new Set(draw(createRandom('w'), 50, (random) => pickOne(random, ['a', 'b'])))).toEqual(new Set(['a', 'b']));
});

test.each([0, 0.3, 1])('a chance of %d comes up that often', (chance) => {
  const results = draw(createRandom('c'), 40_000, (random) => nextChance(random, chance));
  expect(shareOf(results, true)).toBeCloseTo(chance, 2);
});

test('weighted picks follow their weights, and never take a weight of 0', () => {
  const picks = draw(createRandom('p'), 40_000, (random) => pickWeighted(random, [0, 1, 3, 0], (weight) => weight));
  expect(shareOf(picks, 0)).toBe(0);
  expect(shareOf(picks, 3)).toBeCloseTo(0.75, 2);
  expect(pickWeighted(createRandom('p'), [0, 0], (weight) => weight)).toBeUndefined();
});
