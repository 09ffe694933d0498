import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { previewSave } from '../../src/save/import-preview';
import { SAVE_VERSION } from '../../src/save/migrations';
import { RecordStore } from '../../src/save/record-store';
import { printSave } from '../../src/save/save-file';
import { play } from '../support/stage';
import { earn, fileOf, FillableStore, openTab, smallFight } from './support';

const fight = smallFight();
const earlier = fight.record();
play(fight.world, 60, { choice: 0 });
const later = { ...fight.record(), savedAt: 2000 };
const tickOf = (record) => record.snapshot.state.tick;

describe('the store is full', () => {
  test('what was earned lasts the visit, and is written once there is room', async () => {
    const store = new FillableStore();
    const { repository, shown } = await openTab(store);
    repository.writeRun('run/a', earlier);
    await repository.whenIdle();
    store.isFull = true;
    void repository.editProgress(earn('one'));
    repository.writeRun('run/a', later);
    expect(await repository.readRun('run/a')).toBe(later);
    expect(shown()).toMatchObject({ storageProblem: 'full', progress: { feats: { one: 1 } } });
    expect(tickOf(await (await openTab(store)).repository.readRun('run/a'))).toBe(tickOf(earlier));
    expect([...(await repository.readAll()).keys()]).toEqual(['progress', 'run/a']);

    store.isFull = false;
    void repository.editProgress(earn('two'));
    await repository.whenIdle();
    const next = await openTab(store);
    expect(next.shown().progress.feats).toEqual({ one: 1, two: 1 });
    expect(tickOf(await next.repository.readRun('run/a'))).toBe(tickOf(later));
    expect(shown().storageProblem).toBeNull();
  });
});

describe('a cut-off or altered save', () => {
  const injuries = {
    'cut off': (encoded) => JSON.stringify(encoded).slice(0, 500),
    'missing its crowd': (encoded) => ({
      ...encoded,
      data: { ...encoded.data, snapshot: { ...encoded.data.snapshot, entities: {} } },
    }),
    altered: (encoded) => {
      encoded.data.snapshot.players[0].progress.tickets += 1000;
      return encoded;
    },
  };

  test.each(Object.entries(injuries))('%s: the last good one loads, and the bad one is kept', async (_, injure) => {
    const { repository, store } = await openTab();
    repository.writeRun('run/a', earlier);
    await repository.whenIdle();
    repository.writeRun('run/a', later);
    await repository.whenIdle();
    const [key, encoded] = [...store.values].find(([, { data }]) => tickOf(data) === tickOf(later));
    const injured = injure(encoded);
    store.values.set(key, injured);

    const next = await openTab(store);
    expect(tickOf(await next.repository.readRun('run/a'))).toBe(tickOf(earlier));
    expect(next.problems).toEqual(['damaged']);
    next.repository.writeRun('run/b', later, 'run/a');
    await next.repository.whenIdle();
    expect(await next.repository.readDamaged()).toEqual({ [key]: injured });
    expect((await openTab(store)).problems).toEqual([]);
  });

  test('a record that fails its checks is not written, and the last good one stands', async () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    const { repository, store, problems } = await openTab();
    repository.writeRun('run/a', earlier);
    await repository.whenIdle();
    const unsound = structuredClone(later);
    unsound.snapshot.players[0].health = NaN;
    repository.writeRun('run/a', unsound);
    await repository.whenIdle();
    logged.mockRestore();
    expect(problems).toEqual(['unsound']);
    expect(tickOf(await (await openTab(store)).repository.readRun('run/a'))).toBe(tickOf(earlier));
  });

  test('a record that fails its checks holds up no later write, and a run that ends leaves no former self', async () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    const { repository, store } = await openTab();
    const changes = [
      () => repository.writeRun('run/a', earlier),
      () => repository.writeRun('run/b', { ...later, savedAt: NaN }, 'run/a'),
      () => repository.editProgress((progress) => ({ ...progress, totals: { kills: Infinity } })),
      () => repository.editProgress(earn('one'), 'run/b'),
    ];
    for (const change of changes) {
      change();
      await repository.whenIdle();
    }
    logged.mockRestore();
    expect((await openTab(store)).shown()).toMatchObject({ progress: { feats: { one: 1 } }, runs: [] });
  });
});

test('a save from a newer version is reported, and nothing is overwritten', async () => {
  const { repository, store } = await openTab();
  void repository.editProgress(earn('one'));
  await repository.whenIdle();
  for (const encoded of store.values.values()) encoded.version = SAVE_VERSION + 1;
  const before = structuredClone(store.values);

  const older = await openTab(store);
  void older.repository.editProgress(earn('two'));
  older.repository.writeRun('run/a', earlier);
  expect(await older.repository.replaceAll(new Map())).toBe(false);
  expect(older.problems).toEqual(['newer']);
  expect(store.values).toEqual(before);
});

