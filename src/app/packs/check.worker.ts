import { expose } from 'comlink';
import { loadWithPacks } from '../../content/packs/load-packs';

const jobs = { loadWithPacks };
export type CheckJobs = typeof jobs;

expose(jobs);
