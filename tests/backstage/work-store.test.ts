import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EditingStore, listEdited } from '../../src/backstage/editing/editing-store';
import { WorkStore } from '../../src/backstage/storage/work-store';
import { editsOfPack, listOverwrites, packOfEdits } from '../../src/backstage/storage/work-pack';
import { MemorySaveStore } from '../../src/save/save-store';

const HAT = 'items/hat.json';
const NEW = 'items/new.json';
const SHIPPED_HAT = {
  a: 1,
  b: 1,
  list: [
    { id: 'x', n: 1 },
    { id: 'y', n: 1 },
  ],
};
const editorOf = (hat = SHIPPED_HAT) => new EditingStore([{ path: HAT, text: JSON.stringify(hat) }]);

/** Tabs on one storage. With `areLinked` false, none hears of another's writes, as when a tab is frozen. */
function createBrowser(areLinked = true) {
  const storage = new MemorySaveStore();
  const tabs = [];
  const listeners = new Map();
  async function openTab(hat) {
    const editing = editorOf(hat);
    const work = new WorkStore(storage, editing, {
      addEventListener: (_, listener) => areLinked && listeners.set(editing, listener),
      postMessage: (data) => listeners.forEach((listener, other) => other !== editing && listener({ data })),
    });
    await work.open();
    tabs.push(work);
    return { editing, work, hat: () => editing.state.values.get(HAT) };
  }
  async function settle() {
    // The second round is the other tabs' reading.
    for (let round = 0; round < 2; round++) for (const work of tabs) await work.whenStored();
  }
  return { storage, openTab, settle };
}

describe('two tabs', () => {
  test.each([true, false])('keep their edits to different fields and entries (linked: %s)', async (areLinked) => {
    const { openTab, settle } = createBrowser(areLinked);
    const [first, second] = [await openTab(), await openTab()];
    first.editing.setField(HAT, ['a'], 2);
    second.editing.setField(HAT, ['b'], 3);
    first.editing.setField(HAT, ['list', 0, 'n'], 4);
    second.editing.setField(HAT, ['list', 1, 'n'], 5);
    await settle();
    const both = {
      a: 2,
      b: 3,
      list: [
        { id: 'x', n: 4 },
        { id: 'y', n: 5 },
      ],
    };
    expect((await openTab()).hat()).toEqual(both);
    if (areLinked) expect([first.hat(), second.hat()]).toEqual([both, both]);
  });

  test('end up alike, each with its last edit, however their writes interleave', async () => {
    const edits = fc.array(fc.record({ tab: fc.nat(1), value: fc.nat(3), pauses: fc.nat(6) }), { maxLength: 12 });
    const property = fc.asyncProperty(edits, async (script) => {
      const { openTab, settle } = createBrowser();
      const tabs = [await openTab(), await openTab()];
      const expected = { ...SHIPPED_HAT };
      for (const { tab, value, pauses } of script) {
        tabs[tab].editing.setField(HAT, ['ab'[tab]], value);
        expected['ab'[tab]] = value;
        for (let pause = 0; pause < pauses; pause++) await Promise.resolve();
      }
      await settle();
      expect([...tabs, await openTab()].map((tab) => tab.hat())).toEqual([expected, expected, expected]);
    });
    await fc.assert(property, { seed: 1 });
  });

  test('undo only their own edits', async () => {
    const { openTab, settle } = createBrowser();
    const [first, second] = [await openTab(), await openTab()];
    first.editing.setField(HAT, ['a'], 2);
    second.editing.setField(HAT, ['b'], 3);
    await settle();
    first.editing.undo();
    await settle();
    expect(second.hat()).toMatchObject({ a: 1, b: 3 });
  });
});

test('undo and redo outlive a reload, and a release that changes other fields', async () => {
  const { openTab, settle } = createBrowser();
  const { editing } = await openTab();
  editing.apply('Create', new Map([[NEW, { a: 1 }]]));
  for (const typed of [2, 25]) editing.setField(HAT, ['a'], typed);
  editing.apply('Delete', new Map([[NEW, undefined]]));
  editing.setField(HAT, ['a'], 7);
  editing.setField(HAT, ['list', 0, 'n'], 7);
  editing.undo();
  editing.undo();
  await settle();

  const later = await openTab({ ...SHIPPED_HAT, b: 8 });
  later.editing.redo();
  expect(later.hat()).toEqual({ ...SHIPPED_HAT, a: 7, b: 8 });
  later.editing.undo();
  expect(later.editing.undo().label).toBe('Delete');
  expect(later.editing.state.values.get(NEW)).toEqual({ a: 1 });
  expect([later.editing.undo(), later.editing.undo(), later.editing.undo()].map(Boolean)).toEqual([true, true, false]);
  expect(listEdited(later.editing.state)).toEqual([]);
});

test('work that could not be read is told of, is not overwritten, and appears once it can be', async () => {
  const { storage, openTab, settle } = createBrowser(false);
  (await openTab()).editing.setField(HAT, ['a'], 2);
  await settle();
  storage.keys = () => Promise.reject(new Error('blocked'));
  const { editing, work, hat } = await openTab();
  expect(work.store.getState().hasStorageFailed).toBe(true);
  delete storage.keys;
  editing.setField(HAT, ['b'], 3);
  expect(work.hasUnstored).toBe(true);
  await settle();
  expect(hat()).toMatchObject({ a: 2, b: 3 });
  expect([work.store.getState().hasStorageFailed, work.hasUnstored]).toEqual([false, false]);
});

test('a pack opened over newer edits lists those that it would overwrite, and can go beneath them', () => {
  const editing = editorOf();
  editing.setField(HAT, ['a'], 2);
  editing.apply('Create', new Map([[NEW, { a: 1 }]]));
  const pack = packOfEdits(editing.state, 'Older', {});
  expect(listOverwrites(editing.state, pack)).toEqual([]);

  editing.setField(HAT, ['a'], 3);
  editing.setField(HAT, ['b'], 4);
  editing.setField(NEW, ['c'], 5);
  expect(listOverwrites(editing.state, pack)).toEqual([
    { path: NEW, places: [['c']] },
    { path: HAT, places: [['a']] },
  ]);
  expect(editsOfPack(editing.state, pack).get(HAT)).toMatchObject({ a: 2, b: 4 });
  expect(editsOfPack(editing.state, pack, true)).toEqual(editing.state.values);
});
