import { existsSync, readFileSync, statSync } from 'node:fs';
import { describeEntry } from '../../src/save/career/credit';
import { summarise } from '../../src/save/replay/ghost';
import type { Recorder } from '../../src/save/replay/recorder';
import { type PackedReplay, packReplay } from '../../src/save/replay/replay';
import { ReplayError } from '../../src/save/replay/replay-error';
import { parseReplay, printReplay, refuseOversizedReplay } from '../../src/save/replay/replay-file';
import type { RunPapers } from '../../src/save/run/run-record';
import type { World } from '../../src/sim/state/world';
import { UserError } from '../lib/command-line';
import { replaceFile, requireWritableFolder, withFileErrors } from '../lib/files';

/** Turns a refusal into a UserError that names the path. */
export function namingFile<Result>(path: string, job: Promise<Result>): Promise<Result> {
  return job.catch((error: unknown) => {
    throw error instanceof ReplayError ? new UserError(`${path}: ${error.message}`) : error;
  });
}

export function readReplayFile(path: string): Promise<PackedReplay> {
  const text = withFileErrors(path, () => {
    refuseOversizedReplay(statSync(path).size);
    return readFileSync(path, 'utf8');
  });
  return namingFile(path, parseReplay(text));
}

/** Before the run, so that it is not played in vain. Only a bot's replay, which can be made again, is written over. */
export async function refuseReplayTarget(path: string, savePath?: string): Promise<void> {
  if (path === savePath) throw new UserError('--record and --save need a file each.');
  requireWritableFolder(path);
  if (!existsSync(path) || statSync(path).size === 0) return;
  const { entry } = await readReplayFile(path).catch((error: Error) => {
    throw new UserError(`${error.message} It is left as it is: choose another name.`);
  });
  if (entry.bot === null) throw new UserError(`${path} holds a person’s replay. Choose another name.`);
}

export async function writeReplayFile(
  path: string,
  world: World,
  recorder: Recorder,
  papers: RunPapers,
  bot: string,
): Promise<void> {
  const summary = summarise(world, describeEntry(world, papers, bot, Date.now(), recorder.seat), recorder.seat);
  const text = printReplay(await packReplay({ ...summary, track: recorder.track }, await recorder.finish()));
  replaceFile(path, text);
}
