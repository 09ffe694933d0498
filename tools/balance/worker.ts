import { parentPort, workerData } from 'node:worker_threads';
import { playMeasuredRun } from '../../src/bots/measured-run';
import { loadContentFolder } from '../lib/content-folder';
import type { RunJob } from './play-all';

const content = loadContentFolder(workerData as string | undefined);

parentPort!.on('message', ({ setup, bot, lastTick }: RunJob) => {
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a thread's port has no origin
  parentPort!.postMessage(playMeasuredRun(content, setup, bot, lastTick));
});
