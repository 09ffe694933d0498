import { expose } from 'comlink';
import type { ContentFile } from '../../content/document';
import { loadContent } from '../../content/load';
import { findCrowdedOut } from '../doctor/crowded-out';

const jobs = {
  load: (files: ContentFile[], iconNames: string[], buildsArenas: boolean): ReturnType<typeof loadContent> =>
    loadContent(files, iconNames, buildsArenas ? findCrowdedOut : undefined),
};
export type CheckerJobs = typeof jobs;

expose(jobs);
