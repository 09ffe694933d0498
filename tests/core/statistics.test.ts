import { expect, it } from 'vitest';
import { estimateMedian, estimateShare } from '../../src/core/statistics';

it.each([
  [5, 10, 0.237, 0.763],
  [0, 10, 0, 0.278],
  [80, 80, 0.954, 1],
])('gives %i of %i Wilson’s interval', (successes, size, low, high) => {
  expect(estimateShare(successes, size)).toMatchObject({ low: expect.closeTo(low, 3), high: expect.closeTo(high, 3) });
});

it('bounds the median of 100 values by the 40th and the 61st', () => {
  const values = Array.from({ length: 100 }, (_, index) => 100 - index);
  expect(estimateMedian(values)).toEqual({ value: 50.5, low: 40, high: 61, sampleSize: 100 });
});

it('bounds the median of a handful by its ends', () => {
  expect(estimateMedian([9, 1, 4])).toMatchObject({ value: 4, low: 1, high: 9 });
});
