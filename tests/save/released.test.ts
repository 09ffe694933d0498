// What players stored with a release opens whole. That release wrote the fixtures and the expected values: edit neither.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createBot } from '../../src/bots/create-bot';
import { playUntil } from '../../src/bots/play';
import { countOpenTiers, listLocked } from '../../src/content/unlocks';
import { countGuineasLeft, earnedIn } from '../../src/save/career/caravan';
import { currentCareer } from '../../src/save/career/pack-careers';
import { describeLosses, openRun } from '../../src/save/run/open-run';
import { rewindToCheckpoint } from '../../src/save/run/run-record';
import { parseSave, printSave } from '../../src/save/save-file';
import { HintMemory } from '../../src/settings/hint-memory';
import { LocalRecords } from '../../src/settings/local-records';
import { defaultSettings } from '../../src/settings/settings';
import { createSettingsStore } from '../../src/settings/settings-store';
import { listFindableItems } from '../../src/sim/progression/draws';
import { contentWith, SHIPPED } from '../support/content';
import { MemoryStore } from '../support/memory-store';
import { cheat, play } from '../support/stage';
import { factsOf } from './run-facts';

const read = (file) => readFileSync(new URL(`../fixtures/release-1/${file}`, import.meta.url), 'utf8');
const EXPECTED = JSON.parse(read('saves.expected.json'));

describe.each(Object.entries(EXPECTED.runs))('the run in %s', (file, { name, facts, checkpoint }) => {
  const readRecord = () => parseSave(read(file)).get(name);

  test('opens whole, and plays on', () => {
    const opened = openRun(SHIPPED, readRecord());
    expect(describeLosses(opened)).toBeUndefined();
    const { world } = opened;
    expect(factsOf(world)).toEqual(facts);

    play(world, 1, { choice: 0 });
    cheat(world, 'invulnerable');
    play(world, 300, { choice: 0 });
    const later = factsOf(world);
    expect(later.tick).toBeGreaterThan(facts.tick + 250);
    expect(later.kills).toBeGreaterThan(facts.kills);
  });

  test('is played on by today’s bot from whatever memory it holds, with no flood of levels', () => {
    const { world, bot } = openRun(SHIPPED, readRecord());
    const player = createBot('expert', facts.seed, bot?.memory);
    if (bot) expect(player.memory.random).toEqual(bot.memory.random);
    expect(Object.keys(player.memory)).toEqual(Object.keys(createBot('expert', '').memory));
    playUntil(world, [player], facts.tick + 120);
    const later = factsOf(world);
    expect(later.tick).toBe(facts.tick + 120);
    expect(later.place).not.toEqual(facts.place);
    expect(later.level - facts.level).toBeLessThanOrEqual(1);
  });

  test('loses no value of its state in the migration', () => {
    const valuesIn = (data) =>
      Object.entries(data).flatMap(([key, value]) =>
        typeof value === 'object' && value !== null ? valuesIn(value) : `${key}: ${String(value)}`,
      );
    const { state, players } = readRecord().snapshot;
    const migrated = valuesIn([state, players]);
    const isLost = (value) => {
      const index = migrated.indexOf(value);
      if (index >= 0) migrated.splice(index, 1);
      return index < 0;
    };
    // That one only told the tick whether to look for slowed enemies, which hold their own clocks.
    const { hinderedUntilTick: _, ...released } = JSON.parse(read(file)).records[name].data.snapshot.state;
    expect(valuesIn(released).filter(isLost)).toEqual([`doorEntity: ${released.act.doorEntity}`]);
    expect(state.act.doors).toEqual([released.act.doorEntity].filter(Boolean));
  });

  test('keeps its checkpoint, also once it is saved again', () => {
    const resaved = parseSave(printSave(new Map([[name, readRecord()]]))).get(name);
    expect(factsOf(openRun(SHIPPED, rewindToCheckpoint(resaved)).world)).toMatchObject(checkpoint);
  });
});

test('a released run keeps the copies of an item that it holds above today’s limit, and finds no more', () => {
  const [file, { name, facts }] = Object.entries(EXPECTED.runs).find(
    ([, run]) => Math.max(...Object.values(run.facts.items)) > 1,
  );
  const [id] = Object.entries(facts.items).find(([, copies]) => copies > 1);
  const limited = contentWith({ [`items/${id}.json`]: (item) => (item.maxCopies = 1) });
  const { world } = openRun(limited, parseSave(read(file)).get(name));
  expect(factsOf(world).items).toEqual(facts.items);
  expect(listFindableItems(world, world.players[0]).map((item) => item.id)).not.toContain(id);
});

describe('an exported career', () => {
  const readProgress = () => parseSave(read('career.save.json')).get('progress');

  test('keeps every feat, best, total, find, record and past run', () => {
    expect(readProgress()).toMatchObject(EXPECTED.career.progress);
  });

  test('keeps every unlock', () => {
    const earned = earnedIn(readProgress());
    for (const [kind, ids] of Object.entries(EXPECTED.career.unlocked)) {
      const locked = listLocked(SHIPPED, kind, earned);
      const open = ids.filter((id) => SHIPPED[kind].has(id) && !locked.includes(id));
      expect(open, kind).toEqual(ids);
    }
    expect(countOpenTiers(SHIPPED, earned)).toBeGreaterThanOrEqual(EXPECTED.career.openTiers);
  });

  test('is paid for its 46 minutes, once, and has the mastery that its totals have earned', () => {
    const progress = parseSave(printSave(new Map([['progress', readProgress()]]))).get('progress');
    expect(countGuineasLeft(progress)).toBe(184);
    expect(progress.totals).toMatchObject({ 'guineas/juggler': 156, 'guineas/fire-dancer': 28 });
    const { feats } = currentCareer(SHIPPED, progress, []);
    expect(Object.keys(feats).filter((id) => !(id in progress.feats))).toEqual(['juggler-star-turn']);
  });
});

test('settings, bindings and hints are as they were left', () => {
  const store = new MemoryStore();
  for (const [key, text] of Object.entries(JSON.parse(read('settings.local-storage.json')))) store.write(key, text);
  const records = new LocalRecords(store, (problem) => expect.unreachable(problem));
  const settings = createSettingsStore(records, defaultSettings({ prefersReducedMotion: false })).getState();
  expect(settings).toMatchObject(EXPECTED.settings);
  const hints = new HintMemory(records);
  expect(['door', 'marks', 'cannon'].filter((id) => hints.has(id))).toEqual(['door', 'marks']);
});
