import { expose } from 'comlink';
import type { ContentFile } from '../../content/document';
import { loadWithPacks, type PackedContent } from '../../content/packs/load-packs';
import { readShippedContent } from '../loading/revive-content';

const jobs = {
  check: (files: ContentFile[], iconNames: string[], packTexts: string[], shippedJson?: string): PackedContent =>
    loadWithPacks(files, iconNames, packTexts, shippedJson === undefined ? undefined : readShippedContent(shippedJson)),
};
export type PackCheckJobs = typeof jobs;

expose(jobs);
