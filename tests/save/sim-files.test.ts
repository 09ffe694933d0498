// What `npm run sim` does with packs, and with saves that are already there.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { listRuns } from '../../src/save/record-kinds';
import { parseSave } from '../../src/save/save-file';
import { BotRun } from '../../tools/sim/bot-run';
import { FileSaveStore } from '../../tools/sim/file-save-store';
import { loadPackedContent } from '../../tools/sim/packs';
import { SHIPPED } from '../support/content';
import { setupOf } from '../support/stage';
import { copyOf, packOf, scratchFolder, sim } from './support';
import { IS_LONG } from '../support/long';

const recordsIn = (file) => parseSave(readFileSync(file, 'utf8'));
const runsIn = (file) =>
  listRuns(recordsIn(file)).map(
    ([name, { snapshot }]) => `${name} ${snapshot.state.setup.seed} ${snapshot.state.tick}`,
  );

function copyFixture(path) {
  const file = join(scratchFolder(), 'save.json');
  copyFileSync(new URL(`../fixtures/${path}`, import.meta.url), file);
  return file;
}

function write(text) {
  const file = join(scratchFolder(), 'pack.json');
  writeFileSync(file, text);
  return file;
}

async function playOnIn(file, ticks) {
  const run = await BotRun.load(SHIPPED, FileSaveStore.open(file));
  run.playUntil(run.world.state.tick + ticks);
  await run.save(FileSaveStore.openToWrite(file), { isWhereLoaded: true });
}

test('--save keeps the other runs of a file, and replaces only the run that it carries on', async () => {
  const file = join(scratchFolder(), 'runs.json');
  for (const seed of ['one', 'other', 'other'])
    await BotRun.start(SHIPPED, setupOf({ seed }), 'idle').save(FileSaveStore.openToWrite(file));
  expect(runsIn(file)).toEqual(['run/sim one 0', 'run/sim-2 other 0']);
  await playOnIn(file, 5);
  expect(runsIn(file)).toEqual(['run/sim one 0', 'run/sim-2 other 5']);
});

test('a person’s run and career stay in the file in which a bot plays on', async () => {
  const file = copyFixture('release-1/career.save.json');
  const before = recordsIn(file);
  await playOnIn(file, 5);
  const after = recordsIn(file);
  expect(after.delete('run/sim')).toBe(true);
  expect(after).toEqual(before);
});

test('a missing Headliner is named on stderr, and the original run is kept', async () => {
  const file = copyFixture('missing-headliner.save.json');
  const [[name, original]] = listRuns(recordsIn(file));
  const { Enemy } = original.snapshot.entities.components;
  const headliner = Enemy.fields.kind[Enemy.entities.indexOf(original.snapshot.state.act.headlinerEntity)];
  const stderr = vi.spyOn(console, 'error').mockImplementation(() => {});
  await playOnIn(file, 5);
  const said = stderr.mock.calls.join('\n');
  stderr.mockRestore();
  expect(said).toContain(`"${headliner}"`);
  expect(runsIn(file)).toHaveLength(2);
  expect(recordsIn(file).get(name)).toEqual(original);
});

test.runIf(IS_LONG)(
  '@long --pack is repeatable and later packs win; the save carries them, and misses them by name',
  () => {
    const file = join(scratchFolder(), 'run.json');
    const texts = [
      packOf('Wands', {
        added: { 'weapons/wand.json': copyOf('weapons/knife-fan.json', 'wand', { name: 'Wand' }) },
        changed: { 'performers/juggler.json': { weapon: 'cannon' } },
      }),
      `\uFEFF// mine\r\n${packOf('Wizard', { changed: { 'performers/juggler.json': { weapon: 'wand' } } })}`,
    ];
    const packs = texts.flatMap((text) => ['--pack', write(text)]);
    const played = sim(...packs, '--performer', 'juggler', '--ticks', 900, '--save', file, '--json');
    const arms = Object.keys(JSON.parse(played.stdout).damageByWeapon);
    expect(arms.filter((id) => !SHIPPED.strikes.has(id))).toEqual(['wand']);
    const records = recordsIn(file);
    expect(records.get('packs').map(({ text }) => text)).toEqual(texts);
    expect(records.get('run/sim').papers.rulePacks).toEqual(['Wands', 'Wizard']);
    expect(sim('--load', file, '--ticks', 900).stderr).toContain('From the pack "Wands": the weapon "Wand" (wand)');
  },
);

test.each([
  ['is not a pack', '{}', 'This is not a content pack'],
  ['breaks the content', packOf('Bad', { changed: { 'performers/juggler.json': { weapon: 'wand' } } }), '"wand"'],
  ['is too large', ' '.repeat(1_000_001), 'The limit is 1000000'],
])('a pack that %s stops the command, with its path and the cause', (_, text, words) => {
  const path = write(text);
  expect(() => loadPackedContent(undefined, [path])).toThrow(new RegExp(`pack\\.json cannot be used.*${words}`, 's'));
});
