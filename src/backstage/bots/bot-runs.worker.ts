import { expose } from 'comlink';
import { reviveContent } from '../../app/loading/revive-content';
import { playMeasuredRun } from '../../bots/measured-run';

const play: typeof playMeasuredRun = (content, ...options) => playMeasuredRun(reviveContent(content), ...options);
const jobs = { play };
export type BotRunJobs = typeof jobs;

expose(jobs);
