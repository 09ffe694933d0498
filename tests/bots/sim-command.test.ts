import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { PROJECT_FOLDER } from '../../tools/lib/site';

const sim = (...args) =>
  spawnSync(process.execPath, ['tools/run.js', 'sim', ...args], { cwd: PROJECT_FOLDER, encoding: 'utf8' });

it('prints one JSON object with the promised fields', () => {
  const { status, stdout } = sim('--seed', 'any text', '--performer', 'acrobat', '--ticks', '600', '--json');
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual({
    outcome: 'running',
    ticks: 600,
    seconds: 10,
    act: 1,
    level: expect.any(Number),
    kills: expect.any(Number),
    peakEnemies: expect.any(Number),
    hash: expect.stringMatching(/^[0-9a-f]+$/),
    damageByWeapon: expect.objectContaining({ 'knife-fan': expect.any(Number) }),
    timeline: expect.arrayContaining([{ seconds: 0, act: 1, event: 'act-start' }]),
  });
});

it.each([
  [['--performer', 'mime'], 'there is no Performer "mime"'],
  [['--tier', '99'], 'there is no tier 99'],
  [['--ticks', '-5'], 'whole number'],
  [['--content', 'no-such-folder'], 'is not a folder'],
])('answers %j with one line', (args, words) => {
  const { status, stdout, stderr } = sim(...args);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(words)]);
});
