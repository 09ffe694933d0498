import { expect, test } from 'vitest';
import { pickIcons } from '../../tools/vite/icons';
import { filesWith, shippedFiles } from '../support/content';

test('only the icons in use are bundled', () => {
  const icons = pickIcons(shippedFiles);
  expect(icons.juggler).toMatch(/^m/i);
  expect(Object.keys(icons).length).toBeLessThan(300);
});

test('an unknown icon is reported with its file and a likely name', () => {
  const files = filesWith({ 'performers/juggler.json': (performer) => (performer.icon = 'jugler') });
  expect(() => pickIcons(files)).toThrow(/performers\/juggler\.json:\d+: .*"jugler".*Did you mean "juggler"/);
});
