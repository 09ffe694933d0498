import { expect, test } from 'vitest';
import { createProgress } from '../../src/save/career/progress';
import { describeEffects, listCollection } from '../../src/ui/career/collection-entries';
import { SHIPPED } from '../support/content';

const entry = (kind, id, progress = {}) =>
  listCollection(SHIPPED, { ...createProgress(), ...progress }, kind).find((each) => each.id === id);

test('a thing shows the feat that unlocks it, then a hint, then that it is found', () => {
  const feat = SHIPPED.feats.list.find(({ unlocks }) => unlocks?.items?.includes('anvil'));
  const feats = { [feat.id]: 1 };
  expect(entry('items', 'anvil')).toMatchObject({ isFound: false, lock: feat, isUnlocked: false });
  expect(entry('items', 'anvil', { feats })).toMatchObject({ isFound: false, lock: undefined, isUnlocked: true });
  expect(entry('weapons', 'cannon', { feats }).isUnlocked).toBe(false);
  expect(entry('items', 'anvil', { feats }).hint).toContain('chests');
  expect(entry('items', 'anvil', { feats, found: ['items/anvil'] }).isFound).toBe(true);
});

test.each([
  ['showstoppers', 'grand-salute', 'Cannon and Larger Than Life'],
  ['talents', 'cascade', 'to the Juggler alone'],
  ['headliners', 'madame-lorgnette', 'Center Ring'],
])('the hint for %s/%s says where to find it', (kind, id, words) => {
  expect(entry(kind, id).hint).toContain(words);
});

test('an item tells its stack limit', () => {
  const value = String(SHIPPED.config.progression.rarities.common.maxCopies);
  expect(describeEffects(SHIPPED, entry('items', 'horseshoe')).values).toContainEqual({ label: 'Stack limit', value });
});
