// The samples that `npm run sample-save` made of format 2 open whole.
// What is expected is read from the files as plain JSON, so no tuning of the content changes it.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { EditingStore } from '../../src/backstage/editing/editing-store';
import { ProjectStore } from '../../src/backstage/storage/project-store';
import { WorkStore } from '../../src/backstage/storage/work-store';
import { loadWithPacks } from '../../src/content/packs/load-packs';
import { readPackLink } from '../../src/content/packs/pack-link';
import { readFragment } from '../../src/core/packed-text';
import { careerTerms } from '../../src/save/career/caravan';
import { previewSave } from '../../src/save/import-preview';
import { readGhostLink } from '../../src/save/replay/ghost-link';
import { ReplayLibrary } from '../../src/save/replay/replay-library';
import { describeLosses, openRun } from '../../src/save/run/open-run';
import { parseSave } from '../../src/save/save-file';
import { MemorySaveStore } from '../../src/save/save-store';
import { LocalRecords } from '../../src/settings/local-records';
import { PlayerName } from '../../src/settings/player-name';
import { defaultSettings } from '../../src/settings/settings';
import { createSettingsStore } from '../../src/settings/settings-store';
import { listBills } from '../../src/sim/rules/bill';
import { readIconSet } from '../../tools/vite/icons';
import { openFile } from '../replay/support';
import { SHIPPED, shippedFiles } from '../support/content';
import { MemoryStore } from '../support/memory-store';
import { play } from '../support/stage';
import { openTab } from './support';

const read = (file) => readFileSync(new URL(`../fixtures/release-2/${file}`, import.meta.url), 'utf8');
const [SAVE, PACK] = [read('sample.save.json'), read('sample.pack.json')];
const STORED = JSON.parse(SAVE).records;
const LINKS = JSON.parse(read('links.json'));
const packed = loadWithPacks(shippedFiles, [...readIconSet().keys()], [PACK], SHIPPED);

describe('the save', () => {
  const records = parseSave(SAVE);

  test('is imported with its careers, caravan, runs, pack, replay and ghost', async () => {
    const { repository, shown } = await openTab();
    const library = new ReplayLibrary(new MemorySaveStore());
    const preview = await previewSave(new Blob([SAVE]), repository, library);
    expect([await preview.accept(), await preview.addReplays()]).toEqual([true, []]);
    const { progress, runs } = shown();
    expect(progress).toMatchObject(STORED.progress.data);
    expect(progress.packCareers).toMatchObject([{ rulePacks: ['Late Night'] }]);
    const { wagons, locked } = careerTerms(SHIPPED, progress);
    expect(wagons).toEqual(STORED['run/sample'].data.snapshot.state.setup.wagons);
    expect(locked).toContain(progress.shelved[0]);
    expect(runs.map(({ name }) => name).sort()).toEqual(['run/sample', 'run/show', 'run/troupe']);
    expect(runs.find(({ room }) => room)).toMatchObject({ setup: { performer: 'acrobat' }, room: { seat: 1 } });
    expect(preview.packs).toEqual([{ name: 'Late Night', text: PACK }]);
    const [entry] = progress.history;
    expect(await library.list()).toMatchObject([{ entry, isKept: true }]);
    expect(await library.findGhost(entry)).toMatchObject({ role: 'best', ghost: { entry } });
  });

  test.each([
    ['run/sample', SHIPPED],
    ['run/troupe', SHIPPED],
    ['run/show', packed.content],
  ])('has %s, which opens whole and plays on', (name, content) => {
    const { snapshot, papers } = STORED[name].data;
    const { state, players, entities } = snapshot;
    const opened = openRun(content, records.get(name));
    const { world } = opened;
    expect(describeLosses(opened)).toBeUndefined();
    expect(world.state).toMatchObject({ tick: state.tick, setup: state.setup });
    expect(listBills(world)).toEqual([...state.pastBills, { act: state.act.index + 1, ...state.act.bill }]);
    expect(world.players).toMatchObject(
      players.map(({ performer, build, tally, progress: { level, tickets } }) => ({
        performer,
        build,
        tally,
        progress: { level, tickets },
      })),
    );
    expect(world.members.Enemy).toHaveLength(entities.components.Enemy.entities.length);
    expect(opened.papers.room).toEqual(papers.room);
    expect(opened.papers.checkpoint.state.tick).toBe(papers.checkpoint.state.tick);
    play(world, 30, { choice: 0 });
    expect(world.state.tick).toBeGreaterThan(state.tick + 10);
  });
});

test('a replay and its link keep their result and their ghost, whatever the rules are now', async () => {
  const text = read('sample.replay.json');
  const { entry, build, venues } = JSON.parse(text);
  const linked = await readGhostLink(readFragment(new URL(LINKS.beat).hash, 'beat'));
  for (const ghost of [(await openFile(text)).ghost, linked]) {
    expect(ghost).toMatchObject({ entry, build, venues });
    expect(ghost.track.columns.x.length).toBeGreaterThan(entry.seconds);
  }
});

test('a pack applies, and its link holds it', async () => {
  const { content, refusals } = packed;
  expect(refusals).toEqual([[]]);
  expect(content.challenges.get('late-night')).toMatchObject(JSON.parse(PACK).added['challenges/late-night.json']);
  expect(content.weapons.list.filter(({ damage }) => damage === 321)).toHaveLength(1);
  const elitesOf = ({ acts }) => acts.get('opening-act').elites;
  expect(elitesOf(content)).toMatchObject([{ atSeconds: 7 }, ...elitesOf(SHIPPED)]);
  expect(await (await readPackLink(new URL(LINKS.pack).hash)).file.text()).toBe(PACK);
});

test('Backstage’s projects open with their edits, their history and their bin', async () => {
  const stored = JSON.parse(read('backstage-projects.json'), (_, value) => (value?.$map ? new Map(value.$map) : value));
  const projects = new ProjectStore(new MemorySaveStore(new Map(Object.entries(stored))));
  const editing = new EditingStore(shippedFiles);
  const work = new WorkStore(projects.storageOf(await projects.choose(undefined)), editing);
  await work.open();
  expect(work.store.getState().name).toBe('Late Night');
  expect(projects.projects.filter(({ binnedAt }) => binnedAt)).toMatchObject([{ name: 'Binned' }]);
  const { added, changed } = JSON.parse(PACK);
  const valueOf = (path) => editing.state.values.get(path);
  for (const [path, value] of Object.entries(added)) expect(valueOf(path)).toEqual(value);
  expect(valueOf('acts/opening-act.json').elites[0].atSeconds).toBe(7);
  expect(editing.state.past).toHaveLength(3);
  editing.redo();
  const weapon = Object.keys(changed).find((path) => path.startsWith('weapons/'));
  expect(valueOf(weapon)).toMatchObject({ damage: 321, name: 'Undone' });
});

test('settings, bindings and the player’s name are as they were left', () => {
  const stored = JSON.parse(read('settings.local-storage.json'));
  const store = new MemoryStore();
  for (const [key, text] of Object.entries(stored)) store.write(key, text);
  const records = new LocalRecords(store, (problem) => expect.unreachable(problem));
  const settings = createSettingsStore(records, defaultSettings({ prefersReducedMotion: false })).getState();
  expect(settings).toMatchObject(JSON.parse(stored['circussy-one/settings']).values);
  expect([settings.autoPick, settings.keyBindings.ping, new PlayerName(records).read()]).toEqual([
    true,
    ['KeyO'],
    'Zoë',
  ]);
});