describe('two tabs', () => {
  test('keep each other’s feats and runs', async () => {
    const a = await openTab();
    const b = await openTab(a.store);
    void a.repository.editProgress(earn('one'));
    void b.repository.editProgress(earn('two'));
    a.repository.writeRun('run/a', earlier);
    b.repository.writeRun('run/b', later);
    await Promise.all([a.repository.whenIdle(), b.repository.whenIdle()]);
    const { progress, runs } = (await openTab(a.store)).shown();
    expect(progress.feats).toEqual({ one: 1, two: 1 });
    expect(runs.map(({ name }) => name)).toEqual(['run/b', 'run/a']);
  });

  test('that play on from one run each keep their own', async () => {
    const a = await openTab();
    a.repository.writeRun('run/a', earlier);
    await a.repository.whenIdle();
    const b = await openTab(a.store);
    b.repository.writeRun('run/b', later, 'run/a');
    await b.repository.whenIdle();
    expect((await openTab(a.store)).shown().runs).toMatchObject([{ name: 'run/b' }]);
    a.repository.writeRun('run/a', earlier);
    await a.repository.whenIdle();
    expect((await openTab(a.store)).shown().runs).toMatchObject([{ name: 'run/b' }, { name: 'run/a' }]);
  });
});

describe('unfinished runs', () => {
  const lasting = (ticks, savedAt, papers = {}) => {
    const record = structuredClone({ ...earlier, savedAt, papers: { ...earlier.papers, ...papers } });
    record.snapshot.state.tick = ticks;
    return record;
  };
  async function namesKeptOf(records) {
    const { repository, store } = await openTab();
    for (const [name, record] of Object.entries(records)) repository.writeRun(`run/${name}`, record);
    await repository.whenIdle();
    await openTab(store);
    return (await openTab(store)).shown().runs.map(({ name }) => name.slice('run/'.length));
  }

  test('are all kept, however many and however short', async () => {
    const long = Array.from({ length: 12 }, (_, run) => [`long-${run}`, lasting(72_000, run)]);
    const records = { ...Object.fromEntries(long), short: lasting(1, 20), link: lasting(0, 30) };
    expect(await namesKeptOf(records)).toEqual(Object.keys(records).reverse());
  });

  test('in which no tick has passed go, but for the latest run and the latest checkpoint', async () => {
    const fallen = { awaitsRetry: true };
    const records = {
      deep: lasting(9, 1, fallen),
      a: lasting(0, 2, fallen),
      b: lasting(0, 3, fallen),
      c: lasting(0, 4),
      d: lasting(0, 5),
    };
    expect(await namesKeptOf(records)).toEqual(['d', 'b', 'deep']);
  });
});

describe('the checkpoint of a defeat', () => {
  test('is stored in the same step as the progress, and takes the place of its run', async () => {
    const { repository, store } = await openTab();
    repository.writeRun('run/a', later);
    await repository.whenIdle();
    const update = vi.spyOn(store, 'update');
    await repository.editProgress(earn('one'), 'run/a', ['run/b', earlier]);
    expect(update).toHaveBeenCalledOnce();
    expect((await openTab(store)).shown()).toMatchObject({
      progress: { feats: { one: 1 } },
      runs: [{ name: 'run/b' }],
    });
  });

  test('costs no progress if it fails its checks', async () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    const { repository, store, problems } = await openTab();
    await repository.editProgress(earn('one'), 'run/a', ['run/b', { ...earlier, savedAt: NaN }]);
    logged.mockRestore();
    expect([problems, (await openTab(store)).shown().progress.feats]).toEqual([['unsound'], { one: 1 }]);
  });
});

