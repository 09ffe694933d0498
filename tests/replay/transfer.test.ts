// Replays and ghosts in an exported save.
import { expect, test } from 'vitest';
import { listRecordsBroken } from '../../src/save/career/house-records';
import { createProgress } from '../../src/save/career/progress';
import { previewSave } from '../../src/save/import-preview';
import { checkStoredReplay, packReplay, unpackReplay } from '../../src/save/replay/replay';
import { listProtected, replayIdOf, ReplayLibrary } from '../../src/save/replay/replay-library';
import { exportReplays } from '../../src/save/replay/replay-transfer';
import { printExport } from '../../src/save/save-file';
import { FillableStore, openTab } from '../save/support';
import { SHIPPED } from '../support/content';
import { playThrough, RecordedRun } from './support';

const run = RecordedRun.start().play(20);
const ghostWith = (entry) => ({ ...run.ghost(), entry: { ...run.ghost().entry, ...entry } });
const bestIn = async (library) => (await library.findGhost(run.ghost().entry)).ghost.entry.boxOffice;

async function libraryWith(endedAt, boxOffice, store = new FillableStore()) {
  const library = new ReplayLibrary(store);
  const replay = await packReplay(ghostWith({ endedAt }), await run.recorder.finish());
  await library.add(replay, { addedAt: endedAt, isKept: true, isForeign: false });
  await library.noteRun(ghostWith({ boxOffice }));
  return library;
}

async function importInto(library, carried) {
  const { repository, store } = await openTab();
  const file = new Blob([printExport(new Map([['progress', createProgress()]]), [], carried)]);
  const preview = await previewSave(file, repository, library);
  expect(await preview.accept()).toBe(true);
  expect(await store.keys()).not.toContain('replays');
  return preview.addReplays();
}

test.each([
  [100, 200],
  [300, 300],
])('they join those that are here, however often they come: a best of %i becomes %i', async (own, best) => {
  const carried = await exportReplays(await libraryWith(1, 200));
  const here = await libraryWith(2, own);
  for (let times = 0; times < 2; times++) expect(await importInto(here, carried)).toEqual([]);
  const listings = await here.list();
  expect(listings).toMatchObject([2, 1].map((addedAt) => ({ addedAt, isKept: true, isForeign: false })));
  expect(await bestIn(here)).toBe(best);
  const replay = await unpackReplay(SHIPPED, await checkStoredReplay(await here.read(listings[1].id)));
  expect((await playThrough(replay)).verdict).toEqual({ isVerified: true });
});

test('a damaged one costs only itself, and a full store is told of', async () => {
  const carried = await exportReplays(await libraryWith(1, 200));
  carried.replays.unshift({ ...carried.replays[0], replay: { version: 1 } });
  carried.ghosts.unshift({ role: 'best', ghost: 'AAAA' });
  const store = new FillableStore();
  const here = new ReplayLibrary(store);
  store.isFull = true;
  expect(await importInto(here, carried)).toEqual([expect.stringContaining('keep the file')]);
  store.isFull = false;
  expect(await importInto(here, carried)).toEqual(['Damaged replays and ghosts were left out: 2.']);
  expect([(await here.list()).length, await bestIn(here)]).toEqual([1, 200]);
});

test('the replays that only a replaced save has do not roll off', () => {
  const [shared, theirs, mine] = [1, 2, 3].map((endedAt) => ghostWith({ endedAt }).entry);
  const saveOf = (...history) => ({ ...createProgress(), history });
  const saves = { progress: saveOf(theirs, shared), replacedSaves: [{ progress: saveOf(mine, shared) }] };
  expect([...listProtected(saves)]).toEqual([replayIdOf(mine)]);
});

test('a bot’s run takes neither a ghost nor a record from a person', async () => {
  const library = await libraryWith(1, 100);
  const bots = ghostWith({ boxOffice: 900, bot: 'expert' });
  await library.noteRun(bots);
  expect(await bestIn(library)).toBe(100);
  const breaks = (bot) => {
    const records = { boxOffice: ghostWith({ boxOffice: 100, bot }).entry };
    return listRecordsBroken({ ...createProgress(), records }, bots.entry).includes('boxOffice');
  };
  expect([breaks(null), breaks('novice')]).toEqual([false, true]);
});
