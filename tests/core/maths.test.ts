import fc from 'fast-check';
import { expect, test } from 'vitest';
import { atan2, cos, floorExactly, headingOf, sin, tan, turnToward, wholePower, wrapAngle } from '../../src/core/maths';
import { secondsOf, ticksOf } from '../../src/core/time';

const between = (min, max) => fc.double({ min, max, noNaN: true });
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 1000 });
const evenly = (min, max) => Array.from({ length: 20_001 }, (_, i) => min + ((max - min) * i) / 20_000);
const worstError = (inputs, ours, theirs) => Math.max(...inputs.map((x) => Math.abs(ours(x) - theirs(x))));

test('sine and cosine are within 1e-9 of Math over hundreds of turns', () => {
  for (const inputs of [evenly(-7, 7), evenly(-2000, 2000)]) {
    expect(worstError(inputs, sin, Math.sin)).toBeLessThan(1e-9);
    expect(worstError(inputs, cos, Math.cos)).toBeLessThan(1e-9);
  }
});

test('tangent follows Math over every slope that can be tuned', () => {
  expect(worstError(evenly(0, 1.1), tan, Math.tan)).toBeLessThan(1e-8);
});

test.each([1e-6, 1, 1e6])('atan2 is within 1e-8 all the way round a circle of radius %d', (radius) => {
  const angleOf = (angle) => atan2(Math.sin(angle) * radius, Math.cos(angle) * radius);
  expect(worstError(evenly(-3.14159, 3.14159), angleOf, (angle) => angle)).toBeLessThan(1e-8);
});

test('headings run from +z toward +x, and no direction has heading 0', () => {
  expect([headingOf(0, 1), headingOf(1, 0), headingOf(0, -1), headingOf(0, 0)]).toEqual([0, Math.PI / 2, Math.PI, 0]);
});

test('wrapping keeps the direction', () => {
  check(between(-1000, 1000), (angle) => {
    expect(Math.abs(wrapAngle(angle))).toBeLessThanOrEqual(Math.PI + 1e-9);
    expect(Math.sin(wrapAngle(angle))).toBeCloseTo(Math.sin(angle), 9);
    expect(Math.cos(wrapAngle(angle))).toBeCloseTo(Math.cos(angle), 9);
  });
});

test('turning takes the short way and stops at the target', () => {
  expect(turnToward(3, -3, 0.1)).toBeCloseTo(3.1);
  expect(turnToward(3, -3, 1)).toBeCloseTo(-3);
  expect(turnToward(0.5, -0.5, 0.25)).toBeCloseTo(0.25);
});

test('whole powers', () => {
  expect([wholePower(2, 0), wholePower(2, 10), wholePower(0.5, 3)]).toEqual([1, 1024, 0.125]);
});

test('rounding down forgives float error and nothing more', () => {
  expect([floorExactly(100 * 1.15), floorExactly(114.999), floorExactly(22.5)]).toEqual([115, 114, 22]);
});

test('a second is sixty ticks', () => {
  expect([ticksOf(1), ticksOf(0.1), ticksOf(0.15), secondsOf(90)]).toEqual([60, 6, 9, 1.5]);
});
