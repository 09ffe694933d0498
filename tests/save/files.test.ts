import { readdirSync, readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { describe, expect, test } from 'vitest';
import { createRandom, nextWhole, pickOne } from '../../src/core/random';
import { createProgress } from '../../src/save/career/progress';
import { previewSave } from '../../src/save/import-preview';
import { migrate, SAVE_VERSION } from '../../src/save/migrations';
import { checksumOf } from '../../src/save/record-codec';
import { openRun } from '../../src/save/run/open-run';
import { SaveError } from '../../src/save/save-error';
import { MAX_SAVE_MEGABYTES, parseSave, printSave, printStored } from '../../src/save/save-file';
import { NO_ENTITY } from '../../src/sim/ecs/components';
import { SHIPPED } from '../support/content';
import { play } from '../support/stage';
import { listPaths } from './forgery';
import { earn, openTab, smallFight } from './support';
import { IS_LONG } from '../support/long';

const records = new Map([
  ['progress', earn('opening-night')(createProgress())],
  ['run/a', smallFight({ cheats: ['headliner', 'horseshoe', 'big-heart'], seed: 'caffè' }).record()],
]);
const text = printSave(records);
const clean = parseSave(text);
const preview = async (...parts) => previewSave(new Blob(parts), (await openTab()).repository);
const withKeysReversed = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

test.each([
  ['a byte-order mark', `\uFEFF${text}`],
  ['CRLF', text.replaceAll('\n', '\r\n')],
  ['other spacing', JSON.stringify(JSON.parse(text), null, '\t')],
  ['its keys in another order', JSON.stringify(JSON.parse(text, withKeysReversed))],
  ['a comment and a trailing comma', `// my best run\n${text.replace(/\}\n$/, ',}')}`],
])('a file with %s reads the same', (_, variant) => {
  expect(parseSave(variant)).toEqual(clean);
});

test.each([
  ['an empty file', '', 'This file is empty.'],
  ['a picture', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff]), 'not a Circussy One save'],
  ['other JSON', '{"version": 1, "records": {}}', 'not a Circussy One save'],
  ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le'), 'not UTF-8'],
  ['half a file', text.slice(0, text.length / 2), 'it is cut off'],
  ['an edited number', text.replace('"tickets":0', '"tickets":9'), '"run/a" has been altered'],
  ['a newer version', text.replace(`"version": ${SAVE_VERSION}`, `"version": ${SAVE_VERSION + 1}`), 'newer version'],
  ['a save with no records', printStored({}), 'holds no progress'],
  ['endless nesting', `{"format": "circussy-one-save", "records": ${'['.repeat(1e6)}`, 'limit of 32 levels'],
  ['an oversized file', new Uint8Array(MAX_SAVE_MEGABYTES * 1e6 + 1), `at most ${MAX_SAVE_MEGABYTES} MB`],
])('%s is refused with its cause', async (_, file, words) => {
  await expect(preview(file)).rejects.toThrow(words);
});

