// Files and links as strangers may send them.
import { deflateSync } from 'node:zlib';
import { beforeAll, expect, test } from 'vitest';
import { ByteWriter } from '../../src/core/bytes';
import { packText, readFragment, unpackText } from '../../src/core/packed-text';
import { createRandom, nextBetween, nextWhole, pickOne } from '../../src/core/random';
import { ticksOf } from '../../src/core/time';
import { cleanName, encodeGhost } from '../../src/save/replay/ghost';
import { readGhostLink, writeGhostLink } from '../../src/save/replay/ghost-link';
import { packReplay } from '../../src/save/replay/replay';
import { ReplayError } from '../../src/save/replay/replay-error';
import { printReplay, refuseOversizedReplay } from '../../src/save/replay/replay-file';
import { addSample, createTrack, pointAt } from '../../src/save/replay/track';
import { listMissingTerms } from '../../src/save/strangers-setup';
import { SHIPPED } from '../support/content';
import { IS_LONG } from '../support/long';
import { openFile, playThrough, RecordedRun } from './support';

const PAGE = 'https://example.org/games/circussy-one/';
const WILD = [null, -1, 1e308, 0.5, '', 'x'.repeat(5000), '<b>', [], {}, true, [[[]]], 'constructor'];
const readLink = (link) => readGhostLink(readFragment(new URL(link).hash, 'beat'));
const bomb = () => deflateSync(new Uint8Array(3e6)).toString('base64url');

let file, ghost;
beforeAll(async () => {
  const run = RecordedRun.start().play(90);
  [file, ghost] = [await run.file(), run.ghost()];
});

const edited = (edit) => JSON.stringify({ ...JSON.parse(file), ...edit });

function mutateList(random, list, wild) {
  const at = nextWhole(random, 0, list.length - 1);
  const edits = [
    () => list.slice(0, at),
    () => list.toSpliced(at, 1),
    () => list.with(at, wild()),
    () => list.toSpliced(at, 0, wild()),
  ];
  return pickOne(random, edits)();
}
const mutateText = (random, text) =>
  mutateList(random, [...text], () => pickOne(random, '{}[]",:0a-_ \0'.split(''))).join('');
const mutateBytes = (random, bytes) => Uint8Array.from(mutateList(random, [...bytes], () => nextWhole(random, 0, 255)));

function mutateValue(random, value) {
  const keys = typeof value === 'object' && value !== null ? Object.keys(value) : [];
  if (keys.length === 0) return pickOne(random, WILD);
  const key = pickOne(random, keys);
  const inner = nextWhole(random, 0, 4) === 0 ? pickOne(random, WILD) : mutateValue(random, value[key]);
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: inner });
}

/** What opens must be fit to show. */
async function openOrRefuse(outcomes, open) {
  try {
    const { track, entry } = await open();
    listMissingTerms(SHIPPED, entry.setup);
    for (const tick of [0, 7, 80]) expect(Object.values(pointAt(track, tick) ?? {}).every(Number.isFinite)).toBe(true);
    outcomes.opened++;
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    expect(error.message.length).toBeLessThan(250);
    outcomes.refused++;
  }
}

test('seeded mutations of a file either open or are refused cleanly @long', async () => {
  const random = createRandom('files');
  const packed = JSON.parse(file);
  const repack = async (text) => packText(mutateBytes(random, await unpackText(text, 1e6)));
  const outcomes = { opened: 0, refused: 0 };
  const mutations = [
    () => mutateText(random, file),
    () => JSON.stringify(mutateValue(random, packed)),
    async () => edited({ track: await repack(packed.track) }),
  ];
  for (let round = 0; round < (IS_LONG ? 3000 : 300); round++)
    await openOrRefuse(outcomes, async () => (await openFile(await pickOne(random, mutations)())).ghost);
  expect(Math.min(outcomes.opened, outcomes.refused)).toBeGreaterThan(10);

  const verdicts = [];
  for (let round = 0; round < (IS_LONG ? 300 : 6); round++) {
    const change =
      round % 2
        ? { segments: await repack(packed.action.segments) }
        : { setup: mutateValue(random, packed.action.setup) };
    await openOrRefuse(outcomes, async () => {
      const replay = await openFile(edited({ action: { ...packed.action, ...change } }));
      verdicts.push((await playThrough(replay)).verdict);
      return replay.ghost;
    });
  }
  expect(verdicts.some(({ isFalse }) => isFalse)).toBe(true);
});

test('seeded mutations of a link either open or are refused cleanly @long', async () => {
  const random = createRandom('links');
  const text = (await writeGhostLink(PAGE, ghost)).split('#beat=')[1];
  const outcomes = { opened: 0, refused: 0 };
  const { track, ...summary } = ghost;
  const mutations = [
    () => mutateText(random, text),
    async () => `1${await packText(mutateBytes(random, encodeGhost(ghost)))}`,
    async () => `1${await packText(encodeGhost({ ...mutateValue(random, summary), track }))}`,
  ];
  for (let round = 0; round < (IS_LONG ? 3000 : 300); round++)
    await openOrRefuse(outcomes, async () => readGhostLink(await pickOne(random, mutations)()));
  expect(Math.min(outcomes.opened, outcomes.refused)).toBeGreaterThan(10);
});

