import { fork } from 'node:child_process';
import { once } from 'node:events';

export interface RelayProcess {
  /** The site's. */
  url: string;
  readProcessorMilliseconds(): Promise<number>;
}

export async function withRelay<Result>(job: (relay: RelayProcess) => Promise<Result>): Promise<Result> {
  const child = fork(new URL('relay-process.js', import.meta.url), { execArgv: [] });
  try {
    const [url] = (await once(child, 'message')) as [string];
    return await job({
      url,
      async readProcessorMilliseconds() {
        child.send('usage');
        const [{ user, system }] = (await once(child, 'message')) as [NodeJS.CpuUsage];
        return (user + system) / 1000;
      },
    });
  } finally {
    child.kill();
  }
}
