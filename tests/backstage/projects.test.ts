import { describe, expect, test } from 'vitest';
import { EditingStore, listEdited } from '../../src/backstage/editing/editing-store';
import { ProjectStore } from '../../src/backstage/storage/project-store';
import { recordsOfPack } from '../../src/backstage/storage/work-pack';
import { WorkStore } from '../../src/backstage/storage/work-store';
import { loadContent } from '../../src/content/load';
import { packSchema } from '../../src/content/packs/pack';
import { MemorySaveStore } from '../../src/save/save-store';
import { shippedFiles } from '../support/content';

const HAT = 'items/hat.json';
const NEW = 'items/new.json';
const HAT_FILES = [{ path: HAT, text: '{ "a": 1, "b": 1 }' }];
/** As release 1 stored an edit. */
const looseEdit = (a) => ({ [`file/${HAT}`]: { value: { a, b: 1 }, patch: { a } } });

async function openTab(storage, wantedId, files = HAT_FILES) {
  const projects = new ProjectStore(storage);
  const id = await projects.choose(wantedId);
  const editing = new EditingStore(files);
  const work = new WorkStore(projects.storageOf(id), editing);
  await work.open();
  function set(field, value) {
    editing.setField(HAT, [field], value);
    editing.closeStep();
    return work.whenStored();
  }
  return { projects, id, editing, work, set, hat: () => editing.state.values.get(HAT) };
}

test('each project has its own edits, name and history, and a visit opens the one asked for or else the last', async () => {
  const storage = new MemorySaveStore();
  const first = await openTab(storage);
  await first.set('a', 2);
  const second = await openTab(storage, await first.projects.create('Second'));
  expect([second.hat(), second.editing.state.past]).toEqual([{ a: 1, b: 1 }, []]);
  await second.set('b', 3);
  await first.set('a', 4);

  for (const wanted of [undefined, 'a-teammates-project']) {
    const tab = await openTab(storage, wanted);
    expect([tab.work.store.getState().name, tab.hat()]).toEqual(['Second', { a: 1, b: 3 }]);
  }
  const again = await openTab(storage, first.id);
  again.editing.undo();
  expect([again.work.store.getState().name, again.hat()]).toEqual(['My pack', { a: 2, b: 1 }]);
});

test('a copy has the edits and their history, and goes its own way', async () => {
  const storage = new MemorySaveStore();
  const first = await openTab(storage);
  await first.set('a', 2);
  const copy = await openTab(storage, await first.projects.duplicate(first.id, 'Copy'));
  expect(copy.hat().a).toBe(2);
  copy.editing.undo();
  await copy.work.whenStored();
  expect([copy.hat().a, (await openTab(storage, first.id)).hat().a]).toEqual([1, 2]);
});

describe('a project in the bin', () => {
  async function binOne() {
    const storage = new MemorySaveStore();
    const tab = await openTab(storage);
    tab.work.rename('Mine');
    tab.work.keepIcons({ pie: 'M0 0' });
    tab.editing.apply('Create', new Map([[NEW, { c: 1 }]]));
    await tab.set('a', 2);
    const other = new ProjectStore(storage);
    await other.putInBin(tab.id);
    return { storage, tab, other };
  }

  test('is not opened, and comes back whole', async () => {
    const { storage, tab, other } = await binOne();
    expect(listEdited((await openTab(storage, tab.id)).editing.state)).toEqual([]);
    await other.bringBack(tab.id);
    const back = await openTab(storage, tab.id);
    expect([back.editing.state.values, back.editing.state.past]).toEqual([
      tab.editing.state.values,
      tab.editing.state.past,
    ]);
  });

  test('leaves no record when it is deleted for good, and takes none of another', async () => {
    const { storage, tab, other } = await binOne();
    const kept = await other.create('Kept');
    await other.erase(tab.id);
    expect(other.projects.map(({ id }) => id)).toEqual([kept]);
    expect([...storage.values.keys()].filter((key) => key.includes(tab.id))).toEqual([]);
  });

  test('is taken out by an edit in a tab that still has it open, and then is not deleted', async () => {
    const { tab, other } = await binOne();
    await tab.set('b', 3);
    await other.erase(tab.id);
    expect(other.projects).toMatchObject([{ name: 'Mine', changeCount: 2, binnedAt: undefined }]);
  });

  test('is stored again in full by a tab that edits on after it was deleted for good', async () => {
    const { storage, tab, other } = await binOne();
    await other.erase(tab.id);
    await tab.set('b', 3);
    const { editing, work, hat } = await openTab(storage, tab.id);
    expect([hat(), editing.state.values.get(NEW)]).toEqual([{ a: 2, b: 3 }, { c: 1 }]);
    expect(editing.state.past).toHaveLength(3);
    expect(work.store.getState()).toMatchObject({ name: 'Mine', icons: { pie: 'M0 0' } });
  });
});

describe('the work of release 1', () => {
  const storageOf = (records) => new MemorySaveStore(new Map(Object.entries(records)));

  test('becomes one project, though two tabs open at once', async () => {
    const storage = storageOf({ name: 'Old', ...looseEdit(2) });
    const tabs = await Promise.all([openTab(storage), openTab(storage)]);
    expect(tabs.map((tab) => tab.hat().a)).toEqual([2, 2]);
    expect((await openTab(storage)).projects.projects).toMatchObject([{ name: 'Old', changeCount: 1 }]);
  });

  test('overwrites no project when an old tab writes more of it later', async () => {
    const storage = storageOf(looseEdit(2));
    const first = await openTab(storage);
    await first.set('a', 3);
    await storage.update([], () => looseEdit(9));
    expect([(await openTab(storage)).hat().a, (await openTab(storage, first.id)).hat().a]).toEqual([9, 3]);
  });

  test('stays as it is while storage is full, and opens once there is room', async () => {
    const storage = storageOf(looseEdit(2));
    storage.update = () => Promise.reject(new Error('full'));
    await openTab(storage);
    delete storage.update;
    expect((await openTab(storage)).hat().a).toBe(2);
  });
});

test('a pack that takes out a house rule opens as a project without errors, as the game loads it', async () => {
  const storage = new MemorySaveStore();
  const removed = ['house-rules/blackout.json'];
  const pack = packSchema.parse({ format: 'circussy-one-pack', version: 2, name: 'Lights on', removed });
  const id = await new ProjectStore(storage).create(
    pack.name,
    recordsOfPack(new EditingStore(shippedFiles).state, pack),
  );
  const { values } = (await openTab(storage, id, shippedFiles)).editing.state;
  const { content } = loadContent([...values].map(([path, value]) => ({ path, text: JSON.stringify(value) })));
  expect([content.challenges.has('ghost-light'), content.challenges.has('diva')]).toEqual([false, true]);
});
