import { expect, test } from 'vitest';
import { shortcutSignOf } from '../../src/core/typed-keys';

test.each([
  ['Z', 'KeyZ', 'z'],
  ['z', 'KeyW', 'z'],
  ['é', 'Digit2', 'é'],
  ['я', 'KeyZ', 'z'],
  ['ז', 'KeyZ', 'z'],
  ['б', 'Comma', ','],
])('%s, typed by %s, is the shortcut %s', (key, code, sign) => {
  expect(shortcutSignOf({ key, code })).toBe(sign);
});
