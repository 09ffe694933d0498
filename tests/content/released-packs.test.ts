// What release 1 exported and stored, written by its own code. Never edit these fixtures: migrate them when read.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { PackStartup } from '../../src/app/packs/pack-startup';
import { tryPack } from '../../src/app/packs/trial';
import { EditingStore, listEdited } from '../../src/backstage/editing/editing-store';
import { ProjectStore } from '../../src/backstage/storage/project-store';
import { WorkStore } from '../../src/backstage/storage/work-store';
import { editsOfPack, packOfEdits, recordsOfPack } from '../../src/backstage/storage/work-pack';
import { isRecord } from '../../src/content/json-values';
import { loadContent } from '../../src/content/load';
import { loadWithPacks } from '../../src/content/packs/load-packs';
import { readPack } from '../../src/content/packs/pack';
import { PackStore } from '../../src/save/pack-store';
import { MemorySaveStore } from '../../src/save/save-store';
import { pickIcons } from '../../tools/vite/icons';
import { SHIPPED, shippedFiles } from '../support/content';
import { play, stage } from '../support/stage';

const ICONS = Object.keys(pickIcons(shippedFiles));
const PACKS = ['just-desserts', 'adds-every-kind', 'changes-every-kind', 'replaces-lists'];
const fixture = (name) => readFileSync(new URL(`../fixtures/release-1/${name}`, import.meta.url), 'utf8');
/** The records of one IndexedDB database, by key. */
const storeOf = (name) => new MemorySaveStore(new Map(Object.entries(JSON.parse(fixture(name)))));
const loadValues = (values) => loadContent([...values].map(([path, value]) => ({ path, text: JSON.stringify(value) })));

/** The fields of `value` that `model` has, with null for those that are absent. Lists keep their length. */
function pickLike(value, model) {
  if (Array.isArray(value)) return value.map((entry, index) => pickLike(entry, model?.[index]));
  if (!isRecord(value) || !isRecord(model)) return value ?? null;
  return Object.fromEntries(Object.keys(model).map((key) => [key, pickLike(value[key], model[key])]));
}

/** A `.loaded.json` holds what release 1 loaded: each added thing, each changed field, and null for what is gone. */
function expectMeaning(content, pack) {
  for (const [path, expected] of Object.entries(JSON.parse(fixture(`packs/${pack}.loaded.json`)))) {
    const [kind, id] = path.replace('.json', '').split('/');
    const thing = kind === 'config' ? content.config[id] : content[kind].list.find((each) => each.id === id);
    expect(pickLike(thing, expected), path).toEqual(expected);
  }
}

describe.each(PACKS)('the released pack %s', (name) => {
  const text = fixture(`packs/${name}.pack.json`);

  test('passes its trial, and means what it meant', () => {
    expect(tryPack(shippedFiles, ICONS, [text])).toEqual([]);
    expectMeaning(loadWithPacks(shippedFiles, ICONS, [text]).content, name);
  });

  test('means the same when opened in Backstage', () => {
    const editing = new EditingStore(shippedFiles);
    editing.apply('Open', editsOfPack(editing.state, readPack(text).pack));
    expectMeaning(loadValues(editing.state.values).content, name);
  });

  test('means the same when opened as a project and exported again', async () => {
    const { pack } = readPack(text);
    const editing = new EditingStore(shippedFiles);
    const projects = new ProjectStore(new MemorySaveStore());
    const id = await projects.findOrCreate(pack.name, recordsOfPack(editing.state, pack));
    const work = new WorkStore(projects.storageOf(id), editing);
    await work.open();
    const kept = work.store.getState();
    expect(kept).toMatchObject({ name: pack.name, icons: pack.icons });
    const again = JSON.stringify(packOfEdits(editing.state, kept.name, kept.icons));
    expectMeaning(loadWithPacks(shippedFiles, ICONS, [again]).content, name);
    expect(await projects.findOrCreate(pack.name, recordsOfPack(editing.state, pack))).toBe(id);
  });
});

