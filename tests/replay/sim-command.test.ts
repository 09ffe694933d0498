import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packReplay } from '../../src/save/replay/replay';
import { printReplay } from '../../src/save/replay/replay-file';
import { scratchFolder, sim } from '../save/support';
import { IS_LONG } from '../support/long';
import { openFile } from './support';

test('--replay gives the report of --record, verified, and says where a false one differs @long', async () => {
  const [file, save] = ['run.json', 'save.json'].map((name) => join(scratchFolder(), name));
  if (IS_LONG) sim('--seed', 'replayed', '--ticks', 300, '--save', save);
  const recorded = sim(
    ...(IS_LONG ? ['--load', save] : ['--seed', 'replayed']),
    '--ticks',
    700,
    '--record',
    file,
    '--json',
  );
  const replayed = sim('--replay', file, '--json');
  expect([recorded.status, replayed.status]).toEqual([0, 0]);
  const replay = { isVerified: true, wasCheated: false };
  expect(JSON.parse(replayed.stdout)).toEqual({ ...JSON.parse(recorded.stdout), replay });

  const text = readFileSync(file, 'utf8');
  const { ghost, action } = await openFile(text);
  action.segments[1].hashes[1] ^= 1;
  writeFileSync(file, printReplay(await packReplay(ghost, action)));
  const forged = sim('--replay', file, '--json');
  expect([forged.status, JSON.parse(forged.stdout).replay.mismatch]).toEqual([
    1,
    { tick: 256, lastGoodTick: 0, parts: ['random'] },
  ]);
  expect(forged.stderr).toContain('at tick 256 it differs in random.');
  if (!IS_LONG) return;

  writeFileSync(file, text.replace(/"rules":"\w+"/, '"rules":"older"'));
  const old = sim('--replay', file, '--json');
  expect(JSON.parse(old.stdout)).toMatchObject({ ticks: 700, kills: ghost.entry.kills, replay: { isVerified: false } });
  expect([old.status, old.stderr]).toEqual([1, expect.stringContaining('cannot be replayed')]);
  expect(sim('--replay', file, '--seed', 2).stderr).toContain('--seed cannot be used with --replay');
  const saved = readFileSync(save, 'utf8');
  expect(sim('--ticks', 1, '--record', save).stderr).toContain('It is left as it is');
  expect(readFileSync(save, 'utf8')).toBe(saved);
});
