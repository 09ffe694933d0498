import { readFileSync } from 'node:fs';
import { parse } from 'jsonc-parser';
import { describe, expect, test, vi } from 'vitest';
import { PackManager } from '../../src/app/packs/pack-manager';
import { PackStartup } from '../../src/app/packs/pack-startup';
import { PACK_LIMITS } from '../../src/content/packs/limits';
import { loadWithPacks } from '../../src/content/packs/load-packs';
import { readPackFile } from '../../src/content/packs/pack-file';
import { PackStore } from '../../src/save/pack-store';
import { MemorySaveStore } from '../../src/save/save-store';
import { pickIcons } from '../../tools/vite/icons';
import { SHIPPED, shippedFiles, shippedText } from '../support/content';

const VERSION_1 = readFileSync(new URL('../fixtures/release-1/packs/just-desserts.pack.json', import.meta.url), 'utf8');
const ICONS = Object.keys(pickIcons(shippedFiles));
const packOf = (fields) => JSON.stringify({ format: 'circussy-one-pack', version: 1, name: 'Hats', ...fields });
const many = (count, pathOf, value = {}) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [pathOf(i), value]));

describe('reading a pack', () => {
  test.each([
    ['an empty file', '', 'empty'],
    ['a cut-off file', VERSION_1.slice(0, 200), 'Bad syntax'],
    ['a save', '{ "format": "circussy-one-save" }', 'not a content pack'],
    ['a newer pack', packOf({ version: 3 }), 'version 3, from a newer game'],
    ['a version in quotes', packOf({ version: '1' }), 'Write 1 without the quotes'],
    ['an oversized file', ' '.repeat(PACK_LIMITS.bytes + 1), 'The limit is 1,000,000'],
    ['deep nesting', '['.repeat(100_000), 'limit of 32 levels'],
    ['too many files', packOf({ changed: many(201, (i) => `items/i${i}.json`) }), '201 files. The limit is 200'],
    ['too many of a kind', packOf({ added: many(51, (i) => `items/i${i}.json`) }), '51 new items. The limit is 50'],
    ['a path outside the content', packOf({ added: { '../main.json': {} } }), 'not the path of a content file'],
    ['markup for an icon', packOf({ icons: { hat: '"/><script>' } }), 'must be the outline of an icon'],
    ['UTF-16', Buffer.from(`\uFEFF${packOf({})}`, 'utf16le'), 'not UTF-8'],
  ])('refuses %s, with the cause', async (_, bytes, cause) => {
    const { pack, causes } = await readPackFile(new Blob([bytes]));
    expect(pack).toBeUndefined();
    expect(causes.join()).toContain(cause);
  });

  test('takes one as an editor on Windows saves it', async () => {
    const edited = `\uFEFF// Mine.\n${VERSION_1.replace(/\n}\s*$/, ',\n}')}`.replaceAll('\n', '\r\n');
    const [clean, read] = await Promise.all([VERSION_1, edited].map((text) => readPackFile(new Blob([text]))));
    expect(read.causes).toEqual([]);
    expect(read.pack).toEqual(clean.pack);
  });
});

describe('laying packs over the game', () => {
  test('a broken one is left out with its cause, and of the others the later wins', () => {
    const cannon = (fields) => packOf({ changed: { 'weapons/cannon.json': fields } });
    const texts = [cannon({ damage: 7, count: 3 }), cannon({ look: 'canon' }), cannon({ damage: 9 })];
    const { content, refusals } = loadWithPacks(shippedFiles, ICONS, texts);
    expect(content.weapons.get('cannon')).toEqual({ ...SHIPPED.weapons.get('cannon'), damage: 9, count: 3 });
    expect(refusals).toEqual([[], [expect.stringContaining('Did you mean "cannon"?')], []]);
  });

  test('sounds that would fill the memory are refused', () => {
    const { source, ...blast } = parse(shippedText('sounds/blast.json'));
    const long = (id) => [`sounds/${id}.json`, { ...blast, id, source: { ...source, seconds: 12, takes: 6 } }];
    const { refusals } = loadWithPacks(shippedFiles, ICONS, [
      packOf({ added: Object.fromEntries([long('a'), long('b')]) }),
    ]);
    expect(refusals[0]).toEqual(['Its sounds last 144 s in all. The limit is 120 s.']);
  });
});

