import { expose } from 'comlink';
import { reviveContent } from '../../app/loading/revive-content';
import { playMeasuredRun } from '../../bots/measured-run';

const play: typeof playMeasuredRun = (content, ...terms) => playMeasuredRun(reviveContent(content), ...terms);
const jobs = { play };
export type BotRunJobs = typeof jobs;

expose(jobs);
