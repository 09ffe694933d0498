import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { listRuns } from '../../src/save/record-kinds';
import { parseSave } from '../../src/save/save-file';
import { PROJECT_FOLDER } from '../../tools/lib/site';
import { IS_LONG, sample } from '../support/long';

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
    boxOffice: expect.any(Number),
    peakEnemies: expect.any(Number),
    hash: expect.stringMatching(/^[0-9a-f]+$/),
    damageByWeapon: expect.objectContaining({ 'knife-fan': expect.any(Number) }),
    timeline: expect.arrayContaining([{ seconds: 0, act: 1, event: 'act-start' }]),
    bill: [{ act: 1, venue: expect.any(String), headliner: expect.any(String), houseRule: null }],
    players: [{ performer: 'acrobat', level: expect.any(Number), kills: expect.any(Number) }],
    play: {
      fromSeconds: 0,
      nearFirstMinute: expect.any(Number),
      nearByAct: [expect.any(Number), null, null],
      crowdDamageShare: expect.toBeOneOf([null, expect.any(Number)]),
      worstBlowShare: expect.any(Number),
      towerShare: expect.any(Number),
      ridesPerMinute: expect.any(Number),
      pausesPerMinute: expect.any(Number),
      weaponDamageShare: expect.any(Number),
      topItemDamageShare: 0,
      ticketsUnspentShare: null,
    },
  });
});

const report = (...args) => JSON.parse(sim(...args, '--json').stdout);

it.runIf(IS_LONG)('plays a bot for each of --players, and reports each and their totals @long', () => {
  const { players, kills, level, damageByWeapon } = report('--players', 'juggler, acrobat,juggler,', '--ticks', '2400');
  expect(players.map(({ performer }) => performer)).toEqual(['juggler', 'acrobat', 'juggler']);
  for (const player of players) expect(player.kills).toBeGreaterThan(0);
  expect(kills).toBe(players[0].kills + players[1].kills + players[2].kills);
  expect(level).toBe(Math.max(...players.map((player) => player.level)));
  expect(Object.keys(damageByWeapon)).toEqual(expect.arrayContaining(['juggling-ball', 'knife-fan']));
});

it.runIf(IS_LONG)('@long plays on exactly from a save of four players, and refuses another list', () => {
  const folder = mkdtempSync(join(tmpdir(), 'sim-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'run.json');
  const setup = ['--players', 'juggler,clown,acrobat,strongman', '--bot', 'novice'];
  expect(sim(...setup, '--ticks', '201', '--save', file).status).toBe(0);
  expect(report('--load', file, ...setup, '--ticks', '400')).toEqual(report(...setup, '--ticks', '400'));
  expect(sim('--load', file, '--players', 'juggler,clown').stderr).toContain("--players differs from the save's");
});

it.runIf(IS_LONG)('@long has a circler, who is hurt by the crowd and rides nothing', () => {
  const { play, boxOffice } = report('--bot', 'circler', '--ticks', '900');
  expect(play.crowdDamageShare).toBeGreaterThan(0);
  expect(play.ridesPerMinute).toBe(0);
  expect(boxOffice).toBeGreaterThan(0);
});

it.runIf(IS_LONG)('@long says from when it has measured a run that was saved without samples', () => {
  const file = 'tests/fixtures/release-1/busy-fight.save.json';
  const { tick } = listRuns(parseSave(readFileSync(join(PROJECT_FOLDER, file), 'utf8')))[0][1].snapshot.state;
  const { play } = report('--load', join(PROJECT_FOLDER, file), '--ticks', `${tick + 120}`);
  expect(play).toMatchObject({ fromSeconds: tick / 60, nearFirstMinute: null, towerShare: expect.any(Number) });
});

const MISTAKES = [
  [['--performer', 'mime'], 'there is no Performer "mime"'],
  [['--players', 'juggler,mime'], 'there is no Performer "mime"'],
  [['--players', 'juggler'], '2 to 4 Performers'],
  [['--players', 'clown,clown,clown,clown,clown'], '2 to 4 Performers'],
  [['--players', 'juggler,clown', '--performer', 'clown'], "cannot be used with option '--performer"],
  [['--tier', '99'], 'there is no tier 99'],
  [['--ticks', '-5'], 'whole number'],
  [['--content', 'no-such-folder'], 'is not a folder'],
];

it.each(sample(MISTAKES, 4))('@long answers %j with one line', (args, words) => {
  const { status, stdout, stderr } = sim(...args);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(words)]);
});