describe('importing', () => {
  async function tabWith(feat, run) {
    const tab = await openTab(new FillableStore());
    void tab.repository.editProgress(earn(feat));
    tab.repository.writeRun(run, earlier);
    await tab.repository.whenIdle();
    return tab;
  }
  const exportOf = async ({ repository }) => new Blob([printSave(await repository.readAll())]);

  test('a preview changes nothing, and accepting it replaces everything', async () => {
    const here = await tabWith('mine', 'run/mine');
    const before = structuredClone(here.store.values);
    const preview = await previewSave(await exportOf(await tabWith('theirs', 'run/theirs')), here.repository);
    expect(preview).toMatchObject({ progress: { feats: { theirs: 1 } }, runs: [{ name: 'run/theirs' }] });
    expect(here.store.values).toEqual(before);
    expect(await preview.accept()).toBe(true);
    const { progress, runs } = (await openTab(here.store)).shown();
    expect([progress.feats, runs.map(({ name }) => name)]).toEqual([{ theirs: 1 }, ['run/theirs']]);
  });

  test('the replaced save can be brought back after a reload, and the imported one in its turn', async () => {
    const here = await tabWith('mine', 'run/mine');
    await (await previewSave(await exportOf(await tabWith('theirs', 'run/theirs')), here.repository)).accept();
    const { repository, shown } = await openTab(here.store);
    const held = () => [
      Object.keys(shown().progress.feats),
      shown().runs.map(({ name }) => name),
      shown().replacedSaves.flatMap(({ progress }) => Object.keys(progress.feats)),
    ];
    const latest = () => shown().replacedSaves[0].setAsideAt;
    expect(await repository.restoreReplaced(latest())).toBe(true);
    expect(held()).toEqual([['mine'], ['run/mine'], ['theirs']]);
    await repository.restoreReplaced(latest());
    expect(held()).toEqual([['theirs'], ['run/theirs'], ['mine']]);
    await here.repository.discardReplaced(latest());
    await repository.restoreReplaced(latest());
    expect(held()).toEqual([['theirs'], ['run/theirs'], []]);
  });

  test('two wrong imports lose nothing, and bringing a save back twice at once brings it back once', async () => {
    const { repository, shown } = await tabWith('mine', 'run/mine');
    for (const name of ['wrong', 'worse'])
      await (await previewSave(await exportOf(await tabWith(name, `run/${name}`)), repository)).accept();
    const setAside = () => shown().replacedSaves.flatMap(({ progress }) => Object.keys(progress.feats));
    expect(setAside()).toEqual(['wrong', 'mine']);
    const { setAsideAt } = shown().replacedSaves[1];
    await Promise.all([repository.restoreReplaced(setAsideAt), repository.restoreReplaced(setAsideAt)]);
    expect(shown()).toMatchObject({ progress: { feats: { mine: 1 } }, runs: [{ name: 'run/mine' }] });
    expect(setAside()).toEqual(['worse', 'wrong']);
  });

  test('a file with only a run adds it, as the one to continue however old it is', async () => {
    const here = await tabWith('mine', 'run/a');
    await (await previewSave(new Blob([fileOf({ ...later, savedAt: 1 })]), here.repository)).accept();
    expect(here.shown()).toMatchObject({
      progress: { feats: { mine: 1 } },
      runs: [{ seconds: tickOf(later) / 60 }, { name: 'run/a' }],
    });
  });

  test('a full store keeps what it had', async () => {
    const here = await tabWith('mine', 'run/mine');
    const preview = await previewSave(await exportOf(await tabWith('theirs', 'run/theirs')), here.repository);
    here.store.isFull = true;
    expect(await preview.accept()).toBe(false);
    expect(here.shown()).toMatchObject({ progress: { feats: { mine: 1 } }, runs: [{ name: 'run/mine' }] });
  });
});

test('a write from another thread takes its turn, and never overtakes a save or a deletion that waits', async () => {
  const { repository, store } = await openTab();
  const writeLater = () =>
    repository.writeRunElsewhere('run/a', (writes) => new RecordStore(store).put('run/a', later, writes));
  const storedTick = async () => tickOf(await (await openTab(store)).repository.readRun('run/a'));
  repository.writeRun('run/a', earlier);
  expect([await writeLater(), await storedTick()]).toEqual([true, tickOf(later)]);

  const overtaking = writeLater();
  repository.writeRun('run/a', earlier);
  await repository.whenIdle();
  expect([await overtaking, await storedTick()]).toEqual([false, tickOf(earlier)]);

  const reviving = writeLater();
  repository.discardRun('run/a');
  expect(await reviving).toBe(false);
});

test('loading again checks only the runs that have changed', async () => {
  const a = await openTab();
  a.repository.writeRun('run/a', earlier);
  a.repository.writeRun('run/b', earlier);
  await a.repository.whenIdle();
  const b = await openTab(a.store);
  a.repository.writeRun('run/b', later);
  await a.repository.whenIdle();
  const read = vi.spyOn(RecordStore.prototype, 'read');
  onTestFinished(() => read.mockRestore());
  await b.repository.load();
  expect(read.mock.calls.flat()).toEqual(['progress', 'run/b']);
  expect(b.shown().runs).toMatchObject([
    { name: 'run/b', savedAt: later.savedAt },
    { name: 'run/a', savedAt: earlier.savedAt },
  ]);
});
