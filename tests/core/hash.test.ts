import { expect, test } from 'vitest';
import { deepFreeze } from '../../src/core/freeze';
import { hashData } from '../../src/core/hash';

test('key order, the sign of zero and the kind of array do not matter', () => {
  expect(hashData({ a: 0, b: [1, 2] })).toBe(hashData({ b: Float32Array.of(1, 2), a: -0 }));
  expect(hashData(null)).toMatch(/^[0-9a-f]{8}$/);
});

test.each([
  [1, 1 + Number.EPSILON],
  [1, -1],
  [1, '1'],
  [true, false],
  [null, 0],
  [
    [1, 2],
    [2, 1],
  ],
  [[[1], 2], [[1, 2]]],
  [
    ['ab', 'c'],
    ['a', 'bc'],
  ],
  [{ a: 1 }, { b: 1 }],
  [
    { a: 1, b: 2 },
    { a: 2, b: 1 },
  ],
  [{ a: { b: 1 }, c: 2 }, { a: { b: 1, c: 2 } }],
])('%j differs from %j', (one, other) => {
  expect(hashData(one)).not.toBe(hashData(other));
});

test('a change to any one of 500 numbers shows', () => {
  const numbers = Array.from({ length: 500 }, (_, i) => i / 7);
  expect(new Set(numbers.map((value, i) => hashData(numbers.with(i, value + 1e-9)))).size).toBe(500);
});

test('freezing reaches all the way down', () => {
  const frozen = deepFreeze({ list: [{ value: 1 }] });
  expect(() => (frozen.list[0].value = 2)).toThrow(TypeError);
  expect(() => frozen.list.pop()).toThrow(TypeError);
});
