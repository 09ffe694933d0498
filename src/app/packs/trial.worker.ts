import { expose } from 'comlink';
import { tryPack } from './trial';

const jobs = { tryPack };
export type TrialJobs = typeof jobs;

expose(jobs);
