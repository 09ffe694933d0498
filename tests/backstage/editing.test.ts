import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EditingStore, listEdited } from '../../src/backstage/editing/editing-store';
import { create, idFromName, planRemoval, rename, withThingInGame } from '../../src/backstage/editing/operations';
import { findThing, listUses } from '../../src/backstage/editing/things';
import { WorkStore } from '../../src/backstage/storage/work-store';
import { editsOfPack, packOfEdits } from '../../src/backstage/storage/work-pack';
import { loadContent } from '../../src/content/load';
import { readPack } from '../../src/content/packs/pack';
import { MemorySaveStore } from '../../src/save/save-store';
import { shippedFiles } from '../support/content';

const HAT = 'items/hat.json';
const CAP = 'items/cap.json';
const filesOf = (values) => Object.entries(values).map(([path, value]) => ({ path, text: JSON.stringify(value) }));
const small = (hat = { a: 1, b: 1 }) => new EditingStore(filesOf({ [HAT]: hat, [CAP]: { a: 1 } }));
const shipped = new EditingStore(shippedFiles).state.values;
const applied = (values, { changes }) =>
  new Map([...new Map([...values, ...changes])].filter(([, value]) => value !== undefined));

describe('the history', () => {
  test('typing in one field is one step, until the field is left', () => {
    const editing = small();
    for (const typed of [2, 25, 250]) editing.setField(HAT, ['a'], typed);
    editing.closeStep();
    editing.setField(HAT, ['a'], 7);
    editing.undo();
    expect(editing.state.values.get(HAT).a).toBe(250);
    editing.undo();
    expect(listEdited(editing.state)).toEqual([]);
  });

  test('any edits can be undone to the start and redone to the end', () => {
    const edit = fc.tuple(fc.constantFrom(HAT, CAP, 'items/new.json'), fc.constantFrom('a', 'b', 'delete'), fc.nat(3));
    fc.assert(
      fc.property(fc.array(edit), (edits) => {
        const editing = small();
        const start = editing.state.values;
        for (const [path, key, value] of edits) {
          if (key === 'delete') editing.apply('Delete', new Map([[path, undefined]]));
          else editing.setField(path, [key], value);
        }
        const end = editing.state.values;
        while (editing.undo());
        expect(editing.state.values).toEqual(start);
        while (editing.redo());
        expect(editing.state.values).toEqual(end);
      }),
      { seed: 1 },
    );
  });
});

describe('a change on disk', () => {
  const onDisk = filesOf({ [HAT]: { a: 1, b: 9 }, [CAP]: { a: 5 } });

  test('is taken in where there are no edits, and no undo takes it back', () => {
    const editing = small();
    editing.setField(CAP, ['a'], 2);
    editing.noteSaved({ [CAP]: '{"a":2}' });
    editing.noteDisk(onDisk);
    editing.undo();
    expect(editing.state.values.get(CAP)).toEqual({ a: 5 });
    expect(listEdited(editing.state)).toEqual([]);
  });

  test('is a conflict where there are, which a merge ends with both changes', () => {
    const editing = small();
    editing.setField(HAT, ['a'], 2);
    editing.noteDisk(onDisk);
    expect([...editing.state.conflicts.keys()]).toEqual([HAT]);
    expect(editing.state.values.get(HAT)).toEqual({ a: 2, b: 1 });
    editing.mergeWithDisk(HAT);
    expect(editing.state.values.get(HAT)).toEqual({ a: 2, b: 9 });
    expect(editing.state.conflicts.size).toBe(0);
    expect(editing.state.originals.get(HAT).text).toBe(onDisk[0].text);
  });
});

