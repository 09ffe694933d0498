// Each run on disk, so that none is played twice and a long sample can be stopped, read and taken up again.
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { MeasuredRun } from '../../src/bots/measured-run';
import { hashData } from '../../src/core/hash';
import { replaceFile } from '../lib/files';
import type { RunJob } from './play-all';

export class KeptRuns {
  /** `folder` must be for one version of the rules. */
  constructor(private readonly folder: string) {
    mkdirSync(folder, { recursive: true });
  }

  read(job: RunJob): MeasuredRun | undefined {
    const path = this.pathOf(job);
    return existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as MeasuredRun) : undefined;
  }

  write(job: RunJob, run: MeasuredRun): void {
    replaceFile(this.pathOf(job), JSON.stringify(run));
  }

  private pathOf(job: RunJob): string {
    return join(this.folder, `${job.bot}-${job.setup.performer}-${hashData(job)}.json`);
  }
}
