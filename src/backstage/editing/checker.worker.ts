import { expose } from 'comlink';
import { loadContent } from '../../content/load';

const jobs = { loadContent };
export type CheckerJobs = typeof jobs;

expose(jobs);
