// Keeping and rolling off, and ghosts, through the app's own flow.
import { expect, test, vi } from 'vitest';
import { createProgress } from '../../src/save/career/progress';
import { summarise } from '../../src/save/replay/ghost';
import {
  countRunsLeft,
  GHOSTS_KEPT,
  listRecordHolders,
  replayIdOf,
  ReplayLibrary,
} from '../../src/save/replay/replay-library';
import { checkStoredReplay, unpackReplay } from '../../src/save/replay/replay';
import { readStanding } from '../../src/save/replay/standing';
import { addSample, createTrack } from '../../src/save/replay/track';
import { MemorySaveStore } from '../../src/save/save-store';
import { viewRun } from '../../src/sim/read';
import { hashWorld } from '../../src/sim/snapshot';
import { playing, visit } from '../app/visit';
import { SHIPPED } from '../support/content';
import { openFile, playThrough, RecordedRun } from './support';

const run = RecordedRun.start().play(5);
const ghostWith = (entry, setup = {}) => {
  const ghost = run.ghost();
  return { ...ghost, entry: { ...ghost.entry, ...entry, setup: { ...ghost.entry.setup, ...setup } } };
};

test('the last ten stay, with those that are kept and those that hold a record', async () => {
  const store = new MemorySaveStore(new Map([['listing/later', { from: 'a newer game' }]]));
  const library = new ReplayLibrary(store);
  const entries = Array.from({ length: 15 }, (_, endedAt) => ghostWith({ endedAt }).entry);
  const holders = listRecordHolders({ ...createProgress(), records: { kills: entries[0] } });
  for (const entry of entries) {
    await library.add({ ...run.ghost(), entry }, { addedAt: entry.endedAt, isKept: false, isForeign: false });
    if (entry.endedAt === 5) await library.setKept(replayIdOf(entries[2]), true);
    await library.rollOff(holders);
  }
  const listings = await library.list();
  expect(listings.map(({ entry }) => entry.endedAt)).toEqual([14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 2, 0]);
  expect([...countRunsLeft(listings, holders).values()]).toEqual([10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
  expect(await library.read(replayIdOf(entries[4]))).toBeUndefined();
  expect(store.values.has('listing/later')).toBe(true);

  const impostor = { ...run.ghost(), name: 'Impostor', entry: entries[0] };
  expect(await library.add(impostor, { addedAt: 99, isKept: true, isForeign: true })).toBe(false);
  expect((await library.read(replayIdOf(entries[0]))).name).toBe('');
});

test('a replay opens whole even if the tab closed before it was packed', async () => {
  const library = new ReplayLibrary(new MemorySaveStore());
  const { track: _track, ...summary } = run.ghost();
  run.recorder.flush();
  await run.recorder.whenReady();
  await library.add({ ...summary, recording: run.recorder.flush() }, { addedAt: 1, isKept: false, isForeign: false });
  const stored = await checkStoredReplay(await library.read(replayIdOf(summary.entry)));
  expect(await unpackReplay(SHIPPED, stored)).toEqual(await openFile(await run.file()));
});

test('a seed’s ghost is a rival until they are beaten, and then the best run on it', async () => {
  const library = new ReplayLibrary(new MemorySaveStore());
  const find = async (entry = {}, setup = {}) => {
    const found = await library.findGhost(ghostWith(entry, setup).entry);
    return found && [found.role, found.ghost.entry.boxOffice];
  };
  for (const boxOffice of [100, 300, 200]) await library.noteRun(ghostWith({ boxOffice }));
  expect(await find({}, { performer: 'clown', locked: ['cannon'] })).toEqual(['best', 300]);
  expect([await find({}, { seed: 'other' }), await find({}, { tier: 2 }), await find({ rulePacks: ['Easy'] })]).toEqual(
    [undefined, undefined, undefined],
  );
  await library.takeOnRival(ghostWith({ boxOffice: 250 }), false);
  await library.noteRun(ghostWith({ boxOffice: 250 }));
  expect(await find()).toEqual(['rival', 250]);
  await library.noteRun(ghostWith({ boxOffice: 251 }));
  expect(await find()).toEqual(['best', 300]);
  for (let seed = 0; seed < GHOSTS_KEPT; seed++) await library.noteRun(ghostWith({}, { seed: String(seed) }));
  expect([await find(), await find({}, { seed: '0' })]).toEqual([undefined, ['best', 0]]);
});

test('the standing compares scores at the same tick, and says where a ghost has gone', () => {
  const track = createTrack(0);
  for (const [actIndex, score] of [
    [0, 0],
    [0, 100],
    [1, 400],
  ])
    addSample(track, { x: 0, y: 0, z: 0, actIndex, score, pitchDegrees: 0 });
  const ghost = { ...ghostWith({ boxOffice: 500 }), track };
  const view = viewRun(run.world);
  const at = (tick, changes = {}) =>
    readStanding({ ...ghost, ...changes }, { state: { ...view.state, tick }, player: { tally: { boxOffice: 150 } } });
  expect(at(15)).toEqual({ lead: 50, whereabouts: null });
  expect(at(15, { venues: ['another'] }).whereabouts).toBe('elsewhere');
  expect(at(30)).toEqual({ lead: -250, whereabouts: 'ahead' });
  expect(at(999)).toEqual({ lead: -350, whereabouts: 'finished' });
});

test('the game records across Continue, an Intermission and Retry', async () => {
  const first = await playing();
  await first.advance(100);
  first.flow.run.cheat({ name: 'next-act' });
  await first.advance(100);
  first.actions.pause();
  await first.settle();

  const second = await visit(first.saves);
  await second.continueLatest();
  second.actions.resume();
  const die = async (ticks) => {
    await second.advance(ticks);
    second.flow.run.cheat({ name: 'damage', amount: 1e6 });
    await second.advance(1);
    await second.settle();
  };
  second.autosaver.onFinish = vi.fn();
  await die(100);
  second.actions.retryAct();
  await second.settle();
  await die(50);

  const replays = second.autosaver.onFinish.mock.calls;
  expect(replays.map(([, entry]) => [entry.outcome, entry.isRetried])).toEqual([
    ['defeat', false],
    ['defeat', true],
  ]);
  for (const [{ world, recorder }, entry] of replays) {
    const played = await playThrough({ ghost: summarise(world, entry, 0), action: await recorder.finish() });
    expect([hashWorld(played.world), played.verdict]).toEqual([hashWorld(world), { isVerified: true }]);
  }
});
