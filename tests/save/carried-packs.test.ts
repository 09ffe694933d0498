import { expect, test } from 'vitest';
import { PackManager } from '../../src/app/packs/pack-manager';
import { createProgress } from '../../src/save/career/progress';
import { previewSave } from '../../src/save/import-preview';
import { PackStore } from '../../src/save/pack-store';
import { printExport } from '../../src/save/save-file';
import { MemorySaveStore } from '../../src/save/save-store';
import { openTab, packOf, smallFight } from './support';

const carried = (name, health = 1) => ({
  name,
  text: packOf(name, { changed: { 'enemies/spectator.json': { health } } }),
});

async function storeWith(packs, trial = async () => []) {
  const packStore = new PackStore(new MemorySaveStore());
  for (const [addedAt, pack] of packs.entries())
    await packStore.put({ summary: '', addedAt, isOn: true, causes: [], ...pack });
  return { packStore, manager: new PackManager(packStore, [], trial) };
}

test('an export carries the packs that its runs were played with, and no others', async () => {
  const record = smallFight({ ticks: 700 }).record();
  record.dependencies.packs = [{ name: 'Used', hasEdits: true }];
  const records = new Map([
    ['progress', createProgress()],
    ['run/a', record],
  ]);
  const { repository, store } = await openTab();
  const preview = await previewSave(new Blob([printExport(records, [carried('Idle'), carried('Used')])]), repository);
  expect(preview.packs).toEqual([carried('Used')]);
  await preview.accept();
  expect(await store.keys()).toContain('run/a');
  expect(await store.keys()).not.toContain('packs');
});

test('carried packs are switched on, and replace none, however often they are imported', async () => {
  const { packStore, manager } = await storeWith([carried('My pack', 5), { ...carried('Off'), isOn: false }]);
  for (let imports = 0; imports < 2; imports++)
    expect(await manager.addAll([carried('My pack'), carried('Off'), carried('New')])).toEqual([]);
  expect(Object.fromEntries(packStore.packs.map(({ name, isOn, text }) => [name, isOn && text]))).toEqual({
    'My pack': carried('My pack', 5).text,
    'My pack (2)': carried('My pack (2)').text,
    Off: carried('Off').text,
    New: carried('New').text,
  });
});

test('a pack cannot replace another by travelling under a false name', async () => {
  const { packStore, manager } = await storeWith([carried('Mine', 5)]);
  await manager.addAll([{ name: 'Harmless', text: carried('Mine').text }]);
  expect(packStore.packs[0]).toMatchObject(carried('Mine', 5));
});

test('one that fails its trial is not added, and the cause is told', async () => {
  const { packStore, manager } = await storeWith([], async () => ['It hangs.']);
  expect(await manager.addAll([carried('Bad')])).toEqual(['The pack "Bad" was refused: It hangs.']);
  expect(packStore.packs).toEqual([]);
});
