import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { findBrowser } from '../../tools/lib/browser';
import { PROJECT_FOLDER, serveSite } from '../../tools/lib/site';
import { IS_LONG, sample } from '../support/long';

function run(...args: string[]) {
  return spawnSync(process.execPath, args, { cwd: PROJECT_FOLDER, encoding: 'utf8' });
}

function expectOneLine({ status, stdout, stderr }: ReturnType<typeof run>, words: string) {
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(words)]);
}

it('the bin has help, and answers a bad flag, a bad port and a busy port with one line', async () => {
  const bin = 'bin/circussy-one.js';
  expect(run(bin, '--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--port') });
  expectOneLine(run(bin, '--prot', '1'), "unknown option '--prot'");
  expectOneLine(run(bin, '--port', '70000'), 'from 0 to 65535');
  const site = await serveSite();
  onTestFinished(() => site.close());
  const { port } = new URL(site.url);
  const busy = run(bin, '--port', port);
  expectOneLine(busy, 'is already in use');
  expect(busy.stderr).toContain(`Saves made on port ${port} stay with it`);
});

it.runIf(IS_LONG)(
  '@long shots lists scenarios that follow the catalogs, and refuses a filter that matches none',
  () => {
    const { stdout } = run('tools/run.js', 'shots', '--list', 'weapon-cannon', 'act-center-ring');
    expect(stdout.trim().split(/\r?\n/)).toEqual([
      'weapon-cannon',
      'act-center-ring-eye-level',
      'act-center-ring-from-above',
      'act-center-ring-play',
    ]);
    expectOneLine(run('tools/run.js', 'shots', 'crowd-towr'), 'Did you mean "crowd-tower"?');
  },
);

const SHOTS_MISTAKES = [
  [['--run', 'juggler'], 'like juggler:1'],
  [['--run', 'jugler:1'], 'there is no Performer "jugler"'],
  [['--run', 'juggler:1', '--to', '7:75'], 'like 450 or 7:30'],
  [['--run', 'juggler:1', 'fihgt'], 'a run has no "fihgt"'],
  [['--every', '10'], '--every needs --run'],
];

it.each(sample(SHOTS_MISTAKES, 5))('@long shots refuses %j in one line', (flags, words) => {
  expectOneLine(run('tools/run.js', 'shots', ...flags), words);
});

it('a browser named in a setting beats one on PATH, and a wrong name is not passed over', () => {
  const folder = mkdtempSync(join(tmpdir(), 'circussy-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [onPath, named] = ['chromium', 'my browser'].map((name) => join(folder, name));
  for (const path of [onPath, named]) writeFileSync(path, '');
  expect(findBrowser({ PATH: folder })).toBe(onPath);
  expect(findBrowser({ PATH: folder, CIRCUSSY_BROWSER: named })).toBe(named);
  expect(findBrowser({ PATH: folder, CHROME_BIN: 'my browser' })).toBe(named);
  expect(() => findBrowser({ PATH: folder, CIRCUSSY_BROWSER: 'netscape' })).toThrow('no such program');
});
