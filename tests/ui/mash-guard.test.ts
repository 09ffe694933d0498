import { expect, test } from 'vitest';
import { MashGuard } from '../../src/ui/pieces/mash-guard';

function wait(guard, seconds) {
  for (let frame = 0; frame < seconds * 60; frame++) guard.wait(1 / 60);
}

test.each([3, 6, 12])('mashing a pad %i times a second picks nothing, and a press after a breath does', (rate) => {
  const guard = new MashGuard();
  for (let press = 0; press < 20; press++) {
    wait(guard, 1 / rate);
    expect(guard.allowsClick()).toBe(false);
  }
  wait(guard, 0.5);
  expect(guard.allowsClick()).toBe(true);
});

test('a key that went down too early does nothing, however late it comes up', () => {
  const guard = new MashGuard();
  guard.beginPress();
  wait(guard, 3);
  expect(guard.allowsClick()).toBe(false);
  guard.beginPress();
  expect(guard.allowsClick()).toBe(true);
});

test('one slow frame is not a quiet spell', () => {
  const guard = new MashGuard();
  guard.wait(5);
  expect(guard.isOpen).toBe(false);
});
