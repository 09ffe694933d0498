import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { describe, expect, test } from 'vitest';
import { findClashes } from '../../src/content/packs/clashes';
import { loadWithPacks } from '../../src/content/packs/load-packs';
import { merge } from '../../src/content/packs/merge';
import { applyPatch, patchBetween } from '../../src/content/packs/patch';
import { pickIcons } from '../../tools/vite/icons';
import { shippedFiles, shippedText } from '../support/content';

const ACT = 'acts/opening-act.json';
const ICONS = Object.keys(pickIcons(shippedFiles));
const packOf = (fields, version = 2) => JSON.stringify({ format: 'circussy-one-pack', version, name: 'A', ...fields });
function edited(path, ...edits) {
  const value = parse(shippedText(path));
  for (const edit of edits) edit(value);
  return value;
}
const patchOf = (path, edit) => patchBetween(edited(path), edited(path, edit));
const packEditing = (path, edit) => packOf({ changed: { [path]: patchOf(path, edit) } });
const placesOf = (texts) => findClashes(shippedFiles, texts).flatMap(({ places }) => places);
const cueAt = (atSeconds, cap = 50) => ({ ...edited(ACT).schedule[1], atSeconds, cap });
const addCritic = (cue) => (act) => act.schedule[cue].mix.push({ enemy: 'critic', weight: 1 });
const addUsher = (cue) => (act) => act.schedule[cue].mix.push({ enemy: 'usher', weight: 2 });

describe('two packs that change one list', () => {
  test.each([
    ['different cues', ACT, addCritic(1), addUsher(3)],
    ['the mix of one cue', ACT, addCritic(2), addUsher(2)],
    ['the time of a cue, and its mix', ACT, (act) => (act.schedule[2].atSeconds += 5), addUsher(2)],
    ['a cue, and the removal of an earlier one', ACT, addCritic(4), (act) => act.schedule.splice(1, 1)],
    ['a count, and the order', ACT, (act) => (act.rewards[0].count = 9), (act) => act.rewards.reverse()],
    ['the Acts of the run', 'config/run.json', (run) => run.acts.push('a'), (run) => run.acts.push('b')],
    [
      'rows of a map',
      'set-pieces/bandstand.json',
      (it) => (it.map[2] = 'D11111111'),
      (it) => (it.map[5] = '11111111D'),
    ],
    [
      'a list that the file leaves out',
      'items/red-nose.json',
      (item) => (item.conversions ??= []).push({ from: 'luck' }),
      (item) => (item.conversions ??= []).push({ from: 'armour' }),
    ],
  ])('both apply: %s', (_, path, first, second) => {
    const result = [first, second].reduce((value, edit) => applyPatch(value, patchOf(path, edit)), edited(path));
    expect(result).toEqual(edited(path, first, second));
    expect(placesOf([packEditing(path, first), packEditing(path, second)])).toEqual([]);
  });

  test('both reach the game, with new cues in order of time', () => {
    const [first, second] = [cueAt(100), cueAt(90)].map((cue) =>
      packEditing(ACT, (act) => act.schedule.splice(3, 0, cue)),
    );
    const { content, refusals } = loadWithPacks(shippedFiles, ICONS, [first, second, packEditing(ACT, addCritic(1))]);
    const { schedule } = content.acts.get('opening-act');
    expect(refusals).toEqual([[], [], []]);
    expect(schedule.slice(3, 5).map(({ atSeconds }) => atSeconds)).toEqual([90, 100]);
    expect(schedule[1].mix.at(-1).enemy).toBe('critic');
  });

  const setCap = (cap) => (act) => (act.schedule[2].cap = cap);
  const insertCue = (cap) => (act) => act.schedule.splice(3, 0, cueAt(90, cap));
  test.each([
    ['one field', setCap(7), setCap(9), ['schedule[2].cap']],
    ['a cue that is changed and removed', setCap(7), (act) => act.schedule.splice(2, 1), ['schedule[2]']],
    ['a cue that is removed and changed', (act) => act.schedule.splice(2, 1), setCap(7), ['schedule[2]']],
    ['new cues at one time', insertCue(7), insertCue(9), ['schedule']],
    ['two orders', (act) => act.rewards.reverse(), (act) => act.rewards.push(act.rewards.shift()), ['rewards']],
    ['nothing, when they agree', insertCue(7), insertCue(7), []],
  ])('clash over %s, and the later wins', (_, first, second, places) => {
    expect(placesOf([packEditing(ACT, first), packEditing(ACT, second)])).toEqual(places);
    expect(applyPatch(edited(ACT, first), patchOf(ACT, second))).toEqual(edited(ACT, second));
  });

  test('one of version 1 still replaces the list whole, which clashes only with a pack beneath it', () => {
    const { schedule } = edited(ACT, addUsher(3));
    const [whole, byEntry] = [packOf({ changed: { [ACT]: { schedule } } }, 1), packEditing(ACT, addCritic(1))];
    expect(applyPatch(edited(ACT, addCritic(1)), { schedule }).schedule).toEqual(schedule);
    expect(findClashes(shippedFiles, [byEntry, whole])).toEqual([
      { loser: 0, winner: 1, file: ACT, places: ['schedule[1].mix'] },
    ]);
    expect(placesOf([whole, byEntry])).toEqual([]);
  });
});

