import { expect, test } from 'vitest';
import { loadContent } from '../../src/content/load';
import { coloursOf } from '../../src/ui/icon-colours';
import { ICONS, STAT_ICONS } from '../../src/ui/icons';
import { pickIcons, readIconSet } from '../../tools/vite/icons';
import { filesWith, SHIPPED, shippedFiles } from '../support/content';

test('only the icons in use are bundled', () => {
  const icons = pickIcons(shippedFiles);
  expect(icons.juggler).toMatch(/^m/i);
  const named = [...Object.values(ICONS), ...Object.values(STAT_ICONS)];
  const allText = shippedFiles.map(({ text }) => text).join();
  expect(Object.keys(icons).filter((name) => !named.includes(name) && !allText.includes(`"${name}"`))).toEqual([]);
});

test('an unknown icon gets the same report from the bundled icons as from the whole set', () => {
  const files = filesWith({ 'weapons/cannon.json': (weapon) => (weapon.icon = 'carousell') });
  const { problems } = loadContent(files, Object.keys(pickIcons(files)));
  expect(problems).toMatchObject([{ path: 'icon', message: expect.stringContaining('Did you mean "carousel"?') }]);
  expect(problems).toEqual(loadContent(files, [...readIconSet().keys()]).problems);
});

test('everything that a player can be, hold, fight or find on the map has an icon of its own', () => {
  const kinds = [
    'performers',
    'weapons',
    'showstoppers',
    'talents',
    'items',
    'bestiary',
    'affixes',
    'rewards',
    'launchers',
    'set-pieces',
  ];
  const icons = kinds.flatMap((kind) => SHIPPED[kind].list.map(({ icon }) => icon));
  expect(icons.filter((icon, index) => icons.indexOf(icon) < index)).toEqual([]);
});

test.each(['weapons', 'showstoppers', 'talents', 'items'])('no two %s are painted alike', (kind) => {
  const paints = SHIPPED[kind].list.map((thing) => JSON.stringify(coloursOf(thing)));
  expect(paints.filter((paint, index) => paints.indexOf(paint) < index)).toEqual([]);
});

test('things with no colours of their own do not all get the same tile', () => {
  expect(new Set(SHIPPED.weapons.list.map(({ icon }) => coloursOf({ icon }).ground)).size).toBeGreaterThan(3);
});