test('a file reads the same as people save it', async () => {
  const pretty = JSON.stringify(JSON.parse(file), null, 4);
  const clean = await openFile(file);
  for (const text of [`\uFEFF${file}`, pretty.replaceAll('\n', '\r\n'), `// Mine\n${file.replace(/\n}\n$/, ',}')}`])
    expect(await openFile(text)).toEqual(clean);
});

test('a refusal names its cause', async () => {
  const { action } = JSON.parse(file);
  const long = await openFile(file);
  long.action.segments.at(-1).tick = ticksOf(6 * 3600) + 1;
  const many = await packText(new ByteWriter().uint(10_001).take());
  const cases = [
    ['', 'is empty'],
    ['{"format": "circussy-one-save"}', 'not a Circussy One replay'],
    [Buffer.from(file, 'utf16le').toString('latin1'), 'not UTF-8'],
    [file.slice(0, 900), 'cut off'],
    [edited({ version: 2 }), 'has format 2'],
    [edited({ name: '['.repeat(99) }).replace(/"\[+"/, '['.repeat(99)), 'deeper'],
    [edited({ samples: Array(60_000).fill(0) }), 'more fields'],
    [edited({ entry: { ...ghost.entry, kills: -1 } }), 'entry.kills'],
    [edited({ entry: { ...ghost.entry, setup: { ...action.setup, wagons: ['a', 'a'] } } }), 'entry.setup.wagons'],
    [edited({ track: bomb() }), 'limit of 2,000,000 bytes'],
    [edited({ action: { ...action, segments: many } }), 'more than 10,000 segments'],
    [printReplay(await packReplay(long.ghost, long.action)), 'limit of 6 hours'],
  ];
  for (const [text, cause] of cases) await expect(openFile(text), cause).rejects.toThrow(cause);
  expect(() => refuseOversizedReplay(32e6 + 1)).toThrow('at most 32 MB');
  const play = async (change) => playThrough(await openFile(edited({ action: { ...action, ...change } })));
  await expect(play({ setup: { ...action.setup, performer: 'mime' } })).rejects.toThrow('the Performer "mime"');
  await expect(play({ snapshot: await packText(Buffer.from('{}')) })).rejects.toThrow('cannot be set up');

  const small = deflateSync(new Uint8Array(3e6)).toString('base64url');
  const links = [
    ['1'.repeat(8001), 'too long'],
    ['2abc', 'newer version'],
    ['', 'cut short'],
    [`1${small}`, 'too large'],
  ];
  for (const [text, cause] of links) await expect(readGhostLink(text), cause).rejects.toThrow(cause);
});

test('a name is one short line of text', async () => {
  expect(cleanName(' <b>Ana</b>\n\u202e&\u0007 ')).toBe('<b>Ana</b> &');
  expect(cleanName('🤹'.repeat(40))).toBe('🤹'.repeat(24));
  expect((await readLink(await writeGhostLink(PAGE, { ...ghost, name: 'a\u202eb\nc' }))).name).toBe('ab c');
});

test.each([
  [12, 1],
  [360, Infinity],
])('the link of a run of %i minutes fits 8,000 characters', async (minutes, mostError) => {
  const random = createRandom('runner');
  const track = createTrack(0);
  const point = { x: 0, y: 0, z: 0, actIndex: 0, score: 0, pitchDegrees: 30 };
  for (let sample = 0, heading = 0; sample < minutes * 240; sample++) {
    heading += nextBetween(random, -1, 1);
    Object.assign(point, { x: point.x + 2 * Math.sin(heading), z: point.z + 2 * Math.cos(heading) });
    Object.assign(point, {
      y: Math.max(0, nextBetween(random, -6, 2)),
      score: point.score + nextBetween(random, 0, 900),
    });
    addSample(track, point);
  }
  const link = await writeGhostLink(PAGE, { ...ghost, name: 'Ana', track });
  const read = await readLink(`${link}.`);
  expect(link.length).toBeLessThanOrEqual(8000);
  expect(read).toMatchObject({ name: 'Ana', entry: ghost.entry, build: ghost.build });
  for (let tick = 600; tick < 40_000; tick += 997) {
    const [near, exact] = [pointAt(read.track, tick), pointAt(track, tick)];
    expect(Math.hypot(near.x - exact.x, near.z - exact.z)).toBeLessThan(mostError);
    expect(Math.abs(near.score / exact.score - 1)).toBeLessThan(mostError / 10);
  }
});
