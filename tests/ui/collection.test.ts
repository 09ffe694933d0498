import { expect, test } from 'vitest';
import { createProgress } from '../../src/save/career/progress';
import { listExhibits } from '../../src/ui/career/exhibits';
import { SHIPPED } from '../support/content';

const exhibit = (kind, id, progress = {}) =>
  listExhibits(SHIPPED, { ...createProgress(), ...progress }, kind).find((each) => each.id === id);

test('a thing shows the feat that unlocks it, then a hint, then that it is found', () => {
  const feat = SHIPPED.feats.list.find(({ unlocks }) => unlocks?.items?.includes('anvil'));
  const feats = { [feat.id]: 1 };
  expect(exhibit('items', 'anvil')).toMatchObject({ isFound: false, lock: feat, isUnlocked: false });
  expect(exhibit('items', 'anvil', { feats })).toMatchObject({ isFound: false, lock: undefined, isUnlocked: true });
  expect(exhibit('weapons', 'cannon', { feats }).isUnlocked).toBe(false);
  expect(exhibit('items', 'anvil', { feats }).hint).toContain('chests');
  expect(exhibit('items', 'anvil', { feats, found: ['items/anvil'] }).isFound).toBe(true);
});

test.each([
  ['showstoppers', 'grand-salute', 'Cannon and Larger Than Life'],
  ['talents', 'cascade', 'to the Juggler alone'],
  ['headliners', 'madame-lorgnette', 'Center Ring'],
])('the hint for %s/%s says where to find it', (kind, id, words) => {
  expect(exhibit(kind, id).hint).toContain(words);
});