test('packs installed with release 1 keep their order, their switches and their meaning', async () => {
  const start = new PackStartup(new PackStore(storeOf('installed-packs.json')), true);
  const { content, refusals } = loadWithPacks(shippedFiles, ICONS, await start.begin());
  expect(start.packStore.packs).toMatchObject([
    { name: 'Just Desserts', isOn: true },
    { name: 'Whole Lists', isOn: true },
    { name: 'My pack', isOn: false, causes: [] },
    { name: 'Crashed', isOn: false, causes: [expect.stringContaining('twice')] },
  ]);
  expect(refusals).toEqual([[], []]);
  expectMeaning(content, 'just-desserts');
  expectMeaning(content, 'replaces-lists');
});

describe('a pack of release 1, where the game’s files have gained fields', () => {
  function loadPack(fields, version = 1) {
    const text = JSON.stringify({ format: 'circussy-one-pack', version, name: 'Old', ...fields });
    const { content, refusals } = loadWithPacks(shippedFiles, ICONS, [text]);
    expect(refusals).toEqual([[]]);
    return content;
  }
  const schedule = [
    { atSeconds: 0, perSecond: 5, cap: 3, healthMultiplier: 1, mix: [{ enemy: 'heckler', weight: 1 }] },
  ];

  test.each([
    ['acts/opening-act.json', 'show'],
    ['config/sold-out.json', 'sold-out'],
  ])('brings on only those whom its schedule for %s names', (path, mode) => {
    const countWith = (version) => {
      const world = stage({
        content: loadPack({ changed: { [path]: { schedule } } }, version),
        mode,
        isInvulnerable: true,
      });
      play(world, 120);
      return world.members.Enemy.length;
    };
    expect(countWith(1)).toBe(3);
    expect(countWith(2)).toBeGreaterThan(50);
  });

  test('keeps the opening wave when it leaves the schedule alone', () => {
    const { acts } = loadPack({ changed: { 'acts/opening-act.json': { arenaRadius: 90 } } });
    expect(acts.get('opening-act').opening).toEqual(SHIPPED.acts.get('opening-act').opening);
  });

  test('has an Act of its own with no wave, surge or tower, and with just the damage that it gave', () => {
    const text = fixture('packs/adds-every-kind.pack.json');
    const [, written] = Object.entries(readPack(text).pack.added).find(([path]) => path.startsWith('acts/'));
    const act = loadWithPacks(shippedFiles, ICONS, [text]).content.acts.get(written.id);
    expect([act.opening, act.surgeEverySeconds, act.towerEverySeconds]).toEqual([undefined, 0, 0]);
    for (const cue of act.schedule) expect(cue.damageMultiplier * act.damageMultiplier).toBe(written.damageMultiplier);
  });

  test('can have made the premium chest into a purse', () => {
    const payout = { type: 'tickets', min: 5, max: 9, instalments: 1 };
    const patch = { payout: { ...payout, price: null, priceStep: null, luck: null } };
    const { rewards } = loadPack({ changed: { 'rewards/premium-chest.json': patch } });
    expect(rewards.get('premium-chest').payout).toEqual(payout);
  });
});

test('unexported Backstage work of release 1 becomes the first project, with its name, its icons and a broken draft', async () => {
  const stored = JSON.parse(fixture('backstage-work.json'));
  const editing = new EditingStore(shippedFiles);
  const projects = new ProjectStore(storeOf('backstage-work.json'));
  const id = await projects.choose(undefined);
  expect(projects.projects).toMatchObject([{ id, name: 'Crème de la crème', changeCount: 14 }]);
  const work = new WorkStore(projects.storageOf(id), editing);
  await work.open();
  expect(work.store.getState().icons).toEqual({ 'cake-slice': stored['icon/cake-slice'] });
  expect(work.store.getState().name).toBe('Crème de la crème');
  const paths = Object.keys(stored).flatMap((key) => key.match(/^file\/(.*)/)?.[1] ?? []);
  expect(listEdited(editing.state)).toEqual(paths.sort());
  expect(editing.state.values.get('enemies/half-done.json')).toMatchObject({ availability: 'draft', health: 'lots' });
  const { content } = loadValues(editing.state.values);
  expect(content.acts.get('center-ring').opening).toBeUndefined();
  expectMeaning(content, 'just-desserts');
  expectMeaning(content, 'replaces-lists');
});
