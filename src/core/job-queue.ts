/** Runs jobs one at a time, in the order in which they come. One that fails holds up none of those behind it. */
export class JobQueue {
  private last: Promise<unknown> = Promise.resolve();

  add<Result>(job: () => Promise<Result>): Promise<Result> {
    const done = this.last.then(job);
    this.last = done.catch(() => undefined);
    return done;
  }

  /** Resolves when every job added so far has ended. */
  async whenIdle(): Promise<void> {
    await this.last;
  }
}