describe('whole things', () => {
  test.each([
    ['weapons', '  Crème Brûlée! ', 'creme-brulee'],
    ['weapons', 'Jester’s Bells', 'jesters-bells'],
    ['weapons', 'Cannon', 'cannon-2'],
    ['items', 'Cannon', 'cannon-2'],
    ['moods', 'Cannon', 'cannon'],
    ['items', '帽子', 'new'],
  ])('a new one of the %s named "%s" is %s', (kind, name, id) => {
    expect(idFromName(shipped, kind, name)).toBe(id);
  });

  test('every reference follows a renaming, and namesakes of other kinds are left alone', () => {
    const cannon = findThing(shipped, 'weapons', 'cannon');
    const values = applied(shipped, rename(shipped, cannon, 'Big Bertha'));
    const { content, problems } = loadContent(filesOf(Object.fromEntries(values)));
    expect(problems).toEqual([]);
    expect(content.weapons.has('cannon')).toBe(false);
    expect(content.weapons.get('big-bertha')).toMatchObject({ name: 'Big Bertha', look: 'cannon' });
    expect(content.upgrades.get('iron-shot').weapon).toBe('big-bertha');
    expect(listUses(values, findThing(values, 'weapons', 'big-bertha'))).toHaveLength(listUses(shipped, cannon).length);
  });

  test('a thing takes its parts with it when deleted, and is kept by any other use', () => {
    const { going, blockers } = planRemoval(shipped, findThing(shipped, 'weapons', 'cannon'));
    expect(going.map(({ id }) => id)).toContain('iron-shot');
    expect(blockers.map(({ user }) => user.id)).toContain('strongman');
    const values = applied(shipped, create(shipped, 'weapons', 'Spare', shipped.get('weapons/cannon.json')));
    expect(planRemoval(values, findThing(values, 'weapons', 'spare')).blockers).toEqual([]);
  });

  test('a preview brings in a draft and the drafts that it needs', () => {
    const draft = (path) => [path, { ...shipped.get(path), availability: 'draft' }];
    const values = new Map([
      ...shipped,
      draft('weapons/cannon.json'),
      draft('sounds/cannon-fire.json'),
      draft('items/red-nose.json'),
    ]);
    const staged = withThingInGame(values, findThing(values, 'upgrades', 'iron-shot'));
    expect([...staged].filter(([, value]) => value.availability).map(([path]) => path)).toEqual([
      'items/red-nose.json',
    ]);
  });
});

describe('keeping the edits', () => {
  function editThree(editing) {
    editing.setField(HAT, ['a'], 2);
    editing.apply(
      'More',
      new Map([
        [CAP, undefined],
        ['items/new.json', { a: 3 }],
      ]),
    );
  }
  const inLaterRelease = new Map([
    [HAT, { a: 2, b: 8 }],
    ['items/new.json', { a: 3 }],
  ]);

  test('a pack carries them to a later release, whose other changes stay', () => {
    const editing = small();
    editThree(editing);
    const { pack } = readPack(JSON.stringify(packOfEdits(editing.state, 'Hats', {})));
    const later = small({ a: 1, b: 8 });
    later.apply('Open', editsOfPack(later.state, pack));
    expect(later.state.values).toEqual(inLaterRelease);
  });

  test('so does the browser, and a second tab does not wipe them', async () => {
    const storage = new MemorySaveStore();
    const [first, second, later] = [small(), small(), small({ a: 1, b: 8 })];
    const works = [first, second].map((tab) => new WorkStore(storage, tab));
    for (const work of works) await work.open();
    editThree(first);
    second.setField('items/other.json', ['a'], 4);
    for (const work of works) await work.whenStored();
    await new WorkStore(storage, later).open();
    expect(later.state.values).toEqual(new Map([...inLaterRelease, ['items/other.json', { a: 4 }]]));
  });

  test('a full store is told of, and gets what it refused once there is room', async () => {
    const storage = new MemorySaveStore();
    const editing = small();
    const work = new WorkStore(storage, editing);
    await work.open();
    storage.update = () => Promise.reject(new Error('full'));
    editing.setField(HAT, ['a'], 2);
    await expect.poll(() => work.store.getState().hasStorageFailed).toBe(true);
    delete storage.update;
    editing.setField(CAP, ['a'], 2);
    await expect.poll(() => work.store.getState().hasStorageFailed).toBe(false);
    expect((await storage.keys()).filter((key) => key.startsWith('file/'))).toHaveLength(2);
  });
});