describe('the installed packs', () => {
  async function install(trial = async () => []) {
    const store = new MemorySaveStore();
    const packStore = new PackStore(store);
    const manager = new PackManager(packStore, [], trial);
    const causes = await manager.add(new Blob([packOf({})]));
    return {
      store,
      packStore,
      manager,
      causes,
      visit: (areWanted = true) => new PackStartup(new PackStore(store), areWanted),
    };
  }

  test('keeps nothing that fails its trial', async () => {
    const { causes, store } = await install(async () => ['Too slow.']);
    expect([causes, await store.keys()]).toEqual([['Too slow.'], []]);
  });

  test('replaces a pack of the same name when told to, and stops at its limit', async () => {
    const { manager, packStore } = await install();
    for (let i = 1; i < PACK_LIMITS.packs; i++) await manager.add(new Blob([packOf({ name: `Pack ${i}` })]));
    expect(await manager.add(new Blob([packOf({ name: 'One more' })]))).toEqual([expect.stringContaining('the limit')]);
    expect(await manager.add(new Blob([packOf({ removed: ['items/red-nose.json'] })]), async () => 'replace')).toEqual(
      [],
    );
    expect(packStore.packs).toHaveLength(PACK_LIMITS.packs);
    expect(packStore.packs.find(({ name }) => name === 'Hats').summary).toBe('Removed files: 1.');
  });

  const OTHER_HATS = `// Mine.\n${packOf({ removed: ['items/red-nose.json'] })}`;
  const namesOf = (packs) => packs.map(({ name }) => name);

  test('asks about a name in use, unless the file is the same, and by default keeps both', async () => {
    const { manager, packStore } = await install();
    const ask = vi.fn(async () => 'cancel');
    for (const text of [packOf({}), OTHER_HATS]) await manager.add(new Blob([text]), ask);
    expect([ask.mock.calls, namesOf(packStore.packs)]).toEqual([[['Hats', 'Hats (2)']], ['Hats']]);
    for (let i = 0; i < 2; i++) await manager.add(new Blob([OTHER_HATS]));
    expect(packStore.packs.map(({ text }) => text)).toEqual([packOf({}), OTHER_HATS.replace('Hats', 'Hats (2)')]);
  });

  test('a pack that was replaced or removed can be brought back on a later visit, until it is erased', async () => {
    const { manager, store } = await install();
    await manager.add(new Blob([OTHER_HATS]), async () => 'replace');
    await manager.remove(manager.state.getState().packs[0]);
    const packStore = new PackStore(store);
    const later = new PackManager(packStore, [], async (texts) => (texts.length > 1 ? ['It does not fit.'] : []));
    await later.refresh();
    expect(packStore.removed.map(({ text }) => text)).toEqual([OTHER_HATS, packOf({})]);
    for (const pack of packStore.removed.toReversed()) await later.restore(pack);
    expect(packStore.packs).toMatchObject([
      { name: 'Hats', isOn: true },
      { name: 'Hats (2)', isOn: false, causes: ['It does not fit.'] },
    ]);
    await later.remove(packStore.packs[0]);
    await later.erase(packStore.removed[0]);
    expect(await store.keys()).toEqual(['pack/Hats (2)']);
  });

  test('a tab with an old list neither switches nor removes the pack that took its name', async () => {
    const { manager, packStore, store, visit } = await install();
    const [[stale], start] = [packStore.packs, visit()];
    await start.begin();
    await new PackManager(new PackStore(store), [], async () => []).add(new Blob([OTHER_HATS]), async () => 'replace');
    await start.abandon('It crashed.');
    for (const causes of [await manager.turn(stale, false), await manager.remove(stale)])
      expect(causes).toEqual([expect.stringContaining('another tab')]);
    expect(packStore.packs).toMatchObject([{ text: OTHER_HATS, isOn: true }]);
  });

  test('packs stay on through any number of starts that finish', async () => {
    const { visit } = await install();
    for (let i = 0; i < 4; i++) {
      const start = visit();
      expect(await start.begin()).toHaveLength(1);
      await start.finish();
      await start.abandon('A later crash.');
    }
    expect(await visit(false).begin()).toEqual([]);
  });

  test('after two starts that hang, the third goes without them and says why', async () => {
    const { visit } = await install();
    for (let i = 0; i < 2; i++) expect(await visit().begin()).toHaveLength(1);
    const third = visit();
    expect([await third.begin(), third.hasSwitchedOff]).toEqual([[], true]);
    expect(third.packStore.packs).toMatchObject([{ isOn: false, causes: [expect.stringContaining('twice')] }]);
  });

  test('after one that crashes, the next does', async () => {
    const { visit } = await install();
    const first = visit();
    await first.begin();
    await first.abandon('It crashed.');
    expect(await visit().begin()).toEqual([]);
  });

  test('storage that is blocked gives a game without packs', async () => {
    const { store, visit } = await install();
    store.keys = () => Promise.reject(new Error('blocked'));
    expect(await visit().begin()).toEqual([]);
  });
});

test.each([
  ['a released pack', VERSION_1, true],
  ['one that takes out a sound in use', packOf({ removed: ['sounds/hurt.json'] }), false],
  ['one that takes a stat from its upgrades', packOf({ changed: { 'weapons/cannon.json': { supports: [] } } }), false],
])('%s is judged the same when the files that it leaves alone are not checked again', (_, text, isAccepted) => {
  const quick = loadWithPacks(shippedFiles, ICONS, [text], SHIPPED);
  const full = loadWithPacks(shippedFiles, ICONS, [text]);
  expect(quick.refusals).toEqual(full.refusals);
  expect(quick.refusals[0].length === 0).toBe(isAccepted);
  expect(JSON.stringify(quick.content) === JSON.stringify(full.content)).toBe(true);
  expect(quick.content.models.get('juggler')).toBe(SHIPPED.models.get('juggler'));
});
