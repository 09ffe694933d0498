import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { packReplay } from '../../src/save/replay/replay';
import { printReplay } from '../../src/save/replay/replay-file';
import { BotRun } from '../../tools/sim/bot-run';
import { playReplayFile } from '../../tools/sim/replay';
import { refuseReplayTarget, writeReplayFile } from '../../tools/sim/replay-files';
import { reportRun } from '../../tools/sim/report';
import { scratchFolder, sim } from '../save/support';
import { SHIPPED } from '../support/content';
import { IS_LONG } from '../support/long';
import { setupOf } from '../support/stage';
import { openFile } from './support';

const VERIFIED = { isVerified: true, wasCheated: false };

test('a replay gives its run’s report; a false one says where it differs; an old one gives its result', async () => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  const file = join(scratchFolder(), 'run.json');
  const replay = async () => {
    const error = await playReplayFile(SHIPPED, file, Infinity, true).catch(({ message }) => message);
    return { error, ...JSON.parse(log.mock.lastCall[0]) };
  };
  const run = BotRun.start(SHIPPED, setupOf(), 'expert');
  run.playUntil(300);
  await writeReplayFile(file, run.world, run.recorder, run.papers, 'expert');
  const report = reportRun(run.world, run.meter.report(run.world));
  expect(await replay()).toEqual({ ...report, replay: VERIFIED });

  const text = readFileSync(file, 'utf8');
  const { ghost, action } = await openFile(text);
  action.segments[1].hashes[1] ^= 1;
  writeFileSync(file, printReplay(await packReplay(ghost, action)));
  const { tick } = action.segments[1];
  expect(await replay()).toMatchObject({
    error: expect.stringContaining(`at tick ${tick} it differs in random.`),
    replay: { isVerified: false, mismatch: { tick, lastGoodTick: 0, parts: ['random'] } },
  });

  writeFileSync(file, text.replace(/"rules":"\w+"/, '"rules":"older"'));
  const error = expect.stringContaining('cannot be replayed');
  expect(await replay()).toMatchObject({ error, ticks: 300, kills: report.kills, replay: { isVerified: false } });

  await refuseReplayTarget(file);
  writeFileSync(file, text.replace('"bot":"expert"', '"bot":null'));
  await expect(refuseReplayTarget(file)).rejects.toThrow('a person’s replay');
  writeFileSync(file, 'My notes');
  await expect(refuseReplayTarget(file)).rejects.toThrow('It is left as it is');
});

test.runIf(IS_LONG)('--replay gives the JSON of --record, for a run that was saved and loaded on the way @long', () => {
  const [file, save] = ['run.json', 'save.json'].map((name) => join(scratchFolder(), name));
  sim('--players', 'juggler,clown', '--ticks', 300, '--save', save);
  const recorded = sim('--load', save, '--ticks', 700, '--record', file, '--json');
  const replayed = sim('--replay', file, '--json');
  expect([recorded.status, replayed.status]).toEqual([0, 0]);
  expect(JSON.parse(replayed.stdout)).toEqual({ ...JSON.parse(recorded.stdout), replay: VERIFIED });
  const refused = sim('--replay', file, '--seed', 2);
  expect([refused.status, refused.stderr]).toEqual([1, expect.stringContaining('--seed cannot be used with --replay')]);
});