describe('a mutated save either loads or is refused cleanly', () => {
  /** Anything but a SaveError is thrown on. A run that loads must also play. */
  function attempt(mutant) {
    try {
      const read = parseSave(mutant);
      const world = read.has('run/a') && openRun(SHIPPED, read.get('run/a')).world;
      if (world) play(world, 30, { choice: 0, moveX: 100 });
      return read;
    } catch (error) {
      if (!(error instanceof SaveError)) throw error;
      expect(error.message).toMatch(/^This .{10,250}\.$/s);
      return undefined;
    }
  }

  test('when its text is mangled; what loads is then the original', () => {
    const random = createRandom('text', 'mutation');
    const results = Array.from({ length: 120 }, () => {
      const start = nextWhole(random, 0, pickOne(random, [300, text.length]));
      const end = start + pickOne(random, [0, 1, 1, 40, 1e9]);
      const patch = pickOne(random, [
        '',
        ' ',
        '\n',
        '7',
        '-',
        '"',
        '}',
        ']',
        ',',
        '\0',
        'null',
        text.slice(end, end + 30),
      ]);
      return attempt(text.slice(0, start) + patch + text.slice(end));
    });
    const loaded = results.filter(Boolean);
    for (const read of loaded) expect(printSave(read)).toBe(printSave(clean));
    expect(loaded.length).toBeGreaterThan(0);
    expect(loaded.length).toBeLessThan(results.length / 2);
  });

  test.runIf(IS_LONG)('@long when a value is changed and the checksum made to match', () => {
    const random = createRandom('values', 'mutation');
    const stored = JSON.parse(text).records;
    const paths = Object.keys(stored).flatMap((name) => listPaths(stored[name].data, [name, 'data']));
    const values = [undefined, null, true, -1, 0, 0.5, 255, 1e9, -1e300, '', 'mime', '__proto__', [], [[]], {}];
    const results = Array.from({ length: 200 }, () => {
      const [path, value] = [pickOne(random, paths), pickOne(random, values)];
      const edited = structuredClone(stored);
      path.slice(0, -1).reduce((holder, key) => holder[key], edited)[path.at(-1)] = value;
      const mutant = JSON.parse(JSON.stringify(edited));
      mutant[path[0]].checksum = checksumOf(path[0], mutant[path[0]]);
      try {
        // vitest cannot stop a loop that never ends, and this can.
        return runInNewContext('job()', { job: () => attempt(printStored(mutant)) }, { timeout: 60_000 });
      } catch (cause) {
        throw new Error(`${path.join('.')} = ${JSON.stringify(value)}`, { cause });
      }
    });
    expect(results).toContain(undefined);
    expect(results.filter(Boolean).length).toBeGreaterThan(10);
  });
});

test.each([
  ['a speed', ({ players }) => (players[0].motor.velocityX = 1e9), 'motor.velocityX is missing or out of range'],
  ['a place', ({ entities }) => (entities.components.Body.fields.x[0] = -1e9), 'Body.x is out of range'],
])('%s that would hang a tick is refused', (_, forge, words) => {
  const record = structuredClone(records.get('run/a'));
  forge(record.snapshot);
  expect(() => printSave(new Map([['run/a', record]]))).toThrow(words);
});

describe('saves of every released version', () => {
  const FIXTURES = new URL('../fixtures/', import.meta.url);
  // In the main career, by version.
  const FINISHED_RUNS = { 1: 2, 2: 1 };
  const released = readdirSync(FIXTURES).flatMap((folder) => /^release-(\d+)$/.exec(folder)?.[1] ?? []);

  test.each(released.map(Number))('the kept one of version %d opens and plays on', (version) => {
    const sample = readFileSync(new URL(`release-${version}/sample.save.json`, FIXTURES), 'utf8');
    expect(JSON.parse(sample).version).toBe(version);
    const read = parseSave(sample);
    expect(read.get('progress')).toMatchObject({
      feats: { 'opening-night': expect.any(Number) },
      totals: { runs: FINISHED_RUNS[version] },
    });

    const record = read.get('run/sample');
    const { tick } = record.snapshot.state;
    const { progress, build } = record.snapshot.players[0];
    const { world, isFromCheckpoint } = openRun(SHIPPED, record);
    expect(isFromCheckpoint).toBe(false);
    expect(world).toMatchObject({
      state: { tick },
      players: [{ progress: { level: progress.level, tickets: progress.tickets } }],
    });
    expect(world.players[0].build.weapons.map(({ id }) => id)).toEqual(build.weapons.map(({ id }) => id));
    expect(world.state.act.headlinerEntity).not.toBe(NO_ENTITY);
    const { kills } = world.players[0].tally;
    world.state.cheats.isInvulnerable = true;
    play(world, 240, { choice: 0 });
    expect(world.players[0].tally.kills).toBeGreaterThan(kills);
  });

  test('an old record takes each later step, in order', () => {
    const steps = ['two', 'three', 'four'].map((step) => (name, data) => [...data, `${name} ${step}`]);
    expect(migrate('progress', [], 2, steps)).toEqual(['progress three', 'progress four']);
    expect(migrate('progress', [], 4, steps)).toEqual([]);
  });
});
