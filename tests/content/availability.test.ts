import { expect, test } from 'vitest';
import { loadContent } from '../../src/content/load';
import { filesWith, shippedText } from '../support/content';

const spare = (fields) => JSON.stringify({ ...JSON.parse(shippedText('weapons/cannon.json')), id: 'spare', ...fields });
const itsUpgrade = JSON.stringify({
  ...JSON.parse(shippedText('upgrades/iron-shot.json')),
  id: 'spare-shot',
  weapon: 'spare',
});

test('a draft stays out of the game with its parts, and its errors stop nothing', () => {
  const { content, problems } = loadContent(
    filesWith({
      'weapons/spare.json': spare({ availability: 'draft', damage: -1 }),
      'upgrades/spare-shot.json': itsUpgrade,
    }),
  );
  expect(problems).toMatchObject([{ severity: 'warning', file: 'weapons/spare.json', path: 'damage' }]);
  expect([content.weapons.has('spare'), content.upgrades.has('spare-shot')]).toEqual([false, false]);
});

test('a disabled thing is checked in full, and may not be used', () => {
  const { problems } = loadContent(
    filesWith({
      'weapons/spare.json': spare({ availability: 'disabled', damage: -1 }),
      'performers/juggler.json': (juggler) => (juggler.weapon = 'spare'),
    }),
  );
  expect(problems).toMatchObject([
    { severity: 'error', file: 'performers/juggler.json', message: expect.stringContaining('is disabled') },
    { severity: 'error', file: 'weapons/spare.json', path: 'damage' },
  ]);
});