test('whole files clash when two packs add different ones, or one removes what the other changes', () => {
  const adding = (size) => packOf({ added: { 'items/hat.json': { size } } });
  expect(placesOf([adding(1), adding(2)])).toEqual(['size']);
  expect(placesOf([adding(1), adding(1), packOf({ changed: { 'items/hat.json': { size: 3 } } })])).toEqual([]);
  expect(placesOf([packEditing(ACT, addCritic(1)), packOf({ removed: [ACT] })])).toEqual(['']);
});

test('a change to one entry outlives a release that retunes the list', () => {
  const retune = (act) => {
    for (const cue of act.schedule) cue.cap += 1;
    act.schedule[2].atSeconds += 10;
    act.schedule.splice(2, 0, { ...cueAt(30), perSecond: 3 });
  };
  expect(applyPatch(edited(ACT, retune), patchOf(ACT, addCritic(2)))).toEqual(edited(ACT, addCritic(2), retune));
});

test('a change written by hand need name only the entries and fields that matter', () => {
  const mix = { $was: [], $now: [{ enemy: 'critic', weight: 1 }] };
  const schedule = { $was: [{ atSeconds: 60, mix: mix.$was }], $now: [{ atSeconds: 60, mix: mix.$now }] };
  expect(applyPatch(edited(ACT), { schedule })).toEqual(edited(ACT, addCritic(2)));
});

describe('for any values', () => {
  const { group } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.nat(2),
      fc.constantFrom('x', 'y'),
      tie('group'),
      fc.array(tie('value'), { maxLength: 4 }),
    ),
    group: fc.dictionary(fc.constantFrom('a', 'b', 'atSeconds', 'constructor'), tie('value'), {
      noNullPrototype: true,
    }),
  }));
  const textOf = (value) => JSON.stringify(value, ['a', 'b', 'atSeconds', 'constructor']);

  test('a patch makes exactly the value that it was taken from', () => {
    const property = fc.property(group, group, (before, after) => {
      expect(textOf(applyPatch(before, patchBetween(before, after)))).toBe(textOf(after));
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test('edits and additions to different entries of a list are all kept', () => {
    const property = fc.property(
      fc.array(fc.constantFrom('none', 'first', 'second'), { maxLength: 8 }),
      fc.boolean(),
      (owners, removes) => {
        const listAfter = (...sides) => [
          ...owners.flatMap((owner, index) => {
            if (!sides.includes(owner)) return { name: `entry ${index}`, size: 1 };
            return removes && index % 2 ? [] : { name: `entry ${index}`, size: 2 };
          }),
          ...sides.map((name) => ({ name, size: 1 })),
        ];
        const merged = merge(listAfter(), listAfter('first'), listAfter('second'), () => expect.unreachable());
        expect(merged).toEqual(listAfter('first', 'second'));
      },
    );
    fc.assert(property, { seed: 1 });
  });
});

test('lists as long as a pack can hold are merged', () => {
  const listOf = (size) => Array.from({ length: 20_000 }, (_, index) => ({ index, size }));
  expect(merge(listOf(0), [...listOf(0), 'last'], listOf(1))).toEqual([...listOf(1), 'last']);
});
