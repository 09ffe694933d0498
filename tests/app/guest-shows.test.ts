// A pack that only brings a show of its own leaves the usual game, and its career, alone.
import { expect, test } from 'vitest';
import { listRulePacks } from '../../src/app/saving/rule-packs';
import { loadWithPacks } from '../../src/content/packs/load-packs';
import { readIconSet } from '../../tools/vite/icons';
import { copyOf, packOf } from '../save/support';
import { SHIPPED, shippedFiles } from '../support/content';
import { playing, visit } from './visit';

const ICONS = [...readIconSet().keys()];
const SHOW = {
  'challenges/late-night.json': {
    ...copyOf('challenges/diva.json', 'late-night', { listedUnder: 'shows', mode: 'show' }),
    acts: [{ act: 'late-act', venue: 'barn' }],
  },
  'acts/late-act.json': copyOf('acts/opening-act.json', 'late-act'),
  'venues/barn.json': copyOf('venues/big-top.json', 'barn', { name: 'Barn' }),
};

function install(added) {
  const text = packOf('Late Night', { added });
  const { content } = loadWithPacks(shippedFiles, ICONS, [text], SHIPPED);
  return { packed: content, rulePacks: listRulePacks(content, [{ name: 'Late Night', text }]) };
}

const withShow = install(SHOW);

test('an ordinary run goes on unasked, with the pack or without, and counts in the main career', async () => {
  let rig = await playing();
  for (const terms of [withShow, {}, withShow]) {
    await rig.play(1);
    rig.actions.pause();
    await rig.settle();
    rig = await visit(rig.saves, terms);
    await rig.continueLatest();
    expect(rig.flow.screen).toBe('paused');
    rig.actions.resume();
  }
  await rig.die();
  expect(rig.save().progress).toMatchObject({ totals: { runs: 1 }, history: [{ rulePacks: [] }], packCareers: [] });
});

test.each([{ challenge: 'late-night' }, { bills: [{}, { venue: 'barn' }] }])(
  'a run of %j counts in the pack’s career',
  async (terms) => {
    const rig = await visit(undefined, { ...withShow, options: { performer: 'juggler', ...terms } });
    await rig.die();
    const { totals, packCareers } = rig.save().progress;
    expect([totals, packCareers]).toEqual([{}, [expect.objectContaining({ rulePacks: ['Late Night'] })]]);
  },
);

test.each([
  [{ challenge: 'late-night' }, false],
  [{ bills: [{}, { venue: 'barn' }] }, true],
])('with the pack off, a run of %j names it and stays saved', async (terms, canContinue) => {
  const first = await visit(undefined, { ...withShow, options: { performer: 'juggler', ...terms } });
  const rig = await visit(first.saves);
  await rig.continueLatest();
  expect(rig.store.getState().resumeProblem).toMatchObject({
    canContinue,
    message: expect.stringContaining('Late Night'),
  });
  expect(rig.save().runs).toHaveLength(1);
});

test('a pack that puts its own file in the place of one of the game’s changes the rules, and is missed', () => {
  const { packed, rulePacks } = install({
    'enemies/spectator.json': copyOf('enemies/spectator.json', 'spectator', { health: 1 }),
  });
  expect([rulePacks, packed.packs.list[0].hasEdits]).toEqual([['Late Night'], true]);
});
